import type { SpotImportReport } from '../../../../shared/api/travelogues.ts';
import type { Control } from '../../core/control.ts';
import type { SpotImportRequest } from './import-spot.ts';

export { outlineTravelogues } from './outlines.ts';

/** Its parsers are loaded only when needed, so that mining starts quickly. */
export const importSpot = async (request: SpotImportRequest, control: Control): Promise<SpotImportReport> =>
  (await import('./import-spot.ts')).importSpot(request, control);
