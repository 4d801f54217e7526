// Accounts for every row of an import: counts by file, and a note for each run of lines not taken as they were.
import type { FileReport, ImportCounts, ImportNote } from '../../shared/api/imports.ts';

type Outcome = ImportNote['outcome'];

export class Account {
  readonly counts: FileReport;
  firstRejection?: ImportNote;
  readonly #write: (note: ImportNote) => void;
  /** The last run of each outcome, which the next line may extend. */
  readonly #open = new Map<Outcome, ImportNote>();

  constructor(file: string, format: string, write: (note: ImportNote) => void) {
    this.counts = { file, format, imported: 0, pois: 0, details: 0, duplicates: 0, rejected: 0 };
    this.#write = write;
  }

  reject(line: number | null, reason: string, file?: string): void {
    this.counts.rejected++;
    this.#note('rejected', line, reason, file);
    this.firstRejection ??= this.#open.get('rejected');
  }

  duplicate(line: number | null, reason: string, file?: string): void {
    this.counts.duplicates++;
    this.#note('duplicate', line, reason, file);
  }

  /** For a file whose details turn out to add nothing. */
  detailsAreDuplicates(reason: string): void {
    const { file, details: rows } = this.counts;
    if (rows > 0) this.#write({ file, line: null, rows, outcome: 'duplicate', reason });
    this.counts.duplicates += rows;
    this.counts.details = 0;
  }

  /** Something to know about a row that is imported, or about the whole file. */
  remark(line: number | null, reason: string, file?: string): void {
    this.#note('imported', line, reason, file);
  }

  /** A line that is no row, such as a title. */
  skip(line: number | null, reason: string): void {
    this.#note('skipped', line, reason);
  }

  close(): void {
    this.#open.forEach((note) => this.#write(note));
    this.#open.clear();
  }

  #note(outcome: Outcome, line: number | null, reason: string, file = this.counts.file): void {
    const last = this.#open.get(outcome);
    if (last?.line && last.line + last.rows === line && last.reason === reason) return void last.rows++;
    if (last) this.#write(last);
    this.#open.set(outcome, {
      file,
      line,
      rows: line === null && outcome === 'imported' && file === this.counts.file ? 0 : 1,
      outcome,
      reason,
    });
  }
}

export class Ledger {
  readonly accounts: Account[] = [];
  firstSkipped?: string;
  readonly #write: (note: ImportNote) => void;

  constructor(write: (note: ImportNote) => void) {
    this.#write = write;
  }

  open(file: string, format: string): Account {
    this.accounts.push(new Account(file, format, this.#write));
    return this.accounts.at(-1)!;
  }

  skip(file: string, reason: string): void {
    this.firstSkipped ??= `${file}: ${reason}`;
    this.#write({ file, line: null, rows: 0, outcome: 'skipped', reason });
  }

  /** Writes the last notes. Gives the counts, in all and by file. */
  close(): ImportCounts & { files: FileReport[] } {
    for (const account of this.accounts) account.close();
    const [imported, pois, duplicates, rejected] = (
      ['imported', 'pois', 'duplicates', 'rejected'] as const
    ).map((count) => this.total(count));
    return { imported, pois, duplicates, rejected, files: this.accounts.map(({ counts }) => counts) };
  }

  total(count: 'imported' | 'pois' | 'details' | 'duplicates' | 'rejected'): number {
    return this.accounts.reduce((total, { counts }) => total + counts[count], 0);
  }
}
