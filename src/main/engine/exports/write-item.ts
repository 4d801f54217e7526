import { extname } from 'node:path';
import { itemFormats, type ItemFormat } from '../../../shared/api/exports.ts';
import { UserError } from '../../../shared/errors.ts';
import type { Figure, Table } from '../../../shared/figure.ts';
import { writeOut } from '../../export/write.ts';
import type { Context } from '../job.ts';
import { dataNotes, withNotes } from './data-notes.ts';

/** In the format that the file's extension names. */
export async function writeItem(
  context: Context,
  item: Figure | Table,
  file: string,
  wide = false,
): Promise<string> {
  const format = extname(file).slice(1).toLowerCase() as ItemFormat;
  if (!Object.hasOwn(itemFormats, format))
    throw new UserError(`The name "${file}" should end in one of .${Object.keys(itemFormats).join(', .')}.`);
  return writeOut(
    file,
    await context.work('exports', 'renderItem', {
      item: withNotes(item, dataNotes(context.workspace)),
      format,
      wide,
    }),
  );
}
