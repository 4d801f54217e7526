// CSV and its kin. The separator is the one under which some early line is the best header.
import Papa from 'papaparse';
import { UserError } from '../../../shared/errors.ts';
import { TITLE_ROWS, type Batch, type HeaderScore } from './grid.ts';
import { LIMITS, megabytes } from './limits.ts';
import type { Source } from './source.ts';
import { textOf } from './text.ts';

const SEPARATORS = [',', '\t', ';', '|'];
const SAMPLE = 2 ** 14;

function separatorOf(sample: string, score: HeaderScore): string {
  if (sample.slice(0, SAMPLE).split('\0').length > SAMPLE / 1000) throw new Error('it is not a text file');
  const lines = sample.slice(0, SAMPLE).split('\n', TITLE_ROWS);
  const scores = SEPARATORS.map((separator) =>
    Math.max(...lines.map((line) => (line.includes(separator) ? score(line.split(separator)) : 0))),
  );
  const best = SEPARATORS.filter((_, index) => scores[index] === Math.max(...scores));
  if (best.length === 1) return best[0];
  return Papa.parse(lines.join('\n'), { delimitersToGuess: best, skipEmptyLines: true }).meta.delimiter;
}

function breaksIn(text: string, end = text.length): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

export async function* readDelimited(source: Source, score: HeaderScore): AsyncGenerator<Batch> {
  let separator: string | undefined;
  let pending = '';
  let enough = SAMPLE;
  let line = 1;
  /** The width of the latest rows, and how many in a row have had it. */
  let [width, run] = [0, 0];

  /** Takes the complete rows off `pending`. */
  function take(isLast: boolean): Batch {
    separator ??= separatorOf(pending, score);
    const parser = new Papa.Parser({ delimiter: separator, newline: '\n' });
    const { data: rows, errors, meta } = parser.parse(pending, 0, !isLast) as Papa.ParseResult<string[]>;
    const oneLineEach = breaksIn(pending, meta.cursor) === rows.length;
    const lines = rows.map((cells) => {
      const first = line;
      line += oneLineEach ? 1 : 1 + breaksIn(cells.join(''));
      return first;
    });
    const broken = errors.find((error) => error.row! < rows.length)?.row;
    if (broken !== undefined)
      return takeToStrayQuote({ rows: rows.slice(0, broken), lines: lines.slice(0, broken + 1) });
    const faults = new Map<number, string>();
    rows.forEach(({ length }, at) => {
      // A download that broke off leaves a short last row, with no line end, under many of one width.
      const isCut = isLast && at === rows.length - 1 && !pending.endsWith('\n') && run > 10 && length < width;
      if (isCut && length > 1) faults.set(lines[at], 'the file ends in the middle of it');
      run = length === width ? run + 1 : 1;
      width = length;
    });
    pending = pending.slice(meta.cursor);
    if (pending.length > LIMITS.row)
      throw new UserError(
        `${source.name}, line ${line}: the row is past the limit of ${megabytes(LIMITS.row)}, or a quote is never closed.`,
      );
    // Waiting for twice as much keeps a very long row from being parsed over and over.
    enough = Math.min(2 * pending.length, LIMITS.row);
    return { rows, lines, faults };
  }

  /** A stray quote spoils its own line only. Between tabs it is text, since such files are often written unquoted. */
  function takeToStrayQuote({ rows, lines }: Batch): Batch {
    const stray = lines.at(-1)!;
    const passed = pending.split('\n', stray - lines[0] + 1);
    pending = pending.slice(passed.join('\n').length + 1);
    line = stray + 1;
    enough = 0;
    const faults = new Map(separator === '\t' ? [] : [[stray, 'a quote in it is not closed properly']]);
    return { rows: [...rows, passed.at(-1)!.split(separator!)], lines, faults };
  }

  for await (const text of textOf(source)) {
    pending += text;
    while (pending.length > enough) yield take(false);
  }
  while (pending) yield take(true);
}
