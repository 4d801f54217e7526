// A sweep as curves, a heat map and tables.
import type { Sweep, SweepPoint } from '../api/experiments.ts';
import {
  nthColour,
  type Figure,
  type FigureAxis,
  type HeatMap,
  type Series,
  type SeriesFigure,
  type Table,
} from '../figure.ts';
import type { PlainParameter } from '../parameters/declare.ts';
import {
  parameters,
  parameterTitle,
  type AnyParameterName,
  type ParameterValue,
  type Params,
} from '../parameters/index.ts';
import { isOwn, methodOf } from '../parameters/own.ts';
import type { Axis } from '../parameters/text.ts';
import { formatInterval } from '../significance.ts';
import { BASELINE, movesTheTruth } from '../sweep.ts';
import { differenceTitle, formatDifference, pairedNote } from './differences.ts';

const MOST_CURVES = 8;

const parameterOf = ({ name, parameter }: Axis): PlainParameter => parameter ?? parameters[name];

function shown(axis: Axis, value: ParameterValue): number | string {
  const parameter = parameterOf(axis);
  if (parameter.kind === 'choice') return parameter.options[String(value)];
  return typeof value === 'number' ? value : String(value);
}

function figureAxis(axis: Axis): FigureAxis {
  const parameter = parameterOf(axis);
  return { title: parameterTitle(parameter), log: parameter.kind === 'number' && parameter.log };
}

const shortName = (name: AnyParameterName): string =>
  isOwn(name) ? name : (parameters[name].symbol ?? name);

/** The method to show where there is room for only one. */
export function mainMethod({ axes, styles, against }: Sweep): string {
  const varied = axes
    .map(({ name }) => name)
    .filter(isOwn)
    .map(methodOf);
  return (
    [...varied, 'atcf', ...Object.keys(styles).toReversed()].find(
      (method) => method in styles && method !== against,
    ) ?? Object.keys(styles)[0]
  );
}

const rising = ({ values }: Axis): ParameterValue[] =>
  typeof values[0] === 'number' ? values.toSorted((a, b) => Number(a) - Number(b)) : values;

const hasCleanPoints = (axes: Axis[]): boolean =>
  axes.some(({ name, values }) => name === 'selfNeighbour' && values.includes(false));

/** Leaky points are never averaged with clean ones: where they would be, they are left out. */
function pointsAt({ points, axes }: Sweep, values: Partial<Params>): SweepPoint[] {
  const isHidden = !('selfNeighbour' in values) && hasCleanPoints(axes);
  return points.filter(
    ({ params, leaky }) =>
      !(leaky && isHidden) &&
      Object.entries(values).every(([name, value]) => params[name as AnyParameterName] === value),
  );
}

function meanScore(points: SweepPoint[], method: string): number | null {
  const scored = points.filter(({ scores }) => scores[method]);
  return scored.length > 0
    ? scored.reduce((total, { scores }) => total + scores[method].mean, 0) / scored.length
    : null;
}

function averagedNote({ axes, points }: Sweep, drawn: Axis[]): string[] {
  const hidden = axes.filter((axis) => !drawn.some(({ name }) => name === axis.name));
  return [
    ...(hidden.length > 0 ? ['Each value is a mean over the other parameters.'] : []),
    ...(hasCleanPoints(hidden) && points.some(({ leaky }) => leaky) ? ['Leaky points are left out.'] : []),
  ];
}

/** For drawing: the sweep with each score as its difference from `against`'s, if it has that. */
export function asDifferences(sweep: Sweep): Sweep {
  const { against = '', styles } = sweep;
  if (!(against in styles)) return sweep;
  const points = sweep.points.map(({ scores, ...point }) => {
    const differences = Object.entries(against in scores ? scores : {}).map(([method, score]) => {
      const mean = score.mean - scores[against].mean;
      return [method, { ...score, ...(point.differences?.[method] ?? { mean, low: mean, high: mean }) }];
    });
    return { ...point, scores: Object.fromEntries(differences) };
  });
  return { ...sweep, points, measure: differenceTitle(sweep.measure, styles[against].label) };
}

/** Every method along one axis. With a single axis, each has its 95% band. */
export function sweepCurves(
  sweep: Sweep,
  axis = sweep.axes[0],
  bands = sweep.axes.length === 1 && !sweep.together,
): SeriesFigure {
  const { name } = axis;
  const columns = rising(axis).map((value) => pointsAt(sweep, { [name]: value }));
  const series = Object.entries(sweep.styles).map(([method, { label, colour, dashed }]): Series => {
    const bound = (end: 'low' | 'high'): (number | null)[] =>
      columns.map(([point]) => point?.scores[method]?.[end] ?? null);
    return {
      name: label,
      colour,
      dashed,
      x: rising(axis).map((value) => shown(axis, value)),
      y: columns.map((points) => meanScore(points, method)),
      ...(bands && { low: bound('low'), high: bound('high') }),
    };
  });
  return {
    kind: parameterOf(axis).kind === 'number' ? 'lines' : 'bars',
    title: `${sweep.measure} along ${shortName(name)}`,
    x: figureAxis(axis),
    y: { title: sweep.measure },
    series,
    notes: [
      ...(bands
        ? [sweep.styles[sweep.against ?? ''] ? pairedNote(sweep.unit) : `95% intervals over ${sweep.unit}.`]
        : []),
      ...averagedNote(sweep, [axis]),
      ...sweep.notes,
    ],
  };
}

/** One method along the first axis, with a curve for each value of the second, as in the paper's Figure 10. */
export function sweepFamily(sweep: Sweep, method: string): SeriesFigure {
  const [along, by] = sweep.axes;
  const all = sweepCurves(sweep, along);
  const curves = rising(by).map((level, at) => ({
    name: parameterOf(by).kind === 'choice' ? String(shown(by, level)) : `${shortName(by.name)} = ${level}`,
    colour: nthColour(at),
    x: all.series[0].x,
    y: rising(along).map((value) =>
      meanScore(pointsAt(sweep, { [along.name]: value, [by.name]: level }), method),
    ),
  }));
  return {
    ...all,
    title: `${sweep.styles[method].label}: ${all.title}`,
    series: curves,
    notes: [...averagedNote(sweep, [along, by]), ...sweep.notes],
  };
}

export function sweepHeatMap(sweep: Sweep, method: string): HeatMap {
  const [across, up] = sweep.axes;
  const labels = (axis: Axis): string[] => rising(axis).map((value) => String(shown(axis, value)));
  return {
    kind: 'heatmap',
    title: `${sweep.styles[method].label} by ${shortName(across.name)} and ${shortName(up.name)}`,
    x: { title: parameterTitle(parameterOf(across)) },
    y: { title: parameterTitle(parameterOf(up)) },
    columns: labels(across),
    rows: labels(up),
    values: rising(up).map((row) =>
      rising(across).map((column) =>
        meanScore(pointsAt(sweep, { [across.name]: column, [up.name]: row }), method),
      ),
    ),
    valueTitle: sweep.measure,
    notes: [...averagedNote(sweep, [across, up]), ...sweep.notes],
  };
}

/** The figures that suit its shape. */
export function sweepFigures(scored: Sweep, method = mainMethod(scored)): Figure[] {
  const sweep = asDifferences(scored);
  const { axes, sampled } = sweep;
  // A shard may have no point, or none that could be scored.
  if (!method) return [];
  const curves = axes.map((axis) => sweepCurves(sweep, axis));
  if (axes.length === 1) return curves;
  const family = !sampled && axes[1].values.length <= MOST_CURVES ? [sweepFamily(sweep, method)] : [];
  return [sweepHeatMap(sweep, method), ...family, ...curves];
}

export function pointsTable({ axes, styles, points, total, measure, unit, notes }: Sweep): Table {
  const methods = Object.keys(styles);
  const problems = [
    ...new Set(points.map(({ problem }) => problem && `Some points have no score: ${problem}`)),
  ];
  return {
    title: `${measure} at ${points.length < total ? `${points.length} of ` : ''}${total} points`,
    columns: [
      ...axes.map(({ name }) => shortName(name)),
      ...methods.map((method) => styles[method].label),
      unit === 'users' ? 'Queries' : 'Cases',
    ],
    rows: points.map(({ params, scores, queries, leaky }) => [
      ...axes.map(({ name }) => `${params[name]}${leaky && name === 'selfNeighbour' ? ' (LEAKY)' : ''}`),
      ...methods.map((method) => scores[method]?.mean ?? null),
      queries,
    ]),
    notes: [...problems.filter((problem) => problem !== undefined), ...notes],
  };
}

/** None unless the sweep has paired differences. */
export function differencesTables(sweep: Sweep): Table[] {
  if (!sweep.points.some(({ differences }) => differences)) return [];
  const { title, columns, rows, notes } = pointsTable(asDifferences(sweep));
  const [varied, methods] = [
    sweep.axes.length,
    Object.keys(sweep.styles).filter((method) => method !== sweep.against),
  ];
  return [
    {
      title,
      columns: [...columns.slice(0, varied), ...methods.map((method) => sweep.styles[method].label)],
      rows: sweep.points.map(({ differences }, at) => [
        ...rows[at].slice(0, varied),
        ...methods.map((method) => formatDifference(differences?.[method])),
      ]),
      notes: [pairedNote(sweep.unit), ...notes],
    },
  ];
}

export function bestTable(sweep: Sweep): Table {
  const { best, styles, points, axes, unit } = sweep;
  const baseline = (index: number): number | null =>
    points.find((point) => point.index === index)!.scores[BASELINE]?.heldOut?.mean ?? null;
  return {
    title: `Best points, by ${sweep.lowerIsBetter ? 'lowest ' : ''}${sweep.measure}`,
    columns: [
      'Method',
      'Best point',
      `Tuning ${unit}`,
      `Held-out ${unit}`,
      '95% interval',
      ...(styles[BASELINE] ? ['PO, held out'] : []),
    ],
    rows: best.map(({ method, index, params, tuning, heldOut }) => {
      const moves = points.some(({ scores }) => scores[method] && scores[method].tuning !== tuning);
      const where = axes.map(({ name }) => `${name}=${params[name]}`).join(', ');
      return [
        styles[method].label,
        moves ? where : 'any',
        tuning,
        heldOut.mean,
        sweep.together ? null : formatInterval(heldOut),
        ...(styles[BASELINE] ? [baseline(index)] : []),
      ];
    }),
    notes: [
      `Half of the ${unit} choose the point${styles[BASELINE] && movesTheTruth(axes) ? ', by the lead over PO,' : ''} and the other half score it: report the held-out score.`,
      ...(points.some(({ leaky }) => leaky) ? ['Leaky points are never chosen.'] : []),
      ...(points.length < sweep.total
        ? [`Only ${points.length} of the ${sweep.total} points were tried.`]
        : []),
      ...sweep.notes,
    ],
  };
}

export const sweepShown = (sweep: Sweep, method?: string): (Figure | Table)[] => [
  ...sweepFigures(sweep, method),
  bestTable(sweep),
  pointsTable(sweep),
  ...differencesTables(sweep),
];
