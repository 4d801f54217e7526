// How a POI came to be: the cluster that it grew from, and each one that it tried.
import type { Cluster, ClusterSample, Poi, PoiStory } from '../../../../shared/api/places.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { groupByLabel, listAt } from '../../../methods/math/lists.ts';
import type { City } from '../../../workspace/cities.ts';
import { sampleFiles } from '../../../workspace/photo-samples.ts';
import type { Context } from '../../core/stage.ts';
import { photosStage } from '../photos.ts';
import { clustersStage, poisStage, poiTagsStage } from './mining.ts';
import { namedPois } from './named-pois.ts';

const TAGS_SHOWN = 4;
const FILES_SHOWN = 3;

export async function cityClusters({ get }: Context, city: City, params: Params): Promise<Cluster[]> {
  const [{ lat, lon, photos }, pois] = await Promise.all([
    get(clustersStage(city, params)),
    get(poisStage(city, params)),
  ]);
  return Array.from(pois.poiOfCluster, (poi, at) => ({
    lat: lat[at],
    lon: lon[at],
    photos: photos[at],
    poi: poi + 1,
  }));
}

function endingOf(params: Params, listed: boolean, rejections: number): string {
  if (listed) return 'The visit log names this POI, so nothing was merged.';
  if (params.mining === 'm3') return 'Under M3 every cluster is a POI, so nothing was merged.';
  if (rejections > params.nuT) return `It stopped when its rejections passed ν_t = ${params.nuT}.`;
  return `It stopped when no free cluster was left${params.mergeLimit ? ` within ${params.mergeLimit}°` : ''}.`;
}

export async function poiStory(context: Context, city: City, params: Params, poi: Poi): Promise<PoiStory> {
  const { get, workspace } = context;
  const eachAlone: Params = { ...params, mining: 'm3' };
  const [photos, clusters, described, pois, named, tags, singles, singleTags] = await Promise.all([
    get(photosStage(city, params)),
    get(clustersStage(city, params)),
    cityClusters(context, city, params),
    get(poisStage(city, params)),
    namedPois(context, city, params),
    get(poiTagsStage(city, params)),
    get(poisStage(city, eachAlone)),
    get(poiTagsStage(city, eachAlone)),
  ]);
  const members = groupByLabel(clusters.labels, described.length);
  const sample = (cluster: number): ClusterSample => ({
    ...described[cluster],
    poiName: named[pois.poiOfCluster[cluster]].name,
    tags: singleTags[singles.poiOfCluster[cluster]].slice(0, TAGS_SHOWN).map(({ tag }) => tag),
    files: sampleFiles(
      workspace,
      Array.from(listAt(members, cluster), (photo) => photos.row[photo]),
      FILES_SHOWN,
    ),
  });
  const index = poi.number - 1;
  const own = pois.decisions.filter((decision) => decision.poi === index);
  const refusals = pois.decisions.filter(
    (decision) => decision.poi !== index && pois.poiOfCluster[decision.cluster] === index,
  );
  return {
    poi,
    tags: tags[index].map(({ tag, users }) => ({ tag, users })),
    first: sample(pois.clusters[index][0]),
    steps: own.map(({ cluster, degrees, distance, accepted }) => ({
      cluster: sample(cluster),
      degrees,
      distance,
      accepted,
    })),
    turnedDownBy: [...new Set(refusals.map((decision) => named[decision.poi].name))],
    threshold: pois.threshold,
    ending: endingOf(params, clusters.listed, own.filter(({ accepted }) => !accepted).length),
  };
}
