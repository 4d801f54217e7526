// Ids are text. Spreadsheets and data frames dress them as numbers, and sometimes lose their digits.
import { UserError } from '../../shared/errors.ts';
import type { Layout, Row } from './table/row.ts';

const DRESSED = /^\d+[.,\s]\d|^\dE\+\d+$|^="/i;
const GROUPED = /^[1-9]\d{0,2}([.,\s])\d{3}(\1\d{3})*$/;
const ZERO_DECIMALS = /^(\d+)[.,]0+$/;

/** The number format that a column of ids has been given. With 'none', 1.234 and 1234 are two ids. */
type Dress = 'grouped' | 'decimals' | 'none';

const dresses = new WeakMap<object, Record<string, Dress>>();

/** A format covers a whole column, so the first rows must all fit it. */
function dressOf<Field extends string>(layout: Layout<Field>, field: Field): Dress {
  const numbers = layout.sample
    .map((cells) => cells[layout.columns[field]]?.trim() ?? '')
    .filter((text) => /^\d[\d.,\s]*$/.test(text));
  if (numbers.some((text) => ZERO_DECIMALS.test(text) && !GROUPED.test(text)))
    return numbers.every((text) => /^\d+([.,]0+)?$/.test(text)) ? 'decimals' : 'none';
  const mayBeFraction = (text: string): boolean => text.replaceAll(/\d/g, '') === layout.decimalMark();
  const fits = (text: string): boolean => /^\d{1,3}$/.test(text) || GROUPED.test(text);
  const dressed = numbers.filter((text) => DRESSED.test(text));
  if (numbers.every(fits) && !(dressed.length > 0 && dressed.every(mayBeFraction))) return 'grouped';
  return dressed.every((text) => ZERO_DECIMALS.test(text)) ? 'decimals' : 'none';
}

export const roundedId = (file: string, line: number, field: string, text: string): UserError =>
  new UserError(
    `${file}, line ${line}: a spreadsheet has rounded the ${field} ${text}, so different ones look alike. ` +
      `Save the original with that column as text${field === 'id' ? ', or map the id to no column' : ''}.`,
  );

export function idIn<Field extends string>(row: Row<Field>, field: Field, file: string): string {
  const text = row.value(field);
  if (row.list(field)?.[1] !== undefined) row.fail(`it has a list where one ${field} is expected`);
  if (!DRESSED.test(text)) return text;
  const [, lead, fraction = '', exponent] = /^(\d)(?:[.,](\d+))?E\+?(\d+)$/i.exec(text) ?? [];
  if (lead && fraction.length < Number(exponent)) throw roundedId(file, row.line, field, text);
  if (lead) return lead + fraction.slice(0, Number(exponent));
  if (text.startsWith('=')) return /^="(.*)"$/.exec(text)?.[1] ?? text;
  const { layout } = row;
  if (!dresses.has(layout)) dresses.set(layout, {});
  const dress = (dresses.get(layout)![field] ??= dressOf(layout, field));
  if (dress === 'grouped' && GROUPED.test(text)) return text.replaceAll(/\D/g, '');
  return dress === 'none' ? text : (ZERO_DECIMALS.exec(text)?.[1] ?? text);
}
