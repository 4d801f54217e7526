import type { z } from 'zod';
import type { exportsCalls } from '../../../../shared/api/exports.ts';
import { describeChanges } from '../../../../shared/figures/runs.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import type { Context } from '../../core/stage.ts';
import { APP_VERSION } from '../../core/locations.ts';
import { corpusHash } from '../runs/record.ts';
import { dataNotes } from './data-notes.ts';

export type DataRequest = z.output<(typeof exportsCalls)['exports.data']['input']>;

/** Where exported data came from. */
export const provenanceNotes = ({ workspace }: Context, params: Params): string[] => [
  `Made by Cicerone ${APP_VERSION} from corpus ${corpusHash(workspace)}. Parameters: ${describeChanges(params)}.`,
  ...dataNotes(workspace),
];
