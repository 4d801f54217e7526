// Whose data a result rests on. Whatever leaves the workspace says so.
import { SYNTHETIC_NOTE } from '../../../../shared/figure.ts';
import { describeDatasets } from '../../../import/datasets.ts';
import { listImports } from '../../../workspace/imports.ts';
import { isSynthetic } from '../../../workspace/settings.ts';
import type { Workspace } from '../../../workspace/workspace.ts';

/** The synthetic label, or the credit for each public dataset that was fetched into it. */
export function dataNotes(workspace: Workspace): string[] {
  if (isSynthetic(workspace)) return [SYNTHETIC_NOTE];
  const labels = listImports(workspace).map(({ label }) => label);
  return describeDatasets('')
    .filter(({ credit }) => labels.some((label) => label.includes(credit)))
    .map(({ credit }) => `Data: ${credit}.`);
}
