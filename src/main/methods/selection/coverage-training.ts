// Learns the coverage selector from attractions whose photos have relevance and diversity labels.
import type { Checkpoint } from '../checkpoint.ts';
import { mean } from '../math/lists.ts';
import { fitLogit, type Choice } from '../math/logit.ts';
import type { Random } from '../math/random.ts';
import { COVERAGE_MODEL, coverageGallery, type CoverageModel } from './coverage.ts';
import type { Cues } from './cues.ts';
import { scoreGallery, type Truth } from './gallery-scores.ts';

export interface Example {
  cues: Cues;
  truth: Truth[];
}

export const FOLDS = 5;
const PAIRS_AN_ALBUM = 600;
/** An album's photos are far from independent, so the penalty is heavy. */
const RELEVANCE_RIDGE = 100;
const CAUTIONS = [1, 2, 3, 4, 6];

const outcome = (cues: number[], happened: boolean): Choice => {
  const nothing = cues.map(() => 0);
  return { options: happened ? [cues, nothing] : [nothing, cues], weight: 1 };
};

function pairsOf({ cues, truth }: Example, random: Random): Choice[] {
  const clustered = [...truth.keys()].filter((photo) => truth[photo].cluster !== null);
  return Array.from({ length: PAIRS_AN_ALBUM }, () => [random.pick(clustered), random.pick(clustered)])
    .filter(([one, other]) => one !== other)
    .map(([one, other]) => outcome(cues.sameView(one, other), truth[one].cluster === truth[other].cluster));
}

/** `size` is that of the galleries on which the caution is chosen. */
export function trainCoverage(examples: Example[], size: number, random: Random): CoverageModel {
  const photos = examples.flatMap(({ cues, truth }) =>
    truth.map(({ relevant }, at) => outcome(cues.relevance[at], relevant)),
  );
  const relevance = fitLogit(photos, RELEVANCE_RIDGE);
  const pairs = examples.flatMap((example) => pairsOf(example, random));
  const sameView = pairs.length > 0 ? fitLogit(pairs, 1) : COVERAGE_MODEL.sameView;
  const models = CAUTIONS.map((caution) => ({ relevance, sameView, caution }));
  const scores = models.map((model) =>
    mean(examples.map(({ cues, truth }) => scoreGallery(coverageGallery(cues, size, model), truth, size).f1)),
  );
  return models[scores.indexOf(Math.max(...scores))];
}

/** Each example's gallery, from a model that saw none of its labels. */
export function crossValidatedGalleries(
  examples: Example[],
  size: number,
  random: Random,
  checkpoint: Checkpoint,
): number[][] {
  const foldOf = random.shuffle(examples.map((_, at) => at % FOLDS));
  const models = Array.from({ length: FOLDS }, (_, fold) => {
    checkpoint(fold / FOLDS);
    return trainCoverage(
      examples.filter((_example, at) => foldOf[at] !== fold),
      size,
      random,
    );
  });
  return examples.map(({ cues }, at) => coverageGallery(cues, size, models[foldOf[at]]));
}
