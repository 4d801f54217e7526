import { basename, extname } from 'node:path';
import { itemFormats, type ItemFormat, type Written } from '../../../../shared/api/exports.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Figure, Table } from '../../../../shared/figure.ts';
import { withFileNotes, withProvenance } from '../../../../shared/provenance.ts';
import { writeFolder, writeOut } from '../../../export/write.ts';
import type { Job } from '../../core/job.ts';
import type { Context } from '../../core/stage.ts';
import { portable, provenanceNow } from '../provenance/trace.ts';

/** One that names no result, such as an import's report, shows the workspace as it is now. */
function leaving({ workspace }: Context, given: Figure | Table): Figure | Table {
  const item = withProvenance(given, provenanceNow(workspace, 'exports.item', {}));
  return withFileNotes({ ...item, provenance: item.provenance?.map(portable) });
}

/** In the format that the file's extension names. */
async function contentOf(
  context: Context,
  item: Figure | Table,
  file: string,
  wide: boolean,
): Promise<string | Uint8Array> {
  const format = extname(file).slice(1).toLowerCase() as ItemFormat;
  if (!Object.hasOwn(itemFormats, format))
    throw new UserError(`The name "${file}" should end in one of .${Object.keys(itemFormats).join(', .')}.`);
  return context.work('exports', 'renderItem', {
    item: leaving(context, item),
    format,
    wide,
  });
}

export const writeItem = async (
  context: Context,
  item: Figure | Table,
  file: string,
  wide = false,
): Promise<string> => writeOut(file, await contentOf(context, item, file, wide));

/**
 * Writes them and the `others`, all or none. One that cannot be drawn, such as a PDF in a script that the fonts lack,
 * is reported and costs no other.
 */
export async function writeItems(
  job: Job,
  wanted: { item: Figure | Table; file: string }[],
  wide = false,
  others: [file: string, content: string][] = [],
): Promise<Required<Written>> {
  let done = 0;
  const outcomes = await Promise.all(
    wanted.map(async ({ item, file }) => {
      const content = await contentOf(job, item, file, wide).catch((error: unknown) => {
        if (error instanceof UserError && !job.signal.aborted) return error;
        throw error;
      });
      job.progress('Writing figures and tables', ++done / wanted.length);
      return content instanceof UserError
        ? { skipped: `${basename(file)} was not written. ${content.message}` }
        : { drawn: [[file, content] as const] };
    }),
  );
  return {
    files: await writeFolder('', [...others, ...outcomes.flatMap(({ drawn }) => drawn ?? [])]),
    skipped: outcomes.flatMap(({ skipped }) => skipped ?? []),
  };
}
