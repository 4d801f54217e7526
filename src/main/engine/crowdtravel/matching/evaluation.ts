// Table I: every method on five folds by author, with the attractions' names shown and masked.
import {
  NAMES,
  type Epoch,
  type MatchedPhoto,
  type MatchingEvaluation,
  type Names,
} from '../../../../shared/api/matching.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import type { Outcome } from '../../../methods/matching/results.ts';
import { argmax } from '../../../methods/matching/scores.ts';
import { findSpot } from '../../../workspace/spots.ts';
import type { Job } from '../../core/job.ts';
import { stage, type Stage } from '../../core/stage.ts';
import { corpusStage, FOLDS, traditionalCorpusStage, type Corpus } from './corpus.ts';
import { matchedPhoto } from './labels.ts';
import { foldOf, textStage, visualStage, type MatchingInputs } from './networks.ts';
import { findAttraction } from '../../../methods/routes/names.ts';

export interface TableRequest {
  spot?: string;
  params: Params;
}

interface Table extends MatchingInputs {
  spot: string;
  data: Corpus;
  traditional: Stage<Corpus>;
}

interface Listeners {
  onStep?(): void;
  onCurve?(fold: number, curve: Epoch[]): void;
}

/** VSL, TSL, the CNN-RNN and TML. */
const STEPS_A_FOLD = 4;

export async function openTable(job: Job, { spot: name, params }: TableRequest): Promise<Table> {
  const spot = findSpot(job.workspace, name);
  const corpus = await corpusStage(job, spot, params, 'table');
  return {
    spot: spot.name,
    params,
    corpus,
    data: await job.get(corpus),
    traditional: traditionalCorpusStage(job, corpus, params),
  };
}

/** Each photo's outcome, in the corpus's order. */
export async function outcomesOf(
  job: Job,
  table: Table,
  names: Names,
  { onStep, onCurve }: Listeners = {},
): Promise<Outcome[]> {
  const { params, data } = table;
  const isMasked = names === 'masked';
  const get = <Result>(step: Stage<Result>): Promise<Result> => job.get(step).finally(onStep);
  const outcomes: Outcome[] = [];
  async function test(fold: number): Promise<void> {
    const visual = await get(visualStage(table, fold));
    const [joint, text, traditional] = await Promise.all([
      get(textStage(table, { fold, isMasked, isJoint: true, onCurve: (curve) => onCurve?.(fold, curve) })),
      get(textStage(table, { fold, isMasked, isJoint: false })),
      get(
        stage({
          name: 'traditionalMatching',
          params,
          inputs: { corpus: table.traditional },
          scope: [fold, isMasked],
          persist: true,
          compute: ({ corpus }, { seed }, { work }) =>
            work('matching', 'traditional', foldOf(corpus, fold, seed, isMasked)),
        }),
      ),
    ]);
    onCurve?.(fold, joint.curve);
    const tested = [...data.photos.keys()].filter((photo) => data.photos[photo].fold === fold);
    tested.forEach((photo, at) => {
      const { label, author } = data.photos[photo];
      const answers = {
        svm: traditional.svm[at],
        bayes: traditional.bayes[at],
        forest: traditional.forest[at],
        vsl: argmax(visual.chances[at]),
        tsl: argmax(text.chances[at]),
        cvl: argmax(visual.chances[at].map((chance, each) => chance + text.chances[at][each])),
        cnnRnn: argmax(joint.chances[at]),
      };
      outcomes[photo] = { label, author, answers, confidence: joint.chances[at][answers.cnnRnn] };
    });
  }
  await Promise.all(Array.from({ length: FOLDS }, (_, fold) => test(fold)));
  return outcomes;
}

/** All but the scores and curves. */
export async function describeTable(
  job: Job,
  { spot, data, traditional, params }: Table,
): Promise<MatchingEvaluation> {
  const isAuthored = data.originals.some(({ author }) => author !== null);
  return {
    spot,
    attractions: data.attractions,
    photos: data.photos.length,
    authors: isAuthored ? new Set(data.photos.map(({ author }) => author)).size : null,
    visual: {
      networks: `${params.fineTune > 0 ? 'fine-tuned ' : ''}${data.source.name}`,
      traditional: (await job.get(traditional)).source.name,
    },
    leftOut: data.leftOut,
    scores: {},
    curves: {},
  };
}

export async function evaluate(
  job: Job<MatchingEvaluation>,
  request: TableRequest & { names?: Names },
): Promise<MatchingEvaluation> {
  const table = await openTable(job, request);
  const evaluation = await describeTable(job, table);
  const variants = request.names ? [request.names] : NAMES;
  let done = 0;
  for (const names of variants) {
    const curves = (evaluation.curves[names] = Array.from({ length: FOLDS }, (): Epoch[] => []));
    const showProgress = (): void =>
      job.progress(`Training with names ${names}`, done / (variants.length * FOLDS * STEPS_A_FOLD));
    showProgress();
    const outcomes = await outcomesOf(job, table, names, {
      onStep() {
        done++;
        showProgress();
      },
      onCurve(fold, curve) {
        curves[fold] = curve;
        job.partial(() => structuredClone(evaluation));
      },
    });
    evaluation.scores[names] = await job.work('matching', 'scoreOutcomes', {
      outcomes,
      classes: evaluation.attractions.length,
      seed: request.params.seed,
    });
    job.partial(() => structuredClone(evaluation));
  }
  return evaluation;
}

/** The surest first. */
export async function confusedPhotos(
  job: Job,
  request: TableRequest & { names: Names; truth: string; answer: string },
): Promise<MatchedPhoto[]> {
  const table = await openTable(job, request);
  const { attractions, originals } = table.data;
  const [truth, answer] = [request.truth, request.answer].map((name) =>
    findAttraction(
      attractions.map((each) => [each]),
      name,
    ),
  );
  const outcomes = await outcomesOf(job, table, request.names);
  return outcomes
    .flatMap(({ label, answers, confidence }, photo) =>
      label === truth && answers.cnnRnn === answer
        ? [matchedPhoto({ ...originals[photo], confidence }, attractions[truth])]
        : [],
    )
    .sort((a, b) => b.confidence! - a.confidence!);
}
