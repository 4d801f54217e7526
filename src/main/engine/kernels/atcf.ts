// The costly steps of ATCF.
import type { Params } from '../../../shared/parameters/index.ts';
import type { Lists } from '../../methods/math/lists.ts';
import type { Modes, Positions } from '../../methods/places/clusters.ts';
import { meanShift } from '../../methods/places/mean-shift.ts';
import { nearestUsers, type NeighbourSearch } from '../../methods/recommend/neighbours.ts';
import { similaritiesOf, type Profiles } from '../../methods/recommend/profiles.ts';
import { fitTopics } from '../../methods/topics/fit.ts';
import { foldIn } from '../../methods/topics/fold-in.ts';
import type { TopicModel } from '../../methods/topics/model.ts';
import type { Control } from '../control.ts';

export function findModes(
  { lat, lon, bandwidth }: Positions & { bandwidth: number },
  control: Control,
): Modes {
  return meanShift(lat, lon, bandwidth, control.checkpoint);
}

export function fitModel([corpus, settings]: Parameters<typeof fitTopics>, control: Control): TopicModel {
  return fitTopics(corpus, settings, control.checkpoint);
}

export function foldInAuthors(input: Parameters<typeof foldIn>): Int32Array {
  return foldIn(...input);
}

export function findNeighbours(
  { profiles, metric, search }: { profiles: Profiles; metric: Params['metric']; search: NeighbourSearch },
  control?: Control,
): Lists {
  return nearestUsers(similaritiesOf(profiles, metric), search, control?.checkpoint);
}
