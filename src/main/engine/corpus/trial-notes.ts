// What a reader must know of the protocol behind a score. Every figure and table of one carries these.
import type { PairChoice } from '../../../shared/api/lab.ts';
import { LEAK_NOTE, PARTLY_LEAKY_NOTE } from '../../../shared/leak-note.ts';
import type { ChoiceParameter } from '../../../shared/parameters/declare.ts';
import { parameters, type ParameterName, type Params } from '../../../shared/parameters/index.ts';
import { sentence } from '../../../shared/wording.ts';
import { findCity, type City } from '../../workspace/cities.ts';

function miningNote({ mining, descriptor }: Params, { isVisitLog }: City): string {
  if (isVisitLog) return 'A visit log’s POIs are taken as it lists them.';
  if (mining === 'm3') return 'Clusters are not merged (M3).';
  return `Mined POIs are merged by descriptor: ${(parameters.descriptor as ChoiceParameter).options[descriptor]}.`;
}

/** Where these cities' POIs come from, and what they were merged by. */
export const miningNotes = (params: Params, cities: City[]): string[] => [
  ...new Set(cities.map((city) => miningNote(params, city))),
];

const splitNote = ({ split, folds, future }: Params): string | false =>
  ({
    loo: false as const,
    folds: `Cases are hidden in ${folds} folds.`,
    time: future
      ? 'The queries are those of a split by time, but training has the future too.'
      : 'Split by time.',
    given: 'The test cases are given by a file.',
  })[split];

/** `varied` parameters are on the figure's axes, and go unmentioned. */
export function trialNotes(
  params: Params,
  cities: City[],
  pair?: PairChoice,
  varied: string[] = [],
): string[] {
  const fixed = (name: ParameterName): boolean => !varied.includes(name);
  const used = pair ? [pair.source, pair.target].map((key) => findCity(cities, key)) : cities;
  const untagged = (pair ? used.slice(0, 1) : used).filter(({ tagged }) => tagged === 0);
  return [
    (params.selfNeighbour || !fixed('selfNeighbour')) &&
      (fixed('selfNeighbour') ? LEAK_NOTE : PARTLY_LEAKY_NOTE),
    pair
      ? sentence(`From ${used[0].name} to ${used[1].name}`)
      : fixed('task') && (params.task === 'away' ? 'Each case away from home.' : 'All city pairs.'),
    pair && fixed('task') && params.task === 'away' && 'Only cases away from home.',
    fixed('split') && splitNote(params),
    params.skipHome && fixed('skipHome') && 'No home town is asked for.',
    params.history === 'all' &&
      fixed('history') &&
      'CF, LDA and ATCF compare travellers in all other cities.',
    ...(fixed('descriptor') ? miningNotes(fixed('mining') ? params : { ...params, mining: 'm1' }, used) : []),
    untagged.length > 0 &&
      cities.some(({ tagged }) => tagged > 0) &&
      `${untagged.length === 1 ? `${untagged[0].name} has` : `${untagged.length} cities have`} no tags. From there, LDA and ATCF find all users equally alike.`,
    params.seen > 0 &&
      fixed('seen') &&
      `During the trip, with ${params.seen} ${params.seen === 1 ? 'POI' : 'POIs'} seen.`,
    params.share < 1 && fixed('share') && `${Math.round(params.share * 100)}% of each history is kept.`,
    params.fewerThan > 0 && fixed('fewerThan') && `Only users with fewer than ${params.fewerThan} POIs.`,
  ].filter((note) => typeof note === 'string');
}
