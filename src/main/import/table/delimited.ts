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
  const lines = sample.slice(0, SAMPLE).split('\n', TITLE_ROWS);
  const scores = SEPARATORS.map((separator) =>
    Math.max(...lines.map((line) => score(line.split(separator)))),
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
    const broken = errors.find((error) => error.row! < rows.length);
    if (broken)
      throw new UserError(
        `${source.name}, line ${lines[broken.row!]}: a quoted field is not closed properly.`,
      );
    pending = pending.slice(meta.cursor);
    if (pending.length > LIMITS.row)
      throw new UserError(
        `${source.name}, line ${line}: the row is past the limit of ${megabytes(LIMITS.row)}.`,
      );
    // Waiting for twice as much keeps a very long row from being parsed over and over.
    enough = Math.min(2 * pending.length, LIMITS.row);
    return { rows, lines };
  }

  for await (const text of textOf(source)) {
    pending += text;
    if (pending.length > enough) yield take(false);
  }
  yield take(true);
}
