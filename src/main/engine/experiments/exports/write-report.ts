// Writes a reproduction to a folder: one HTML report, and each figure and table in every format.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { formatsOf, type Written } from '../../../../shared/api/exports.ts';
import type { Reproduction } from '../../../../shared/api/reproduce.ts';
import type { Figure, Table } from '../../../../shared/figure.ts';
import { claimsTable } from '../../../../shared/figures/reproduction.ts';
import { withProvenance, type Traced } from '../../../../shared/provenance.ts';
import { reportPage } from '../../../export/report/page.ts';
import type { Job } from '../../core/job.ts';
import { resourceFile } from '../../core/locations.ts';
import { writeItems } from './write-item.ts';

export async function writeReport(
  job: Job,
  reproduction: Traced<Reproduction>,
  folder: string,
): Promise<Written> {
  const named = reproduction.items.flatMap(({ id, shown = [] }) =>
    shown.map((item, at): [string, Figure | Table] => [
      shown.length > 1 ? `${id}-${String.fromCharCode(97 + at)}` : id,
      item,
    ]),
  );
  job.progress('Drawing the report');
  const drawings = new Map<Figure, string>();
  await Promise.all(
    named.map(async ([, item]) => {
      if (!('kind' in item)) return;
      const svg = await job.work('exports', 'renderItem', {
        item,
        format: 'svg',
        wide: true,
        captioned: false,
      });
      drawings.set(item, svg as string);
    }),
  );
  const style = await readFile(resourceFile('report.css'), 'utf8');
  const claims = withProvenance(claimsTable(reproduction), reproduction.provenance);
  const items = named.flatMap(([stem, item]) =>
    formatsOf(item).map((format) => ({ item, file: join(folder, `${stem}.${format}`) })),
  );
  return writeItems(job, [{ item: claims, file: join(folder, 'claims.csv') }, ...items], false, [
    [join(folder, 'report.html'), reportPage(reproduction, drawings, style)],
    [join(folder, 'report.json'), JSON.stringify(reproduction)],
  ]);
}
