// Scores every method on a trial, and sends each as soon as it is known.
import { CUTS, type Evaluation, type PairChoice } from '../../../shared/api/lab.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { everyoneVotes } from '../../methods/recommend/votes.ts';
import type { Job } from '../core/job.ts';
import { studyNotes } from '../corpus/study-notes.ts';
import {
  DEFAULT_METHOD,
  forEachMethod,
  leftOutNotes,
  methodStyles,
  recommenderOf,
} from './recommenders/index.ts';
import { electoratesStage } from './recommenders/votes.ts';
import { meansStage } from './scores.ts';
import { askedPairs, openTrial, requireQueries, type Trial } from './trial.ts';

const DRAFT_SWEEPS = 10;
/** A result that comes sooner than this is sent whole: one repaint is quicker than several. */
const PARTIAL_AFTER_MS = 250;

interface Request {
  params: Params;
  methods: string[];
  measures: string[];
  draft: boolean;
  pair?: PairChoice;
}

/** How many of the pairs have so few voters, in every fold, that all of them vote. */
async function countCrowded({ get }: Job, trial: Trial): Promise<number> {
  const [electorates, batches] = await Promise.all([get(electoratesStage(trial)), get(trial.batches)]);
  const [all, choosy] = [new Set<string>(), new Set<string>()];
  for (const electorate of electorates) {
    const sources = new Set(electorate.queries.map((query) => batches[electorate.batch].source[query]));
    for (const source of sources) {
      all.add(`${source} ${electorate.target}`);
      if (!everyoneVotes(electorate, trial.params)) choosy.add(`${source} ${electorate.target}`);
    }
  }
  return all.size - choosy.size;
}

export async function evaluate(
  job: Job<Evaluation>,
  { params, methods, draft, pair, ...request }: Request,
): Promise<Evaluation> {
  const measures = [...new Set(['map', ...CUTS.map((n) => `map@${n}`), ...request.measures])];
  const trial = await openTrial(job, params, { pair, measures });
  const queries = await requireQueries(job, trial);
  const about = {
    pairs: askedPairs(queries).length,
    cities: params.task === 'away' ? new Set(queries.target).size : undefined,
    queries: queries.user.length,
    default: DEFAULT_METHOD,
    everyoneVotes: await countCrowded(job, trial),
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
    notes: [...studyNotes(params, trial.cities, pair), ...queries.notes, ...leftOutNotes(leftOut)],
  });

  let overdue = false;
  const timer = setTimeout(() => {
    overdue = true;
    if (means.size > 0) job.partial(evaluation);
  }, PARTIAL_AFTER_MS);
  const score = async (name: string, on: Trial): Promise<void> => {
    means.set(name, await job.get(meansStage(on, recommenderOf(name).rank(on), measures)));
    provisional[on === trial ? 'delete' : 'add'](name);
    if (overdue) job.partial(evaluation);
  };
  const waitsForTopics = async (name: string): Promise<boolean> =>
    draft &&
    params.iterations > 2 * DRAFT_SWEEPS &&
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
    return evaluation(leftOut);
  } finally {
    clearTimeout(timer);
  }
}
