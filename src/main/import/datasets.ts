// The public datasets that Cicerone can fetch, each pinned to a commit and checked file by file.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import catalogue from '../../../resources/datasets.json' with { type: 'json' };
import type { DatasetInfo } from '../../shared/api/datasets.ts';
import { UserError } from '../../shared/errors.ts';
import { download } from './download.ts';
import { placeInName } from './formats/poi-list.ts';
import { foldCase } from '../../shared/names.ts';

type Dataset = (typeof catalogue)[number];

const blobsOf = (dataset: Dataset): [file: string, hash: string][] => Object.entries(dataset.blobs);

export const describeDatasets = (folder: string): DatasetInfo[] =>
  catalogue.map((dataset) => {
    const { name, title, about, credit, repository, results } = dataset;
    const files = blobsOf(dataset).map(([file]) => file);
    const missing = new Set(files.filter((file) => !existsSync(join(folder, name, file))).map(placeInName));
    const cities = [...new Set(files.map(placeInName))];
    return {
      name,
      title,
      about,
      credit: `${credit}; github.com/${repository}`,
      cities,
      usual: results?.split(' ') ?? cities,
      downloaded: cities.filter((city) => !missing.has(city)),
    };
  });

/** Gives the files, which are kept under `folder` and not fetched a second time. */
export async function fetchDataset(
  name: string,
  cities: string[],
  folder: string,
  signal: AbortSignal,
  onProgress: (label: string, fraction: number) => void,
): Promise<string[]> {
  const dataset = catalogue.find((each) => each.name === name)!;
  const isOf = (city: string, file: string): boolean => foldCase(placeInName(file)) === foldCase(city);
  const unknown = cities.find((city) => !blobsOf(dataset).some(([file]) => isOf(city, file)));
  if (unknown) throw new UserError(`The dataset ${name} has no city "${unknown}".`);
  const chosen = blobsOf(dataset).filter(([file]) => cities.some((city) => isOf(city, file)));
  const host = process.env.CICERONE_DATASET_MIRROR ?? 'https://raw.githubusercontent.com';
  for (const [done, [file, gitBlob]] of chosen.entries()) {
    const show = (share: number): void =>
      onProgress(`Downloading ${file} (${done + 1} of ${chosen.length})`, (done + share) / chosen.length);
    show(0);
    await download({
      url: [host, dataset.repository, dataset.commit, dataset.folder, file].join('/'),
      file: join(folder, name, file),
      hash: { gitBlob },
      signal,
      onProgress: (bytes, total) => total && show(bytes / total),
    });
  }
  return chosen.map(([file]) => join(folder, name, file));
}
