// Reads a TREC run file, whose lines are: query, Q0, item, rank, score, the run's name.
import { UserError } from '../../shared/errors.ts';
import { rememberImported } from '../workspace/chosen-paths.ts';
import { megabytes } from './table/limits.ts';
import { textSource } from './table/source.ts';
import { textOf } from './table/text.ts';

const MOST_CHARACTERS = 2 ** 28;
const MOST_RUNS = 8;

export interface TrecRun {
  name: string;
  /** Each query's items, best first. */
  lists: Map<string, string[]>;
}

interface Line {
  query: string;
  item: string;
  rank: number;
  score: number;
  name: string;
}

/** Spreadsheets save such a file with tabs, semicolons or commas, and perhaps with quotes and decimal commas. */
function parseLine(text: string): Line | undefined {
  const bare = text.replaceAll('"', '').trim();
  const fields = bare.split(/[\t;]/.test(bare) || !/^[^\s,]+,/.test(bare) ? /[\s;]+/ : /\s*,\s*/);
  const [query, , item, ...rest] = fields;
  const [rank, score] = rest.slice(0, 2).map((number) => Number(number.replace(',', '.') || NaN));
  const name = rest.slice(2).join(' ');
  return name && Number.isFinite(rank) && Number.isFinite(score)
    ? { query, item, rank, score, name }
    : undefined;
}

async function readLines(path: string, encoding?: string): Promise<Line[]> {
  const source = textSource(path, encoding);
  rememberImported([path]);
  const tooLarge = new UserError(
    `${source.name} is past the limit of ${megabytes(MOST_CHARACTERS)} for a run.`,
  );
  if (source.size > MOST_CHARACTERS) throw tooLarge;
  let text = '';
  for await (const piece of textOf(source)) if ((text += piece).length > MOST_CHARACTERS) throw tooLarge;
  const lines: Line[] = [];
  for (const [at, each] of text.split('\n').entries()) {
    const line = parseLine(each);
    const isHeading = lines.length === 0 && at < 5 && !each.includes('/');
    if (line) lines.push(line);
    else if (/^[^#]*[^\s,;"#]/.test(each) && !isHeading)
      throw new UserError(`Line ${at + 1} of ${source.name} should read: query Q0 POI rank score name.`);
  }
  if (lines.length === 0)
    throw new UserError(`${source.name} has no line that reads: query Q0 POI rank score name.`);
  return lines;
}

/** Of lines in order of falling score: whether ranks say the opposite throughout, as where scores are distances. */
function isBackwards(lists: Line[][]): boolean {
  const ordered = lists.filter((list) => list.length > 1);
  return (
    ordered.length > 0 &&
    ordered.every(
      (list) =>
        list[0].rank > list.at(-1)!.rank &&
        list.every(
          (line, at) => at === 0 || line.score === list[at - 1].score || line.rank < list[at - 1].rank,
        ),
    )
  );
}

/** Lists go by falling score, as in trec_eval, and ties by rank. */
export async function readTrecRuns({
  file: path,
  encoding,
}: {
  file: string;
  encoding?: string;
}): Promise<TrecRun[]> {
  const byName = Map.groupBy(await readLines(path, encoding), ({ name }) => name);
  if (byName.size > MOST_RUNS)
    throw new UserError(`The last column names ${byName.size} runs, and the limit is ${MOST_RUNS} a file.`);
  return [...byName].map(([name, lines]) => {
    const lists = new Map<string, string[]>();
    const byQuery = Map.groupBy(lines, (line) => line.query);
    for (const own of byQuery.values()) own.sort((a, b) => b.score - a.score || a.rank - b.rank);
    if (isBackwards([...byQuery.values()]))
      throw new UserError(
        `In the run "${name}", scores rise down every list. The best POI needs the highest score: negate them.`,
      );
    for (const [query, own] of byQuery) {
      const items = own.map(({ item }) => item);
      if (new Set(items).size < items.length)
        throw new UserError(`The run "${name}" lists a POI twice for the query ${query}.`);
      lists.set(query, items);
    }
    return { name, lists };
  });
}
