// Enters what was read for a spot in the import's ledger, once it is known which items were duplicates.
import { SPOT_FILE_KINDS } from '../../../shared/api/travelogues.ts';
import { ALL_FILES } from '../../workspace/imports.ts';
import type { Ledger } from '../ledger.ts';
import type { SpotFiles } from './read-spot.ts';

export function accountForSpot(
  ledger: Ledger,
  { files, origins, remarks }: SpotFiles,
  duplicates: Set<object>,
): void {
  const byFile = Map.groupBy(origins, ({ report }) => report);
  for (const report of files) {
    const { name, kind, skipped, linesSkipped = [], rejected } = report;
    if (!kind) {
      ledger.skip(name, skipped!);
      continue;
    }
    const account = ledger.open(name, SPOT_FILE_KINDS[kind]);
    account.counts.encoding = report.encoding;
    for (const line of linesSkipped) account.skip(line, 'it lies above the header');
    for (const { line, reason } of rejected) account.reject(line, reason);
    for (const { item, line } of byFile.get(report) ?? []) {
      if (duplicates.has(item)) account.duplicate(line, 'the same is there already');
      else account.counts[kind === 'attractions' ? 'pois' : 'imported']++;
    }
  }
  for (const remark of remarks) ledger.accounts[0].remark(null, remark, ALL_FILES);
}
