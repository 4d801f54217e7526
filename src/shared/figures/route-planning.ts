// Planned routes and their evaluation, as tables and a figure.
import type { PlannedRoute, RouteEvaluation } from '../api/trajectories.ts';
import { PALETTE, type Figure, type Table } from '../figure.ts';
import { describeLeg, describeTotals, formatMinutes } from '../itinerary.ts';
import { ROUTE_METHODS } from '../route-methods.ts';
import { describeLeader, formatInterval, resamplingNote } from '../significance.ts';
import { formatCount } from '../wording.ts';

export function routeTable({ stops, method, trajectories }: PlannedRoute): Table {
  return {
    title: `${stops[0].name} to ${stops.at(-1)!.name}: ${describeTotals(stops)}`,
    columns: ['Stop', 'POI', 'Id', 'Way there', 'Arrive after', 'Stay'],
    rows: stops.map(({ name, id, leg, arrival, departure, typicalStay }, at) => [
      at + 1,
      name,
      id,
      leg && describeLeg(leg),
      formatMinutes(arrival),
      formatMinutes(departure - arrival) + (typicalStay === null ? ' (assumed)' : ''),
    ]),
    notes: [`${ROUTE_METHODS[method].label}, from ${formatCount(trajectories)} trajectories.`],
  };
}

function notesOn({ queries, published, comparisons }: RouteEvaluation): string[] {
  return [
    `${formatCount(queries)} trajectories, each left out in turn, by the protocol of Chen, Ong and Xie (CIKM 2016).`,
    ...(published ? ['Published: their recommendations for the same trajectories, scored here.'] : []),
    resamplingNote(comparisons.f1, 'users'),
  ];
}

export function routeScoresTable(evaluation: RouteEvaluation): Table {
  const { f1, pairsF1 } = evaluation.comparisons;
  const timed = Object.values(evaluation.methods);
  const ours = ROUTE_METHODS[evaluation.default].label;
  const leads = f1.estimates.every(({ mean }) => mean <= evaluation.methods[evaluation.default].f1);
  return {
    title: `Routes on ${evaluation.source}`,
    columns: ['Method', 'F1', '95% interval', 'Pairs-F1', '95% interval ', 'ms a query'],
    rows: f1.estimates.map((points, at) => [
      points.name,
      points.mean,
      formatInterval(points),
      pairsF1.estimates[at].mean,
      formatInterval(pairsF1.estimates[at]),
      timed[at] ? Math.ceil(1000 * timed[at].meanSeconds) : null,
    ]),
    notes: [
      leads ? `On F1: ${describeLeader(f1)}` : `${ours} does not have the highest F1 here.`,
      ...notesOn(evaluation),
    ],
  };
}

export function routeScoresFigure(evaluation: RouteEvaluation): Figure {
  const measures = [
    { name: 'F1', colour: PALETTE.blue, ...evaluation.comparisons.f1 },
    { name: 'Pairs-F1', colour: PALETTE.orange, ...evaluation.comparisons.pairsF1 },
  ];
  return {
    kind: 'bars',
    title: `Agreement with real routes in ${evaluation.source}`,
    x: { title: 'Method' },
    y: { title: 'Score', range: [0, 1] },
    series: measures.map(({ name, colour, estimates }) => ({
      name,
      colour,
      x: estimates.map((each) => each.name),
      y: estimates.map(({ mean }) => mean),
      low: estimates.map(({ low }) => low),
      high: estimates.map(({ high }) => high),
    })),
    notes: notesOn(evaluation),
  };
}
