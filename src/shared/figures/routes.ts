// Ranked routes and the held-out evaluation of context, as tables and figures.
import type { ContextEvaluation, RankedRoute, RouteAdvice, RoutePhotos, RouteStop } from '../api/routes.ts';
import { PALETTE, type Figure, type Table } from '../figure.ts';
import { describeTest, findTest, resamplingNote, testsTable, type PairedTest } from '../significance.ts';
import { describeContext, type ContextRequest, type Facet } from '../travel-context.ts';
import { formatCount, listed } from '../wording.ts';

export const CONTEXT_ARMS = {
  none: 'No context',
  companions: 'Companions',
  season: 'Season',
  daytime: 'Time of day',
  whole: 'Whole context',
  control: 'Another trip’s context',
} as const;

export const FIGURE_5_CONTEXTS: ContextRequest[] = [
  { companions: 'elderly', month: 10, daytime: 'day' },
  { companions: 'children', month: 5, daytime: 'evening' },
];

/** The two contexts that are compared. White text is readable on both colours. */
export const SIDES = [
  { letter: 'a', colour: PALETTE.blue },
  { letter: 'b', colour: '#b84f00' },
];

export const percent = (count: number, total: number): string => `${Math.round((100 * count) / total)}%`;

export function describeSupport({ support }: RankedRoute, { trips }: RouteAdvice): string {
  return `followed by ${formatCount(support)} of ${formatCount(trips)} trajectories (${percent(support, trips)})`;
}

/** The context that the routes rest on: "With the elderly (ignored: October · Daytime)". */
export function describeUsedContext({ context, relaxed }: Pick<RouteAdvice, 'context' | 'relaxed'>): string {
  const part = (isIgnored: boolean): ContextRequest =>
    Object.fromEntries(
      Object.entries(context).filter(
        ([field]) => relaxed.includes((field === 'month' ? 'season' : field) as Facet) === isIgnored,
      ),
    );
  const used = describeContext(part(false));
  return relaxed.length > 0 ? `${used} (ignored: ${describeContext(part(true))})` : used;
}

export const routeText = ({ stops }: RankedRoute): string => stops.map(({ name }) => name).join(' → ');

/** The stops of one route that the other does not pass. */
export const stopsOnlyIn = (route?: RankedRoute, other?: RankedRoute): RouteStop[] =>
  route && other ? route.stops.filter(({ id }) => !other.stops.some((stop) => stop.id === id)) : [];

/** Compares the two best routes, unless two others are given. */
export function describeDifference(
  advice: RouteAdvice[],
  [one, other] = advice.map(({ routes }) => routes.at(0)),
): string {
  if (!one || !other) return '';
  const own = [stopsOnlyIn(one, other), stopsOnlyIn(other, one)].flatMap((stops, side) =>
    stops.length > 0
      ? `The route for “${describeUsedContext(advice[side])}” has ${listed(stops.map(({ name }) => name))}, which the other lacks.`
      : [],
  );
  if (own.length > 0) return own.join(' ');
  return `The two routes pass the same stops${routeText(one) === routeText(other) ? '' : ', in another order'}.`;
}

export function routesTable(advice: RouteAdvice): Table {
  const { source, trips, routes, caveats, notes } = advice;
  return {
    title: `Routes in ${source}: ${describeUsedContext(advice)}`,
    columns: ['Rank', 'Route', 'Support', 'Share of trajectories'],
    rows: routes.map((route, at) => [at + 1, routeText(route), route.support, route.support / trips]),
    notes: [
      ...caveats,
      `Support counts those of the ${formatCount(trips)} trajectories in that context that pass the stops in this order.`,
      ...notes,
    ],
  };
}

export function stopPhotosTable(advice: RouteAdvice, { stops, notes }: RoutePhotos): Table {
  return {
    title: `Photos of the best route: ${describeUsedContext(advice)}`,
    columns: ['Stop', 'Photo'],
    rows: advice.routes[0].stops.flatMap(
      ({ id, name }) => stops[id]?.files.map((file) => [name, file]) ?? [],
    ),
    notes,
  };
}

/** Context helps only if it beats both no context and a wrong one. */
export function contextVerdict({ f1 }: ContextEvaluation): string {
  const { whole, none, control } = CONTEXT_ARMS;
  const [overNone, overControl] = [none, control].map((arm) => findTest(f1, whole, arm)!);
  const finding = (answer: string, test: PairedTest): string => `${answer} On F1: ${describeTest(test)}`;
  if (!overNone.significant)
    return finding('There is no evidence that context improves the prediction here.', overNone);
  if (overNone.higher === none) return finding('Context worsens the prediction here.', overNone);
  if (overControl.significant && overControl.higher === whole)
    return finding('Context improves the prediction here.', overNone);
  return finding(
    'Filtering improves the prediction here, but a trajectory’s own context does no better than a wrong one.',
    overControl,
  );
}

const evaluationNotes = (evaluation: ContextEvaluation): string[] => [
  `Each of ${formatCount(evaluation.trips)} trajectories is predicted by the best route mined without its traveller (${evaluation.folds} folds).`,
  resamplingNote(evaluation.f1, 'travellers'),
  ...evaluation.notes,
];

function evaluationTable(evaluation: ContextEvaluation): Table {
  return {
    title: `Held-out routes in ${evaluation.source}`,
    columns: ['Given', 'F1', 'F1 low', 'F1 high', 'Pairs-F1', 'Pairs-F1 low', 'Pairs-F1 high'],
    rows: evaluation.f1.estimates.map((f1, at) => [
      f1.name,
      ...[f1, evaluation.pairsF1.estimates[at]].flatMap(({ mean, low, high }) => [mean, low, high]),
    ]),
    notes: evaluationNotes(evaluation),
  };
}

function evaluationFigure(evaluation: ContextEvaluation): Figure {
  const measures = [
    { name: 'F1 over stops', colour: PALETTE.blue, ...evaluation.f1 },
    { name: 'F1 over ordered pairs', colour: PALETTE.orange, ...evaluation.pairsF1 },
  ];
  return {
    kind: 'bars',
    title: `Does context improve the route in ${evaluation.source}?`,
    x: { title: 'What is known of the trajectory' },
    y: { title: 'Agreement with the held-out trajectory' },
    series: measures.map(({ name, colour, estimates }) => ({
      name,
      colour,
      x: estimates.map((each) => each.name),
      y: estimates.map((each) => each.mean),
      low: estimates.map((each) => each.low),
      high: estimates.map((each) => each.high),
    })),
    notes: evaluationNotes(evaluation),
  };
}

export const evaluationShown = (evaluation: ContextEvaluation): [Figure, ...Table[]] => [
  evaluationFigure(evaluation),
  evaluationTable(evaluation),
  testsTable(evaluation.f1, 'F1', 'travellers'),
];
