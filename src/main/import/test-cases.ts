// Reads a user's own test cases: a user and a city a row.
import { UserError } from '../../shared/errors.ts';
import { withName, type Named } from '../../shared/names.ts';
import type { Case } from '../methods/evaluate/tasks.ts';
import { Numbering } from '../methods/math/numbering.ts';
import { rememberImported } from '../workspace/chosen-paths.ts';
import { openTable } from './table/table.ts';
import { textSource } from './table/source.ts';

const COLUMNS = { user: ['user id', 'uid', 'owner'], city: ['to', 'target', 'destination'] };

interface Request {
  file: string;
  encoding?: string;
  /** The corpus's, at their numbers. */
  users: string[];
  cities: Named[];
}

export async function readCases({ file, encoding, users, cities }: Request): Promise<Case[]> {
  const table = await openTable(textSource(file, encoding || undefined), COLUMNS, {
    required: ['user', 'city'],
  });
  rememberImported([file]);
  const numbers = new Numbering(users);
  const cases = new Map<string, Case>();
  for await (const rows of table.batches) {
    for (const row of rows) {
      const [id, city] = [row.text('user'), row.text('city')];
      const user = numbers.get(id) ?? row.fail(`the corpus has no user "${id}"`);
      const target = cities.indexOf(withName(cities, city) ?? row.fail(`the corpus has no city "${city}"`));
      cases.set(`${user} ${target}`, { user, target });
    }
  }
  if (cases.size === 0) throw new UserError(`${table.name} has no test cases.`);
  return [...cases.values()];
}
