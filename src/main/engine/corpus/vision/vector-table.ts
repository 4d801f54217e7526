// Reads a table of feature vectors: a photo id, and either numeric columns or one column of lists.
import { UserError } from '../../../../shared/errors.ts';
import { parseNumber } from '../../../import/table/numbers.ts';
import type { Row } from '../../../import/table/row.ts';
import type { Source } from '../../../import/table/source.ts';
import { openTable } from '../../../import/table/table.ts';
import type { VectorTable } from '../../../workspace/imported-vectors.ts';
import type { Control } from '../../core/control.ts';

// The other fields are named so that their numbers are never taken for features: a class number would leak.
const COLUMNS = {
  id: ['photo id', 'image id', 'id', 'photo', 'image'],
  vector: ['embedding', 'features', 'descriptor'],
  label: ['class', 'category', 'landmark', 'attraction', 'target'],
  user: ['user id', 'owner', 'author'],
  lat: ['latitude'],
  lon: ['longitude', 'lng'],
  index: ['unnamed: 0', 'row'],
};
type VectorRow = Row<keyof typeof COLUMNS>;

const isNumber = (cell = ''): boolean =>
  [parseNumber(cell.trim(), '.'), parseNumber(cell.trim(), ',')].some(Number.isFinite);

const listIn = (row: VectorRow): number[] =>
  (row.list('vector') ?? row.text('vector').match(/[^\s,;[\]()]+/g) ?? []).map(Number);

export async function readVectorTable(file: string | Source, control: Control): Promise<VectorTable> {
  const table = await openTable(file, COLUMNS, { required: ['id'] });
  const { name, header, sample } = table;
  const named = Object.values(table.columns);
  const numeric = [...header.keys()].filter(
    (column) =>
      header[column] !== '' &&
      !named.includes(column) &&
      sample.slice(0, 20).filter((row) => isNumber(row.cells[column])).length * 2 >=
        Math.min(sample.length, 20),
  );
  const valuesIn = table.has('vector')
    ? listIn
    : (row: VectorRow) => numeric.map((column) => row.numberAt(column) ?? NaN);

  const vectors = new Map<string, Float32Array>();
  let width = 0;
  for await (const rows of table.batches) {
    control.checkpoint(0);
    for (const row of rows) {
      const values = Float32Array.from(valuesIn(row));
      width ||= values.length;
      if (!row.text('id')) row.fail('the photo id is missing');
      if (/^\d[.,]\d+e\+\d+$/i.test(row.text('id')))
        row.fail(`a spreadsheet has rounded the id to ${row.text('id')}`);
      if (values.length !== width) row.fail(`it has ${values.length} values, and the first row has ${width}`);
      if (!values.every(Number.isFinite)) row.fail('a value is missing or is not a number');
      if (!vectors.has(row.text('id'))) vectors.set(row.text('id'), values);
    }
  }
  if (width === 0) throw new UserError(`${name} has no numbers beside its photo ids.`);
  const values = new Float32Array(vectors.size * width);
  [...vectors.values()].forEach((vector, row) => values.set(vector, row * width));
  return { name, width, ids: [...vectors.keys()], values };
}
