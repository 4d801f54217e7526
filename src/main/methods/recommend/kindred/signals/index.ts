// Kindred's signals. A ranker has a weight for each of their features, in this order.
import type { Traveller, TrainingData } from '../../training.ts';
import { crowdOf } from '../crowd.ts';
import { less } from '../tally.ts';
import { area, likenessOf, neighbours } from './neighbours.ts';
import { era, home } from './origins.ts';
import { companyOf, covisits, nearness } from './seen.ts';
import type { Evidence, Feature, SignalKind } from './signal.ts';
import { interests, tagging, tags } from './tags.ts';
import { countsOf, popularity, repeats, travellers } from './visitors.ts';

export const SIGNALS: Record<string, SignalKind> = {
  popularity,
  travellers,
  repeats,
  neighbours,
  area,
  home,
  era,
  tags,
  tagging,
  covisits,
  nearness,
  interests,
};

export function evidenceFor(
  data: TrainingData,
  city: number,
  traveller: Traveller,
  atHome: number,
): Evidence {
  const crowd = crowdOf(data, city, traveller);
  const counts = countsOf(data, city);
  return {
    ...crowd,
    everyone: less(counts.everyone, crowd.guests, crowd.own),
    travellers: less(counts.travellers, crowd.guests, crowd.own),
    likeness: likenessOf(crowd),
    company: companyOf(crowd),
    atHome,
  };
}

/** One for each weight of the signals. */
export const featuresOf = (signals: SignalKind[], evidence: Evidence, pois: Int32Array): Feature[] =>
  signals.flatMap((signal) => {
    const features = signal.features(evidence, pois);
    return signal.prior.map((_, at) => features[at]);
  });
