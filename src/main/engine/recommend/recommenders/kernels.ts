import type { Params } from '../../../../shared/parameters/index.ts';
import type { Lists } from '../../../methods/math/lists.ts';
import { nearestUsers, type NeighbourSearch } from '../../../methods/recommend/neighbours.ts';
import { similaritiesOf, type Profiles } from '../../../methods/recommend/profiles.ts';
import {
  likenessTerms,
  voterWeights,
  type Likeness,
  type Question,
} from '../../../methods/recommend/kindred/likeness.ts';
import type { Control } from '../../core/control.ts';

export function findLikenesses(question: Question, control: Control): Likeness[] {
  const likenesses = likenessTerms(question).map(({ terms, ...asker }, done) => {
    control.checkpoint(done / question.askers.length);
    return { ...asker, weights: voterWeights(terms) };
  });
  return likenesses.toArray();
}

export function findNeighbours(
  { profiles, metric, search }: { profiles: Profiles; metric: Params['metric']; search: NeighbourSearch },
  control?: Control,
): Lists {
  return nearestUsers(similaritiesOf(profiles, metric), search, control?.checkpoint);
}
