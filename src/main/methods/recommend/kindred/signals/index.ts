// Kindred's signals. A ranker has a weight for each of their features, in this order.
import { scopedColumns, startColumns } from '../../../math/columns.ts';
import type { Traveller, TrainingData } from '../../training.ts';
import { crowdOf } from '../crowd.ts';
import type { Lesson } from '../ranker.ts';
import { less } from '../tally.ts';
import { area, likenessOf, neighbours } from './neighbours.ts';
import { era, home } from './origins.ts';
import { companyOf, covisits, nearness } from './seen.ts';
import type { Evidence, SignalKind } from './signal.ts';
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
  const { guests, own } = crowd;
  startColumns(guests.poiCount);
  return {
    data,
    city,
    traveller,
    guests,
    own,
    everyone: less(counts.everyone, guests, own),
    travellers: less(counts.travellers, guests, own),
    likeness: likenessOf(crowd),
    company: companyOf(crowd),
    atHome,
  };
}

/** For each weight of the signals, a lasting copy of its feature at the chosen POIs. */
export const featuresOf = (signals: SignalKind[], evidence: Evidence, pois: Int32Array): Lesson['features'] =>
  signals.flatMap((signal) =>
    scopedColumns(() => {
      const features = signal.features(evidence);
      return signal.prior.map((_, at) => features[at] && valuesAt(features[at], pois));
    }),
  );

/** A short typed array would take longer to allocate than to fill. */
function valuesAt(feature: Float64Array, pois: Int32Array): number[] {
  const values = new Array<number>(pois.length);
  for (let i = 0; i < pois.length; i++) values[i] = feature[pois[i]];
  return values;
}
