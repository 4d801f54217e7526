// What a city's clusters look like, for ATCF's Eq. 3: the mean of their photos' histograms or vectors.
import { UserError } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import type { CityPhotos } from '../../methods/city-photos.ts';
import { groupByLabel, listAt, listCount, type Lists } from '../../methods/math/lists.ts';
import { dot } from '../../methods/math/vectors.ts';
import type { Clusters } from '../../methods/places/clusters.ts';
import type { Descriptors } from '../../methods/places/merge.ts';
import { unitRows } from '../../methods/vision/histograms.ts';
import type { City } from '../../workspace/cities.ts';
import { readPhotoSources } from '../../workspace/image-files.ts';
import { stage, type Stage } from '../stage.ts';
import { eachImageVector, eachImportedVector, type VectorStream } from './vectors.ts';
import { distinctFiles, groupHistograms } from './words.ts';

async function meanVectors(stream: VectorStream, groups: Lists, sources: number): Promise<Descriptors> {
  const groupsWith = Array.from({ length: sources }, (): number[] => []);
  const sums = Array.from({ length: listCount(groups) }, (_, group) => {
    for (const source of listAt(groups, group)) groupsWith[source].push(group);
    return new Float64Array();
  });
  let width = 0;
  for await (const [source, vector] of stream) {
    width = vector.length;
    const length = Math.sqrt(dot(vector, vector)) || 1;
    for (const group of groupsWith[source]) {
      if (sums[group].length === 0) sums[group] = new Float64Array(width);
      for (let i = 0; i < width; i++) sums[group][i] += vector[i] / length;
    }
  }
  return unitRows(sums, width);
}

export function visualDescriptors(
  city: City,
  params: Params,
  inputs: { photos: Stage<CityPhotos>; clusters: Stage<Clusters> },
): Stage<Descriptors> {
  const { descriptor, words, seed } = params;
  return stage({
    name: 'descriptors',
    params,
    inputs,
    scope: [city.visionRevision, descriptor === 'sift' && [words, seed]],
    persist: true,
    label: `Looking at the photos of ${city.name}`,
    async compute({ photos, clusters }, _params, context) {
      const sourceOf = readPhotoSources(context.workspace, city.id, descriptor === 'imported' ? 'source_id' : 'file');
      const members = groupByLabel(clusters.labels, clusters.lat.length);
      const { files: sources, groups } = distinctFiles(
        Array.from(clusters.lat, (_, cluster) => [...listAt(members, cluster)].flatMap((photo) => sourceOf.get(photos.row[photo]) ?? [])),
      );
      const descriptors = await (descriptor === 'sift'
        ? groupHistograms(context, sources, groups, params)
        : meanVectors(descriptor === 'resnet' ? eachImageVector(context, sources) : eachImportedVector(context.workspace, sources), groups, sources.length));
      if (descriptors.items.length > 0 || clusters.lat.length < 2) return descriptors;
      const lack = descriptor === 'imported' ? 'an imported vector' : sources.length > 0 ? 'an image that can be read (see the Photos view, or "cicerone photos status")' : 'an image';
      throw new UserError(`No photo in the clusters of ${city.name} has ${lack}. Use descriptor=tags there.`);
    },
  });
}
