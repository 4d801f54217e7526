// One row of a table, read by field.
import { UserError } from '../../../shared/errors.ts';
import { orderShownBy, parseTime, type DateOrder } from './dates.ts';
import { ITEM_END } from './grid.ts';
import { parseDegrees, parseNumber, type DecimalMark } from './numbers.ts';

/** A fault in one row. Catch it to reject the row and go on; uncaught, it is a message that names the line. */
export class RowError extends UserError {
  readonly reason: string;

  constructor(file: string, line: number, reason: string) {
    super(`${file}, line ${line}: ${reason}.`);
    this.reason = reason;
  }
}

/** What the rows of one table share. */
export interface Layout<Field extends string> {
  name: string;
  header: string[];
  /** Each field's column, or -1. */
  columns: Record<Field, number>;
  /** The cells of its first rows. */
  sample: string[][];
  decimalMark(): DecimalMark | undefined;
  dateOrder?: DateOrder;
}

const MISSING = /^(n\/?a|nan|nat|null|none|\\n|#n\/a|[-–—?]|无|0000[-:]00[-:]00.*)$/i;

/** How people and programs write that a value is missing. */
export const isMissing = (text: string): boolean => MISSING.test(text);

/** What R, databases and spreadsheets write in an empty cell. Letter case tells them from a person or a town named Nan. */
const PLACEHOLDERS = new Set(['NA', 'N/A', '#N/A', 'NULL', 'NaN', '\\N']);

export const quoted = (text: string): string => `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;

export class Row<Field extends string> {
  readonly line: number;
  /** Every cell, in the header's order. */
  readonly cells: string[];
  /** In JSON, XML and Parquet, the record as the file has it. */
  readonly record: unknown;
  readonly #layout: Layout<Field>;
  readonly #fault?: string;

  /** Reading any field of a row with a fault fails. */
  constructor(layout: Layout<Field>, line: number, cells: string[], record?: unknown, fault?: string) {
    this.record = record;
    this.#fault = fault;
    this.#layout = layout;
    this.line = line;
    this.cells = cells;
  }

  get layout(): Layout<Field> {
    return this.#layout;
  }

  get isSound(): boolean {
    return !this.#fault;
  }

  /** Trimmed, and '' where the cell or the column is missing. */
  text(field: Field): string {
    const cell = this.#cell(field);
    return this.record !== undefined && cell.endsWith(ITEM_END)
      ? cell.slice(0, -1).replaceAll(ITEM_END, ', ')
      : cell;
  }

  /** As `text`, but also '' where a program wrote that there is no value. Formats of records have a null for that. */
  value(field: Field): string {
    const text = this.text(field);
    return text.length <= 4 && this.record === undefined && PLACEHOLDERS.has(text) ? '' : text;
  }

  /** The items of a cell that the file itself gives as a list, as JSON and Parquet can. */
  list(field: Field): string[] | undefined {
    const cell = this.record === undefined ? '' : this.#cell(field);
    return cell.endsWith(ITEM_END) ? cell.slice(0, -1).split(ITEM_END) : undefined;
  }

  number(field: Field): number | undefined {
    return this.#numberIn(this.text(field), field);
  }

  /** The number in a column that is not one of the fields. */
  numberAt(column: number): number | undefined {
    return this.#numberIn(this.cells[column]?.trim() ?? '', this.#layout.header[column]);
  }

  /** A latitude or longitude. */
  degrees(field: Field): number | undefined {
    const text = this.text(field);
    return text ? this.#checked(parseDegrees(text), text, field, 'a coordinate') : undefined;
  }

  /** Seconds since 1970. */
  time(field: Field): number | undefined {
    const text = this.text(field);
    if (!text) return undefined;
    const { name, dateOrder } = this.#layout;
    const shown = dateOrder ?? orderShownBy(text);
    if (shown !== 'either') return this.#checked(parseTime(text, shown), text, field, 'a date');
    throw new UserError(
      `${name}, line ${this.line}: ${quoted(text)} may have the day or the month first. Give the date order, or write dates as 2011-03-25.`,
    );
  }

  fail(reason: string): never {
    throw new RowError(this.#layout.name, this.line, reason);
  }

  #cell(field: Field): string {
    if (this.#fault) this.fail(this.#fault);
    const column = this.#layout.columns[field];
    return column < 0 || column >= this.cells.length ? '' : this.cells[column].trim();
  }

  #numberIn(text: string, field: string): number | undefined {
    if (!text) return undefined;
    if (/^-?(\d+|0\.\d+)$/.test(text)) return Number(text);
    const [dot, comma] = [parseNumber(text, '.'), parseNumber(text, ',')];
    if (Number.isNaN(dot) || Number.isNaN(comma) || dot === comma)
      return this.#checked(Number.isNaN(dot) ? comma : dot, text, field, 'a number');
    const mark = this.#layout.decimalMark();
    if (!mark && text.includes(',')) this.fail(`${field} ${quoted(text)} may be ${dot} or ${comma}`);
    return mark === ',' ? comma : dot;
  }

  #checked(value: number, text: string, field: string, kind: string): number | undefined {
    if (Number.isFinite(value)) return value;
    return isMissing(text) ? undefined : this.fail(`${field} ${quoted(text)} is not ${kind}`);
  }
}
