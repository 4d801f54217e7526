// Scores every method on a study, and sends each as soon as it is known.
import { CUTS, type Evaluation, type MethodStyle, type PairChoice } from '../../../shared/api/lab.ts';
import type { Job } from '../core/job.ts';
import { DEFAULT_METHOD, recommenders } from './recommenders/index.ts';
import { designStage, meansStage, requireQueries } from './scores.ts';
import { studyOf, type Study } from './study.ts';
import { topicsStage } from './topics/models.ts';
import { everyoneVotes } from './recommenders/votes.ts';
import { studyNotes } from '../corpus/study-notes.ts';

const DRAFT_SWEEPS = 10;
/** A result that comes sooner than this is sent whole: one repaint is quicker than several. */
const PARTIAL_AFTER_MS = 250;

export function methodStyles(names: string[]): Record<string, MethodStyle> {
  const styleOf = ({ label, description, colour, dashed }: MethodStyle): MethodStyle => ({
    label,
    description,
    colour,
    dashed,
  });
  return Object.fromEntries(names.map((name) => [name, styleOf(recommenders[name])]));
}

interface Request {
  methods: string[];
  measures: string[];
  draft: boolean;
  pair?: PairChoice;
}

export async function evaluate(
  job: Job<Evaluation>,
  study: Study,
  { methods, draft, pair, ...request }: Request,
): Promise<Evaluation> {
  const { params } = study;
  const measures = [...new Set(['map', ...CUTS.map((n) => `map@${n}`), ...request.measures])];
  const [queries, design] = await Promise.all([job.get(study.queries), job.get(designStage(study))]);
  requireQueries(design);
  const means = new Map<string, Record<string, number>>();
  const provisional = new Set<string>();
  const evaluation = (): Evaluation => ({
    pairs: study.pairs.length,
    queries: design.groups.length,
    default: DEFAULT_METHOD,
    methods: Object.fromEntries(
      methods.filter((name) => means.has(name)).map((name) => [name, means.get(name)!]),
    ),
    styles: methodStyles(methods),
    provisional: [...provisional],
    everyoneVotes: queries.filter(({ users }) => everyoneVotes(users.length, params)).length,
    descriptor: params.descriptor,
    leaky: params.selfNeighbour,
    notes: studyNotes(params, study.cities, pair),
  });

  let overdue = false;
  const timer = setTimeout(() => {
    overdue = true;
    if (means.size > 0) job.partial(evaluation);
  }, PARTIAL_AFTER_MS);
  const score = async (name: string, on: Study): Promise<void> => {
    means.set(name, await job.get(meansStage(on, recommenders[name].rank(on), measures)));
    provisional[on === study ? 'delete' : 'add'](name);
    if (overdue) job.partial(evaluation);
  };
  const waitsForTopics = (name: string): boolean => {
    const unit = recommenders[name].topics;
    const lacksModel = (at: number): boolean =>
      !job.engine.cache.has(topicsStage[unit!](study.pairs[at].source, params));
    return (
      unit !== undefined &&
      queries.some(({ users }, at) => !everyoneVotes(users.length, params) && lacksModel(at))
    );
  };

  try {
    const drafted = draft && params.iterations > 2 * DRAFT_SWEEPS ? methods.filter(waitsForTopics) : [];
    const drafting =
      drafted.length > 0
        ? studyOf({ ...params, iterations: DRAFT_SWEEPS }, study.cities, study.pairs)
        : study;
    await Promise.all(methods.map((name) => score(name, drafted.includes(name) ? drafting : study)));
    await Promise.all(drafted.map((name) => score(name, study)));
    return evaluation();
  } finally {
    clearTimeout(timer);
  }
}
