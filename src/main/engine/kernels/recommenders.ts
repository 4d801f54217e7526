// The costly step of Kindred.
import {
  likenessTerms,
  voterWeights,
  type Likeness,
  type Question,
} from '../../methods/recommend/kindred/likeness.ts';
import type { Control } from '../control.ts';

export function findLikenesses(question: Question, control: Control): Likeness[] {
  const likenesses = likenessTerms(question).map(({ terms, ...asker }, done) => {
    control.checkpoint(done / question.askers.length);
    return { ...asker, weights: voterWeights(terms) };
  });
  return likenesses.toArray();
}
