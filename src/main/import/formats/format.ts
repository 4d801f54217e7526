// What the formats of photo tables have in common.
import type { ImportField } from '../../../shared/import-fields.ts';
import type { Position } from '../../methods/math/geo.ts';
import type { PhotoRecord } from '../../workspace/photo-block.ts';
import type { ColumnMap } from '../table/columns.ts';
import type { Row } from '../table/row.ts';
import type { OpenTable } from '../table/table.ts';

export type ImportRow = Row<ImportField>;
export type ImportTable = OpenTable<ImportField>;

/** How one source of photos differs from a plain table. */
export interface PhotoFormat {
  title: string;
  recognise(header: string[]): boolean;
  /** Columns that their names would not tell. */
  map?: ColumnMap<ImportField>;
  /** Where the files have no header: this one, if the row is theirs. */
  headerFor?(cells: string[]): string[] | undefined;
  /** Turns the position as written into degrees. */
  position?(written: Position | undefined, row: ImportRow): Position | undefined;
  /** Corrects a photo that was read as from a plain table. */
  amend?(photo: PhotoRecord, row: ImportRow, table: ImportTable): void;
  /** How a photo finds its image among those that came with it: by the first of its keys that an image has. */
  image?: {
    ofPhoto(photo: PhotoRecord, table: string): string[];
    ofFile(name: string): string[];
    /** The name of the image that this one is an edited copy of. */
    originalOf?(name: string): string | undefined;
  };
}
