import type { matchingCalls } from '../../../../shared/api/matching.ts';
import { findModel, listModels, removeModel, restoreModel } from '../../../workspace/matching-models.ts';
import { findSpot } from '../../../workspace/spots.ts';
import type { Handlers } from '../../core/job.ts';
import { confusedPhotos, evaluate } from './evaluation.ts';
import { correct, listLabels } from './labels.ts';
import { labelTravelogues, trainModel } from './model.ts';

export const handlers: Handlers<typeof matchingCalls> = {
  'matching.evaluate': (request, job) => evaluate(job, request),
  'matching.confused': (request, job) => confusedPhotos(job, request),
  'matching.train': (request, job) => trainModel(job, request),
  'matching.models': ({ spot }, { workspace }) => listModels(workspace, findSpot(workspace, spot)),
  'matching.removeModel'({ spot, model }, { workspace }) {
    const found = findSpot(workspace, spot);
    removeModel(workspace, found, findModel(workspace, found, model));
    return null;
  },
  'matching.restoreModel'({ spot }, { workspace }) {
    restoreModel(workspace, findSpot(workspace, spot));
    return null;
  },
  'matching.label': (request, job) => labelTravelogues(job, request),
  'matching.labels': (request, job) => listLabels(job, request),
  'matching.correct': (request, job) => correct(job, request),
};
