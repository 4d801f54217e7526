// The public datasets that Cicerone can fetch, each pinned to a commit and checked file by file.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import datasets from '../../../resources/datasets.json' with { type: 'json' };
import type { DatasetInfo } from '../../shared/api/datasets.ts';
import { UserError } from '../../shared/errors.ts';
import { withName } from '../../shared/names.ts';
import { download } from './download.ts';
import { placeInName } from './formats/poi-list.ts';

interface Dataset extends Pick<DatasetInfo, 'name' | 'title' | 'about' | 'credit' | 'terms'> {
  repository: string;
  commit: string;
  folder: string;
  /** Each file's hash, as Git gives it. */
  blobs: Record<string, string>;
  /** Where a file is a city: its name, by the key that the file's name holds. */
  cities?: Record<string, string>;
  /** The keys of the cities that our results use, if not all. */
  results?: string;
}

const catalogue = datasets as unknown as Dataset[];

const blobsOf = (dataset: Dataset): [file: string, hash: string][] => Object.entries(dataset.blobs);

export const describeDatasets = (folder: string): DatasetInfo[] =>
  catalogue.map((dataset) => {
    const { name, title, about, credit, terms, repository, results, cities: cityNames = {} } = dataset;
    const missing = blobsOf(dataset).flatMap(([file]) => (existsSync(join(folder, name, file)) ? [] : file));
    const cities = Object.keys(cityNames);
    return {
      name,
      title,
      about,
      credit: `${credit}; github.com/${repository}`,
      terms,
      cities,
      cityNames,
      usual: results?.split(' ') ?? cities,
      downloaded: cities.filter((city) => !missing.map(placeInName).includes(city)),
      isDownloaded: missing.length === 0,
    };
  });

/** The files of these cities, given by key or by name. A dataset that is not cut into cities comes whole. */
function chosenBlobs(dataset: Dataset, cities: string[]): [file: string, hash: string][] {
  const named = Object.entries(dataset.cities ?? {}).map(([key, name]) => ({ key, name, formerNames: '' }));
  if (named.length === 0 && cities.length > 0)
    throw new UserError(
      `The dataset ${dataset.name} comes whole. Import it, then remove the cities that you do not want.`,
    );
  const keys = cities.map((city) => {
    const found = withName(named, city);
    if (!found) throw new UserError(`The dataset ${dataset.name} has no city "${city}".`);
    return found.key;
  });
  return blobsOf(dataset).filter(([file]) => named.length === 0 || keys.includes(placeInName(file)));
}

/** Gives the files, which are kept under `folder` and not fetched a second time. */
export async function fetchDataset(
  name: string,
  cities: string[],
  folder: string,
  signal: AbortSignal,
  onProgress: (label: string, fraction: number) => void,
): Promise<string[]> {
  const dataset = catalogue.find((each) => each.name === name)!;
  const chosen = chosenBlobs(dataset, cities);
  const host = process.env.CICERONE_DATASET_MIRROR ?? 'https://raw.githubusercontent.com';
  for (const [done, [file, gitBlob]] of chosen.entries()) {
    const show = (share: number): void =>
      onProgress(`Downloading ${file} (${done + 1} of ${chosen.length})`, (done + share) / chosen.length);
    show(0);
    await download({
      urls: [[host, dataset.repository, dataset.commit, dataset.folder, file].join('/')],
      file: join(folder, name, file),
      hash: { gitBlob },
      signal,
      onProgress: (bytes, total) => total && show(bytes / total),
    });
  }
  return chosen.map(([file]) => join(folder, name, file));
}
