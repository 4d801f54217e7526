// What a city's clusters look like, for ATCF's Eq. 3: the mean of their photos' histograms or vectors.
import { param, UserError, worded } from '../../../../shared/errors.ts';
import { seedOfMining } from '../../../../shared/parameters/atcf.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import type { CityPhotos } from '../../../methods/city-photos.ts';
import { groupByLabel, listAt } from '../../../methods/math/lists.ts';
import type { Clusters } from '../../../methods/places/clusters.ts';
import type { Descriptors } from '../../../methods/places/merge.ts';
import type { City } from '../../../workspace/cities.ts';
import { citiesWithImages, readPhotoSources } from '../../../workspace/image-files.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import { stage, type Stage, type Context } from '../../core/stage.ts';
import { eachImageVector, eachImportedVector } from './vectors.ts';
import { bagsOfWords, distinctFiles, type WordParams } from './words.ts';
import { meanVectors } from '../../../methods/vision/mean-vectors.ts';

/** For each cluster, its photos' files or, for imported vectors, their ids. */
async function describe(
  context: Context,
  clusters: string[][],
  by: WordParams | Params['descriptor'],
): Promise<Descriptors> {
  const { files, groups } = distinctFiles(clusters);
  if (typeof by === 'object')
    return context.work('vision', 'clusterHistograms', {
      ...(await bagsOfWords(context, files, by)),
      groups,
    });
  const stream =
    by === 'resnet' ? eachImageVector(context, files) : eachImportedVector(context.workspace, files);
  return meanVectors(stream, groups, files.length);
}

/** Unlike a model that is not installed yet, this follows from the city's revisions alone, and so may be cached. */
export class NothingToSee extends UserError {}

function nothingToSee(workspace: Workspace, city: City, descriptor: Params['descriptor']): NothingToSee {
  const lacks = (what: string): string => `No photo in the clusters of ${city.name} has ${what}`;
  if (descriptor === 'imported')
    return new NothingToSee(
      worded`${lacks('an imported vector')}. Check the ids, or set ${param('descriptor')} to tags.`,
    );
  const pictured = citiesWithImages(workspace);
  if (pictured.includes(city.name))
    return new NothingToSee(
      `${lacks('an image that can be read')}. The Photos view and "cicerone photos status" say why.`,
    );
  const elsewhere = pictured.length > 0 ? ` There are images in ${pictured.join(', ')}.` : '';
  return new NothingToSee(worded`${lacks('an image')}. Set ${param('descriptor')} to tags.${elsewhere}`);
}

export function visualDescriptors(
  city: City,
  params: Params,
  inputs: { photos: Stage<CityPhotos>; clusters: Stage<Clusters> },
): Stage<Descriptors> {
  const sift = params.descriptor === 'sift' ? { words: params.words, seed: seedOfMining(params) } : undefined;
  return stage({
    name: 'descriptors',
    version: 3,
    params,
    inputs,
    scope: [city.visionRevision, sift],
    persist: true,
    label: `Looking at the photos of ${city.name}`,
    async compute({ photos, clusters }, { descriptor }, context) {
      const sourceOf = readPhotoSources(
        context.workspace,
        city.id,
        descriptor === 'imported' ? 'source_id' : 'file',
      );
      const members = groupByLabel(clusters.labels, clusters.lat.length);
      const sources = Array.from(clusters.lat, (_, cluster) =>
        [...listAt(members, cluster)].flatMap((photo) => sourceOf.get(photos.row[photo]) ?? []),
      );
      const descriptors = await describe(context, sources, sift ?? descriptor);
      if (descriptors.items.length === 0 && sources.length > 1)
        throw nothingToSee(context.workspace, city, descriptor);
      return descriptors;
    },
  });
}
