// Galleries, their scores and the study's votes, as tables and figures.
import {
  FEWEST_VOTERS,
  type Galleries,
  type GalleryScores,
  type SelectionEvaluation,
  type Study,
  type Tally,
} from '../api/selection.ts';
import { PALETTE, type Figure, type Table } from '../figure.ts';
import { labelAndName } from '../labels.ts';
import { changedParams, type ParameterName } from '../parameters/index.ts';
import { SELECTORS, type Selector } from '../selectors.ts';
import { describeLeader, formatInterval, resamplingNote, testsTable } from '../significance.ts';

const MEASURES = { precision: 'Precision', clusterRecall: 'Cluster recall', f1: 'F1' };
const measures = Object.keys(MEASURES) as (keyof GalleryScores)[];

const labelOf = (method: string): string => SELECTORS[method as Selector].label;

/** The name of a ballot's gallery. */
export const letterOf = (place: number): string => String.fromCharCode(65 + place);

export const describeScores = (scores: GalleryScores): string =>
  measures.map((measure) => `${MEASURES[measure]} ${scores[measure].toFixed(2)}`).join(' · ');

export function galleriesTable({ attraction, candidates, galleries, notes }: Galleries): Table {
  return {
    title: `${attraction}: chosen from ${candidates} photos`,
    columns: ['Method', 'Place', 'Photo', 'Caption'],
    rows: galleries.flatMap(({ method, photos }) =>
      photos.map(({ file, sourceId, caption }, at) => [labelOf(method), at + 1, file ?? sourceId, caption]),
    ),
    notes: [
      ...galleries.flatMap(({ method, lacks, scores }) =>
        lacks || scores ? `${labelOf(method)}: ${lacks ?? describeScores(scores!)}` : [],
      ),
      ...notes,
    ],
  };
}

function notesOn({ comparison, notes, attractions }: SelectionEvaluation): string[] {
  // MediaEval's landmarks are known by their first album.
  const credit = attractions.some(({ name }) => /^angel.of.the.north$/i.test(name))
    ? ['Data and labels: Div150Cred (Ionescu, Popescu, Lupu, Ginsca and Müller, MediaEval 2014).']
    : [];
  return [
    `On F1: ${describeLeader(comparison)}`,
    resamplingNote(comparison, 'attractions'),
    ...notes,
    ...credit,
  ];
}

export function selectionScoresTable(evaluation: SelectionEvaluation): Table {
  const { spot, at, methods } = evaluation;
  return {
    title: `Galleries of ${at} photos in ${spot}`,
    columns: ['Method', ...measures.flatMap((measure) => [MEASURES[measure], `${MEASURES[measure]}, 95%`])],
    rows: Object.entries(methods).map(([method, { intervals }]) => [
      labelOf(method),
      ...measures.flatMap((measure) => [intervals[measure].mean, formatInterval(intervals[measure])]),
    ]),
    notes: notesOn(evaluation),
  };
}

export function selectionScoresFigure(evaluation: SelectionEvaluation): Figure {
  const { spot, at, methods } = evaluation;
  return {
    kind: 'bars',
    title: `Precision, cluster recall and F1 at ${at} in ${spot}`,
    x: { title: 'Measure' },
    y: { title: `Score at ${at}`, range: [0, 1] },
    series: Object.entries(methods).map(([method, { intervals }]) => ({
      name: labelOf(method),
      colour: SELECTORS[method as Selector].colour,
      x: Object.values(MEASURES),
      y: measures.map((measure) => intervals[measure].mean),
      low: measures.map((measure) => intervals[measure].low),
      high: measures.map((measure) => intervals[measure].high),
    })),
    notes: notesOn(evaluation),
  };
}

function attractionsTable({ at, methods, attractions }: SelectionEvaluation): Table {
  return {
    title: `F1 at ${at} by attraction`,
    columns: ['Attraction', ...Object.keys(methods).map(labelOf)],
    rows: attractions.map(({ name, f1 }) => [name, ...Object.values(f1)]),
    notes: [],
  };
}

export const selectionShown = (evaluation: SelectionEvaluation): (Figure | Table)[] => [
  selectionScoresFigure(evaluation),
  selectionScoresTable(evaluation),
  testsTable(evaluation.comparison, `F1 at ${evaluation.at}`, 'attractions'),
  attractionsTable(evaluation),
];

export function describeStudy(study?: Study): string {
  if (!study)
    return 'No study is open. One starts with its first voter, and keeps the settings of that moment.';
  const { key, settings, started, ended } = study;
  const changed = Object.entries(changedParams(settings ?? {})).map(
    ([name, value]) => `${labelAndName(name as ParameterName)} ${value}`,
  );
  const fixed = settings
    ? `has kept its settings since ${started!.slice(0, 10)}: ${changed.join(', ') || 'the defaults'}`
    : 'has no fixed settings, since an earlier Cicerone began it';
  return `Study ${key} ${fixed}.${ended ? ` It ended on ${ended.slice(0, 10)}.` : ''}`;
}

function tallyNotes({ study, votes, voters, methods, chance, comparison }: Tally): string[] {
  const published = `Published: the paper’s own study, with its voters and photos${methods.length > 4 ? ', among four methods only' : ''}.`;
  if (votes.length === 0) return ['No one has voted yet.', published];
  const undecided = votes.filter(({ chosen }) => chosen.length === 0).length;
  const unfixed = votes.filter(({ time }) => study?.started && time < study.started).length;
  const isShared = votes.some(({ shown }) => shown.length < methods.length);
  return [
    describeStudy(study),
    ...(unfixed > 0 ? [`Ballots cast before that, under settings unknown: ${unfixed}.`] : []),
    `Ballots: ${votes.length}; voters: ${voters}; no preference: ${undecided}.`,
    ...(isShared && chance
      ? [
          `Methods that chose the same photos shared a gallery, whose votes count for each. So chance gives every method ${chance.toFixed(2)}, and the published shares are not on the same scale.`,
        ]
      : []),
    comparison
      ? `${describeLeader(comparison)} ${resamplingNote(comparison, 'voters')}`
      : `Intervals need ${FEWEST_VOTERS} voters.`,
    published,
  ];
}

export function tallyTable(tally: Tally): Table {
  return {
    title: `Votes in ${tally.spot}`,
    columns: ['Method', 'Votes', 'Share', '95% interval', 'Published share'],
    rows: tally.methods.map(({ method, votes, share }, at) => [
      labelOf(method),
      votes,
      share,
      tally.comparison ? formatInterval(tally.comparison.estimates[at]) : null,
      SELECTORS[method].votes,
    ]),
    notes: tallyNotes(tally),
  };
}

/** The paper's Figure 4. */
export function tallyFigure(tally: Tally): Figure {
  const { methods, chance, comparison } = tally;
  const x = methods.map(({ method }) => labelOf(method));
  const own = {
    name: 'Votes cast here',
    colour: PALETTE.blue,
    x,
    y: methods.map(({ share }) => share),
    low: comparison?.estimates.map(({ low }) => low),
    high: comparison?.estimates.map(({ high }) => high),
  };
  const byChance = { name: 'By chance', colour: PALETTE.sky, x, y: methods.map(() => chance) };
  const published = {
    name: 'Published',
    colour: PALETTE.grey,
    x,
    y: methods.map(({ method }) => SELECTORS[method].votes),
  };
  return {
    kind: 'bars',
    // One series has no legend to say whose it is.
    title: tally.votes.length > 0 ? 'Support for each method' : 'Support for each method, as published',
    x: { title: 'Method' },
    y: { title: 'Share of votes' },
    series: tally.votes.length > 0 ? [own, byChance, published] : [published],
    notes: tallyNotes(tally),
  };
}

export function votesTable({ votes }: Tally): Table {
  const names = (methods: Selector[]): string => methods.map(labelOf).join(' = ');
  return {
    title: 'Every ballot',
    columns: ['Voter', 'Attraction', 'Time', 'Chosen', 'Order shown', 'Photos a gallery'],
    rows: votes.map(({ voter, attraction, time, chosen, shown }) => [
      voter,
      attraction,
      time,
      names(chosen) || 'no preference',
      shown.map(({ methods }) => names(methods)).join(', '),
      Math.max(...shown.map(({ photos }) => photos.length)),
    ]),
    notes: [],
  };
}
