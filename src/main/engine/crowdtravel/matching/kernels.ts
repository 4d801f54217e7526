import type { Epoch, TraditionalMethod } from '../../../../shared/api/matching.ts';
import * as experiment from '../../../methods/matching/experiment.ts';
import { blockVectors, type FeatureMap } from '../../../methods/matching/fine-tune.ts';
import type { Weights } from '../../../methods/matching/layers.ts';
import type { Schedule } from '../../../methods/matching/train.ts';
import type { Control } from '../../core/control.ts';

export { blockWeights } from '../../../methods/matching/fine-tune.ts';
export { scoreOutcomes } from '../../../methods/matching/results.ts';

export const tuneBlock = (
  { fold, tuning }: { fold: experiment.Fold; tuning: experiment.Tuning },
  { checkpoint }: Control,
): ReturnType<typeof experiment.tuneBlock> => experiment.tuneBlock(fold, tuning, checkpoint);

export const tunedVectors = (
  { block, maps }: { block: Weights; maps: FeatureMap[] },
  { checkpoint }: Control,
): Float32Array[] => blockVectors(block, maps, checkpoint);

export const network = (
  { fold, kind, schedule }: { fold: experiment.Fold; kind: experiment.NetworkKind; schedule: Schedule },
  { checkpoint, report }: Control<Epoch[]>,
): experiment.Tested => experiment.trainNetwork(fold, kind, schedule, { checkpoint, onCurve: report });

export const traditional = (
  fold: experiment.Fold,
  { checkpoint }: Control,
): Record<TraditionalMethod, number[]> => experiment.trainTraditional(fold, checkpoint);

export const apply = (
  { model, photos }: { model: experiment.Model; photos: experiment.RawPhoto[] },
  { checkpoint }: Control,
): ReturnType<typeof experiment.applyModel> => experiment.applyModel(model, photos, checkpoint);
