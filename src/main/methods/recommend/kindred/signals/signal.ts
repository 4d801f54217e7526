// What a signal is: a few numbers about each POI, for the ranker to weigh.
import type { Crowd, Votes } from '../crowd.ts';

export interface Likeness {
  /** All guests, by the square of the cosine between their POIs and the traveller's. */
  close: Votes;
  /** The guests from elsewhere, by the cosine with rare POIs weighted up. */
  alike: Votes;
  /** Guests who may travel with them: near copies, and those met at rare POIs where neither lives. */
  companions: Votes;
}

export interface Company {
  /** The visits of the guests who were at a seen POI: all, those made after it, and those within a day of it. */
  together: Votes;
  later: Votes;
  sameDay: Votes;
  /** From each POI to the nearest seen, or NaN. */
  metres: Float64Array;
}

/** What several signals share for one traveller. */
export interface Evidence extends Crowd {
  /** The visits of the other guests, and of those among them whose home is elsewhere. */
  everyone: Votes;
  travellers: Votes;
  likeness: Likeness;
  company?: Company;
  /** The chance that the city is the traveller's home. */
  atHome: number;
}

/** A value for each chosen POI. `undefined` stands for zeros: the evidence is missing. */
export type Feature = Float64Array | undefined;

export interface SignalKind {
  label: string;
  /** Each feature's weight before anything is learnt. */
  prior: number[];
  features(evidence: Evidence, pois: Int32Array): Feature[];
}

export function featureOf(pois: Int32Array, value: (poi: number) => number): Float64Array {
  const feature = new Float64Array(pois.length);
  for (let i = 0; i < pois.length; i++) feature[i] = value(pois[i]);
  return feature;
}

export function scaled(feature: Feature, factor: number): Feature {
  if (!feature || !factor) return undefined;
  const product = new Float64Array(feature.length);
  for (let i = 0; i < feature.length; i++) product[i] = feature[i] * factor;
  return product;
}

export function addWeighted(scores: Float64Array, features: Feature[], weights: number[]): void {
  features.forEach((feature, at) => {
    const weight = weights[at];
    if (feature) for (let poi = 0; poi < scores.length; poi++) scores[poi] += weight * feature[poi];
  });
}
