import { extname } from 'node:path';
import { itemFormats, type ItemFormat } from '../../../shared/api/exports.ts';
import { UserError } from '../../../shared/errors.ts';
import { SYNTHETIC_NOTE, type Figure, type Table } from '../../../shared/figure.ts';
import { writeOut } from '../../export/write.ts';
import { isSynthetic } from '../../workspace/settings.ts';
import type { Context } from '../job.ts';

/** Whatever leaves a synthetic workspace says so, unless it does not rest on the workspace's data. */
export function labelled<Item extends Figure | Table>({ workspace }: Context, item: Item): Item {
  if (!isSynthetic(workspace) || 'standalone' in item || item.notes.includes(SYNTHETIC_NOTE)) return item;
  return { ...item, notes: [...item.notes, SYNTHETIC_NOTE] };
}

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
    await context.work('exports', 'renderItem', { item: labelled(context, item), format, wide }),
  );
}
