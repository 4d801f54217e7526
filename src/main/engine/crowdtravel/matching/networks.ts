// One fold's training, as stages: ResNet's last block if it is to be tuned, then VSL, then the networks that read text.
import type { Epoch } from '../../../../shared/api/matching.ts';
import { UserError } from '../../../../shared/errors.ts';
import { defaultParams, type Params } from '../../../../shared/parameters/index.ts';
import { NO_FOLD, type Fold, type NetworkKind, type Tested } from '../../../methods/matching/experiment.ts';
import type { Weights } from '../../../methods/matching/layers.ts';
import type { Schedule } from '../../../methods/matching/train.ts';
import { inSharedMemory } from '../../core/shared-memory.ts';
import { stage, type Stage, type Context } from '../../core/stage.ts';
import { lastBlockInputs, lastBlockWeights } from '../../corpus/vision/vectors.ts';
import type { Corpus } from './corpus.ts';

export interface MatchingInputs {
  corpus: Stage<Corpus>;
  params: Params;
}

export function foldOf(
  { photos, attractions, names }: Corpus,
  fold: number,
  seed: number,
  isMasked = false,
): Fold {
  return { photos, classes: attractions.length, fold, seed, masked: isMasked ? names : [] };
}

function mapsStage({ corpus, params }: MatchingInputs): Stage<Float16Array[]> {
  return stage({
    name: 'lastBlockInputs',
    params,
    inputs: { corpus },
    async compute({ corpus: { originals } }, _params, context) {
      const maps = await lastBlockInputs(
        context,
        originals.map(({ file }) => file!),
      );
      const lost = originals.find((_, at) => !maps[at]);
      if (lost) throw new UserError(`Fine-tuning needs ${lost.file}, which can no longer be read.`);
      return inSharedMemory(maps) as Float16Array[];
    },
  });
}

/** Nothing where fine-tuning is off. Only a model for use keeps its block, which is 18 MB. */
export function tuningStage(
  matching: MatchingInputs,
  fold: number,
): Stage<{ vectors?: Float32Array[]; block?: Weights }> {
  const { corpus, params } = matching;
  return stage({
    name: 'fineTuning',
    params,
    inputs: { corpus },
    scope: fold,
    persist: params.fineTune > 0,
    async compute(inputs, { fineTune: epochs, seed }, context) {
      if (epochs === 0) return {};
      const maps = await context.get(mapsStage(matching));
      const untuned = await context.work('matching', 'blockWeights', await lastBlockWeights(context));
      const input = {
        fold: foldOf(inputs.corpus, fold, seed),
        tuning: { block: untuned, maps, epochs },
      };
      const { vectors, block } = await context.work('matching', 'tuneBlock', input);
      return fold === NO_FOLD ? { vectors, block } : { vectors };
    },
  });
}

function trainOn(
  context: Context,
  fold: Fold,
  vectors: Float32Array[] | undefined,
  own: Partial<Params>,
  kind: NetworkKind,
  onReport?: (curve: Epoch[]) => void,
): Promise<Tested> {
  const photos = fold.photos.map((photo, at) => ({ ...photo, vector: vectors?.[at] ?? photo.vector }));
  const schedule: Schedule = { ...defaultParams, ...own, classes: fold.classes };
  return context.work('matching', 'network', { fold: { ...fold, photos }, kind, schedule }, { onReport });
}

export function visualStage(matching: MatchingInputs, fold: number): Stage<Tested> {
  const { corpus, params } = matching;
  return stage({
    name: 'visualNetwork',
    params,
    inputs: { corpus, tuning: tuningStage(matching, fold) },
    persist: true,
    compute: (inputs, own, context) =>
      trainOn(context, foldOf(inputs.corpus, fold, own.seed), inputs.tuning.vectors, own, 'visual'),
  });
}

interface TextNetwork {
  fold: number;
  isMasked?: boolean;
  /** The CNN-RNN, and not TSL. */
  isJoint: boolean;
  /** Hears only of training that this request starts. */
  onCurve?(curve: Epoch[]): void;
}

/** A test fold keeps its answers and not its weights. */
export type TextResult = Pick<Tested, 'chances' | 'curve' | 'scaling'> & Partial<Pick<Tested, 'classifier'>>;

export function textStage(
  matching: MatchingInputs,
  { fold, isMasked = false, isJoint, onCurve }: TextNetwork,
): Stage<TextResult> {
  const { corpus, params } = matching;
  return stage({
    name: 'textNetwork',
    params,
    inputs: { corpus, tuning: tuningStage(matching, fold), visual: visualStage(matching, fold) },
    scope: [isMasked, isJoint],
    persist: true,
    async compute({ tuning, visual, ...inputs }, own, context) {
      const given = foldOf(inputs.corpus, fold, own.seed, isMasked);
      const { chances, curve, scaling, classifier } = await trainOn(
        context,
        given,
        tuning.vectors,
        own,
        isJoint ? { joinTo: visual } : 'text',
        onCurve,
      );
      return { chances, curve, scaling, classifier: fold === NO_FOLD ? classifier : undefined };
    },
  });
}
