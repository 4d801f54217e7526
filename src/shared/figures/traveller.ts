// One traveller as tables: each method's list against the truth (the ATCF paper's Table VI), their photos
// (Figure 13), and a method's neighbours and topics.
import type { MethodList, Reason, Recommendation } from '../api/traveller.ts';
import type { Table } from '../figure.ts';
import { tagList } from './topics.ts';
import { counted, formatCount, sentence } from '../wording.ts';

export const HIT_MARK = '✓';

export const namesOf = ({ pois }: Recommendation, numbers: number[]): string[] =>
  numbers.map((number) => pois[number - 1].name);

export const votesFor = ({ neighbours }: Reason, poi: number): number =>
  neighbours.filter(({ visited }) => visited.includes(poi)).length;

export function listsTable(result: Recommendation): Table {
  const { lists, truth, seen, top, user, city } = result;
  const cell = (poi?: number): string | null =>
    poi === undefined ? null : `${truth?.includes(poi) ? `${HIT_MARK} ` : ''}${result.pois[poi - 1].name}`;
  const depth = Math.max(0, ...lists.map(({ ranking }) => ranking.length));
  const scores = [
    ['Hits', ...lists.map(({ hits }) => `${hits} of ${truth?.length}`)],
    [`AP@${top}`, ...lists.map(({ score }) => score?.toFixed(4) ?? null)],
  ];
  return {
    title: `POIs in ${city} for ${user ?? 'these tags'}`,
    columns: ['Rank', ...lists.map(({ label }) => label)],
    rows: [
      ...Array.from({ length: depth }, (_, rank) => [
        String(rank + 1),
        ...lists.map(({ ranking }) => cell(ranking[rank])),
      ]),
      ...(truth ? scores : []),
    ],
    notes: [
      ...(truth
        ? [`${HIT_MARK} Visited: ${namesOf(result, truth).join(', ')}.`, `AP@${top} is Eq. 12.`]
        : []),
      ...(seen.length > 0 ? [`Already seen: ${namesOf(result, seen).join(', ')}.`] : []),
      ...result.notes,
    ],
  };
}

export function photosTable({ user, from, past }: Recommendation, checkIns = false): Table {
  return {
    title: `${past.photos.length > 0 ? `${past.photos.length} of ` : ''}${user}’s ${counted(past.photoCount, checkIns ? 'visit' : 'photo')}${from ? ` in ${from}` : ''}`,
    columns: ['Title', 'Tags'],
    rows: past.photos.map(({ title, tags }) => [title, tags.join(', ')]),
    notes: past.pois.length > 0 ? [sentence(`Visited there: ${past.pois.join(', ')}`)] : [],
  };
}

/** With `poi`, only the neighbours who vote for it. */
export function neighboursTable(
  result: Recommendation,
  { label, ranking }: MethodList,
  reason: Reason,
  poi?: number,
): Table {
  const { neighbours, candidates } = reason;
  const shown = neighbours.filter(({ visited }) => poi === undefined || visited.includes(poi));
  const everyone =
    neighbours.length === candidates ? ['Everyone votes here, so similarity cannot matter. Lower N_s.'] : [];
  return {
    title:
      poi === undefined
        ? `${label}’s neighbours: the nearest ${formatCount(neighbours.length)} of ${formatCount(candidates)} users`
        : `${formatCount(shown.length)} of ${label}’s ${formatCount(neighbours.length)} neighbours visited ${result.pois[poi - 1].name}`,
    columns: ['User', 'Similarity', reason.profile ? 'Shared topics' : 'Shared POIs', 'Votes in the list'],
    rows: shown.map(({ user, similarity, shares, visited }) => [
      user,
      similarity,
      shares.join(', '),
      namesOf(
        result,
        ranking.filter((number) => visited.includes(number)),
      ).join(', '),
    ]),
    notes: ['Similarity is the cosine, or a distance negated.', ...everyone],
  };
}

export function profileTable({ label }: MethodList, { city, topics }: NonNullable<Reason['profile']>): Table {
  return {
    title: `The traveller’s main topics (${label}, ${city})`,
    columns: ['Topic', 'Share', 'Its tags'],
    rows: topics.map((topic) => [topic.number, topic.share, tagList(topic)]),
    notes: [],
  };
}

export function signalsTable({ pois }: Recommendation, { label, ranking, signals = [] }: MethodList): Table {
  const used = signals.filter(({ lifts }) => lifts.some((lift) => lift !== 0));
  return {
    title: `What lifted each POI for ${label}`,
    columns: ['POI', 'Score', ...used.map((signal) => signal.label)],
    rows: ranking.map((poi, rank) => {
      const lifts = used.map((signal) => signal.lifts[rank]);
      return [pois[poi - 1].name, lifts.reduce((score, lift) => score + lift, 0), ...lifts];
    }),
    notes: ['A POI’s score is the sum of its signals, and the list is in the order of the scores.'],
  };
}
