// Whose data a result rests on. Whatever leaves the workspace says so.
import { SYNTHETIC_NOTE, type Figure, type Table } from '../../../../shared/figure.ts';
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

/** A standalone item does not rest on the workspace's data, and stays as it is. */
export const withNotes = <Item extends Figure | Table>(item: Item, notes: string[]): Item =>
  item.standalone ? item : { ...item, notes: [...new Set([...item.notes, ...notes])] };
