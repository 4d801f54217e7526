// What a signal is: a few numbers about each POI, for the ranker to weigh.
import type { Column } from '../../../math/columns.ts';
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
  /** From each POI to the nearest seen, or very far if it has no position. Absent if none of those seen has one. */
  metres?: Column;
}

/** What several signals share for one traveller. It is in columns, so it lasts until the next traveller's. */
export interface Evidence extends Crowd {
  /** The visits of the other guests, and of those among them whose home is elsewhere. */
  everyone: Votes;
  travellers: Votes;
  likeness: Likeness;
  company?: Company;
  /** The chance that the city is the traveller's home. */
  atHome: number;
}

/** A value for each of the city's POIs. `undefined` stands for zeros: the evidence is missing. */
export type Feature = Column | undefined;

export interface SignalKind {
  label: string;
  /** Each feature's weight before anything is learnt. */
  prior: number[];
  features(evidence: Evidence): Feature[];
}
