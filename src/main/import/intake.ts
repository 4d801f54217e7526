// What the writing steps of one import share, and how they store rows.
import { valueAt } from '../workspace/photo-block.ts';
import type { ImportWriter } from '../workspace/write-photos.ts';
import { roundedId } from './ids.ts';
import type { Account, Ledger } from './ledger.ts';
import { NO_CITY, type Reading, type RowsRead } from './rows.ts';

export interface Intake extends Reading {
  writer: ImportWriter;
  ledger: Ledger;
  /** By row, the photos whose tags are to be checked once their city has been found. */
  unchecked: Map<number, { account: Account; line: number | null; file?: string }>;
  progress(label: string): void;
}

/** Saved again, 1.23457E+10 becomes 12345700000. */
const isRound = (id: unknown): boolean => /^\d{6,}000$/.test(String(id));

/** `file` names the one image that the rows come from. */
export function store(
  { writer, unchecked, request }: Intake,
  account: Account,
  { block, lines, notes, encoding }: RowsRead,
  file?: string,
): void {
  account.counts.encoding = encoding;
  for (const [kind, line, reason] of notes) account[kind](line, reason);
  const idAt = (at: number): string => valueAt(block.columns.source_id, at) as string;
  const areRound = (): boolean => 2 * [...lines.keys()].map(idAt).filter(isRound).length > lines.length;
  const kind = account.counts.format.startsWith('Visit log') ? 'visit' : 'photo';
  writer.addPhotos(block).forEach((added, at) => {
    const line = lines[at];
    if (added === 'same') return account.duplicate(line, `the same ${kind} is there already`, file);
    const reusesId = typeof added !== 'number';
    if (reusesId && line && isRound(idAt(at)) && areRound())
      throw roundedId(account.counts.file, line, 'id', idAt(at));
    if (added === 'differs')
      return account.duplicate(
        line,
        `a ${kind} with its id and user is there already, with other values`,
        file,
      );
    if (reusesId) account.remark(line, 'a different photo or visit has the same id and user', file);
    account.counts.imported++;
    if (request.namedInTags && valueAt(block.cities, at) === NO_CITY)
      unchecked.set(reusesId ? added.twinRow : added, { account, line, file });
  });
}
