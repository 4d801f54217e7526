// The experiments: the calls whose results can be kept as runs, repeated and shared as recipes.
import { BENCHMARK_MEASURE, BENCHMARK_PARAMS, USUAL_BUDGET } from './api/benchmark.ts';
import type { InputOf, OutputOf, CallName } from './api/index.ts';
import type { Figure, Table } from './figure.ts';
import { benchmarkShown } from './figures/benchmark.ts';
import { cutsFigure, evaluationTable, leadTables } from './figures/evaluation.ts';
import { matchingShown } from './figures/matching.ts';
import { noveltyFigures } from './figures/novelty.ts';
import { protocolFigure, protocolTable } from './figures/protocol.ts';
import { routeScoresFigure, routeScoresTable } from './figures/route-planning.ts';
import { evaluationShown, routesTable } from './figures/routes.ts';
import { selectionShown } from './figures/selection.ts';
import { sparsityFigures, sparsityTables } from './figures/sparsity.ts';
import { statisticsShown } from './figures/statistics.ts';
import { sweepShown } from './figures/sweep.ts';
import { accuracyAmong } from './measures.ts';
import { defaultParams } from './parameters/index.ts';
import { contextText } from './travel-context.ts';

interface Experiment<Name extends CallName> {
  /** What a run of it is called at first. */
  name: string;
  /** The words after `cicerone` that run it, less the workspace and parameters. */
  words(input: InputOf<Name>): string[];
  shown(result: OutputOf<Name>, input: InputOf<Name>): (Figure | Table)[];
}

/** As command-line options. Those that are absent, false or empty are left out, and lists are joined by commas. */
const options = (given: Record<string, unknown>): string[] =>
  Object.entries(given).flatMap(([name, value]) =>
    value && String(value) ? [`--${name}`, String(value)] : [],
  );

function trialWords({ pair, methods, measure }: InputOf<'experiments.protocol'>): string[] {
  return options({ from: pair?.source, to: pair?.target, methods, measure: measure !== 'map' && measure });
}

const declared = {
  'lab.evaluate': {
    name: 'Evaluate',
    words: (input) => [
      'evaluate',
      ...trialWords(input),
      ...options({ measures: input.measures, against: input.against }),
    ],
    shown: (result, { measures }) => [
      evaluationTable(result, measures),
      ...leadTables(result),
      cutsFigure(result),
      ...noveltyFigures(result, accuracyAmong(measures)),
    ],
  },
  'experiments.sweep': {
    name: 'Sweep',
    words: ({ task, spot, axes, seeds, random, shard, against, ...trial }) => [
      'sweep',
      ...axes.flatMap(({ name, values }) => ['--vary', `${name}=${values}`]),
      ...options({ task: task !== 'pois' && task, spot, seeds: seeds !== 1 && seeds, random, against }),
      ...options({ shard: shard && `${shard.index}/${shard.count}` }),
      ...trialWords(trial),
    ],
    shown: (result) => sweepShown(result),
  },
  'experiments.sparsity': {
    name: 'Sparsity',
    words: (input) => [
      'sparsity',
      ...options({ repeats: input.repeats, against: input.against }),
      ...trialWords(input),
    ],
    shown: (result) => [...sparsityFigures(result), ...sparsityTables(result)],
  },
  'experiments.protocol': {
    name: 'Protocol check',
    words: (input) => ['protocol', ...trialWords(input)],
    shown: (result) => [protocolFigure(result), protocolTable(result)],
  },
  'benchmark.run': {
    name: 'Benchmark',
    words: ({ params = {}, measure, measures, budget, shard, ...trial }) => [
      'benchmark',
      ...trialWords(trial),
      ...options({ measure: measure !== BENCHMARK_MEASURE && measure, measures }),
      ...options({
        budget: budget !== USUAL_BUDGET && budget,
        shard: shard && `${shard.index}/${shard.count}`,
      }),
      // Elsewhere these values are the defaults, and so would go unsaid.
      ...(Object.keys(BENCHMARK_PARAMS) as (keyof typeof BENCHMARK_PARAMS)[])
        .filter((name) => params[name] === defaultParams[name])
        .flatMap((name) => ['--set', `${name}=${params[name]}`]),
    ],
    shown: benchmarkShown,
  },
  'statistics.compare': {
    name: 'Statistics',
    words: ({ measures, against, ...trial }) => [
      'compare',
      ...trialWords(trial),
      ...options({ measures, against }),
    ],
    shown: statisticsShown,
  },
  'matching.evaluate': {
    name: 'Matching',
    words: ({ spot, names }) => ['photos', 'match', 'evaluate', ...options({ spot, names })],
    shown: matchingShown,
  },
  'selection.evaluate': {
    name: 'Photo selection',
    words: ({ spot, methods }) => ['photos', 'select', 'evaluate', ...options({ spot, methods })],
    shown: selectionShown,
  },
  'routes.recommend': {
    name: 'Routes',
    words: ({ spot, city, contexts = [] }) => [
      'routes',
      'recommend',
      ...options(city ? { city } : { spot }),
      ...contexts.flatMap((context) => ['--context', contextText(context)]),
    ],
    shown: ({ advice }) => advice.map(routesTable),
  },
  'routes.study': {
    name: 'Context evaluation',
    words: ({ spot, city }) => ['routes', 'study', ...options(city ? { city } : { spot })],
    shown: evaluationShown,
  },
  'trajectories.evaluate': {
    name: 'Route planners',
    words: ({ pois, trajectories, published, encoding }) => [
      'routes',
      'evaluate',
      ...options({ pois, trajectories, published, encoding }),
    ],
    shown: (result) => [routeScoresTable(result), routeScoresFigure(result)],
  },
} satisfies { [Name in CallName]?: Experiment<Name> };

export type ExperimentName = keyof typeof declared;
export const experiments: { [Name in ExperimentName]: Experiment<Name> } = declared;

export const isExperiment = (call: string): call is ExperimentName => Object.hasOwn(experiments, call);

export const wordsFor = <Name extends ExperimentName>(
  call: Name,
  input: InputOf<Name> | null,
): string[] | undefined => (input ? experiments[call].words(input) : undefined);
