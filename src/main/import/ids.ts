// Ids are text. Spreadsheets and data frames dress them as numbers, and sometimes lose their digits.
import { UserError } from '../../shared/errors.ts';
import type { Row } from './table/row.ts';

const DRESSED = /^\d+[.,\s]\d|^\dE\+\d+$|^="/i;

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
  if (/^[1-9]\d{0,2}([.,\s])\d{3}(\1\d{3})*$/.test(text)) return text.replaceAll(/\D/g, '');
  return /^(\d+)[.,]0+$/.exec(text)?.[1] ?? /^="(.*)"$/.exec(text)?.[1] ?? text;
}
