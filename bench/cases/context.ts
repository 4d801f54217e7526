// How well context is read from text alone, against the fields of the Beijing travelogues: from the whole text,
// and from its prose, without the lines in which the site prints those fields.
import { readTable } from '../../src/main/import/table/table.ts';
import { factsFromText, type Facts } from '../../src/main/import/travelogues/context-text.ts';
import { companionsIn } from '../../src/main/import/travelogues/context-values.ts';
import { meanInterval } from '../../src/main/methods/evaluate/statistics.ts';
import { data, timed, type Result } from '../harness.ts';

export default async function (): Promise<Result> {
  const { rows } = await readTable(data('beijing', 'travelogues.jsonl.gz'), {
    text: [],
    month: [],
    companions: [],
  });
  const truths: Facts[] = rows.map((row) => ({
    month: row.number('month'),
    companions: companionsIn(row.text('companions')),
  }));
  const texts = rows.map((row) => row.text('text'));
  const whole = await timed(() => texts.map((text) => factsFromText(text, {})));
  const prose = texts.map((text) => factsFromText(text.replaceAll(/^(和谁|时间|发表于).*$/gm, ''), {}));

  const score = (found: Facts[], fact: keyof Facts): object => {
    const known = [...rows.keys()].filter((row) => truths[row][fact]);
    const answered = known.filter((row) => found[row][fact]);
    const right = meanInterval(answered.map((row) => Number(found[row][fact] === truths[row][fact])));
    return { known: known.length, answered: answered.length, right };
  };
  const scores = (found: Facts[]): object => ({
    month: score(found, 'month'),
    companions: score(found, 'companions'),
  });
  return { timings: { cicerone: whole.seconds }, whole: scores(whole.value), prose: scores(prose) };
}
