import type { z } from 'zod';
import type { exportsCalls } from '../../../../shared/api/exports.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { fileNotes } from '../../../../shared/provenance.ts';
import type { Context } from '../../core/stage.ts';
import { portable, provenanceNow } from '../provenance/trace.ts';

export type DataRequest = z.output<(typeof exportsCalls)['exports.data']['input']>;

/** Where exported data came from. */
export const provenanceNotes = ({ workspace }: Context, params: Params): string[] =>
  fileNotes(portable(provenanceNow(workspace, 'exports.data', { params })));
