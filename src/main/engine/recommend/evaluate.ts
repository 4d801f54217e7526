// Scores every method on a trial, and sends each as soon as it is known.
import { CUTS, type Evaluation, type PairChoice } from '../../../shared/api/lab.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { everyoneVotes } from '../../methods/recommend/votes.ts';
import type { Job } from '../core/job.ts';
import { stage, type Stage } from '../core/stage.ts';
import { trialNotes } from '../corpus/trial-notes.ts';
import {
  DEFAULT_METHOD,
  forEachMethod,
  leftOutNotes,
  methodNames,
  methodStyles,
  recommenderOf,
  remarksOn,
} from './recommenders/index.ts';
import { differencesStage } from './differences.ts';
import { electoratesStage } from './recommenders/votes.ts';
import { meansStage } from './scores.ts';
import { openTrial, requireQueries, type Trial } from './trial.ts';

const CURVE_MEASURES = ['map', ...CUTS.map((n) => `map@${n}`)];
const DRAFT_SWEEPS = 10;
/** Scores that come within this time of each other are sent together: one repaint is quicker than several. */
const PAUSE_MS = 25;
/** None is sent sooner than this, since painting part of a quick result only delays the whole. */
const FIRST_PARTIAL_MS = 150;

interface Request {
  params: Params;
  methods: string[];
  measures: string[];
  draft: boolean;
  pair?: PairChoice;
  against?: string;
}

/** What is said of a trial whatever the methods. It is stored, so that stored scores need no photo read. */
const summaryStage = (
  trial: Trial,
): Stage<Pick<Evaluation, 'pairs' | 'cities' | 'queries' | 'everyoneVotes' | 'notes'>> =>
  stage({
    name: 'trialSummary',
    params: trial.params,
    inputs: { queries: trial.queries, batches: trial.batches, electorates: electoratesStage(trial) },
    persist: true,
    compute({ queries: { pairs, target, notes }, batches, electorates }, rules) {
      // The pairs that have, in some fold, more voters than may vote.
      const choosy = electorates
        .filter((electorate) => !everyoneVotes(electorate, rules))
        .flatMap(({ queries, batch }) =>
          Array.from(
            new Set(queries.map((query) => batches[batch].source[query])),
            (source) => `${source} ${batches[batch].city}`,
          ),
        );
      return {
        pairs: pairs.length,
        cities: rules.task === 'away' ? new Set(target).size : undefined,
        queries: target.length,
        everyoneVotes: pairs.length - new Set(choosy).size,
        notes,
      };
    },
  });

export async function evaluate(
  job: Job<Evaluation>,
  { params, draft, pair, ...request }: Request,
): Promise<Evaluation> {
  const firstPartialAt = performance.now() + FIRST_PARTIAL_MS;
  const [against] = request.against === undefined ? [] : methodNames([request.against]);
  const methods = against ? methodNames([...request.methods, against]) : request.methods;
  const measures = [...new Set([...CURVE_MEASURES, ...request.measures])];
  const trial = await openTrial(job, params, { pair, measures });
  const summary = await job.get(summaryStage(trial));
  if (summary.queries === 0) await requireQueries(job, trial);
  const about = {
    ...summary,
    default: DEFAULT_METHOD,
    against,
    voting: methods.some((name) => recommenderOf(name).tunes?.includes('ns')),
    descriptor: params.descriptor,
    leaky: params.selfNeighbour,
  };
  const means = new Map<string, Record<string, number>>();
  const provisional = new Set<string>();
  const evaluation = (leftOut: Record<string, string> = {}): Evaluation => ({
    ...about,
    methods: Object.fromEntries(
      methods.filter((name) => means.has(name)).map((name) => [name, means.get(name)!]),
    ),
    styles: methodStyles(methods.filter((name) => !(name in leftOut))),
    leftOut,
    provisional: [...provisional],
    notes: [...trialNotes(params, trial.cities, pair), ...summary.notes, ...leftOutNotes(leftOut)],
  });

  let timer: NodeJS.Timeout | undefined;
  // Even quick scores are stored, since the next start would have to read the photos for them.
  const meansOf = (name: string, on: Trial): ReturnType<typeof meansStage> => ({
    ...meansStage(on, recommenderOf(name).rank(on), measures),
    persist: true,
  });
  const score = async (name: string, on: Trial): Promise<void> => {
    means.set(name, await job.get(meansOf(name, on)));
    provisional[on === trial ? 'delete' : 'add'](name);
    clearTimeout(timer);
    timer = setTimeout(() => job.partial(evaluation), Math.max(PAUSE_MS, firstPartialAt - performance.now()));
  };
  const waitsForTopics = async (name: string): Promise<boolean> =>
    draft &&
    params.iterations > 2 * DRAFT_SWEEPS &&
    !job.engine.cache.has(meansOf(name, trial)) &&
    ((await recommenderOf(name).topicModels?.(job, trial)) ?? []).some(
      (model) => !job.engine.cache.has(model),
    );

  try {
    const { leftOut } = await forEachMethod(job, methods, async (name) =>
      score(
        name,
        (await waitsForTopics(name))
          ? await openTrial(job, { ...params, iterations: DRAFT_SWEEPS }, { pair, measures })
          : trial,
      ),
    );
    await Promise.all([...provisional].map((name) => score(name, trial)));
    const result = evaluation(leftOut);
    if (means.has(against)) {
      result.differences = {};
      for (const name of Object.keys(result.methods))
        result.differences[name] = await job.get(differencesStage(trial, name, against, CURVE_MEASURES));
    }
    return { ...result, notes: [...result.notes, ...(await remarksOn(job, trial, [...means.keys()]))] };
  } finally {
    clearTimeout(timer);
  }
}
