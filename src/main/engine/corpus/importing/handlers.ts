import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { MessageChannel } from 'node:worker_threads';
import type { Edited, importsCalls } from '../../../../shared/api/imports.ts';
import { UserError } from '../../../../shared/errors.ts';
import { notesTable } from '../../../../shared/figures/imports.ts';
import { listCityEntries } from '../../../workspace/cities.ts';
import { refuseSynthetic, type CorpusEdit } from '../../../workspace/edit-corpus.ts';
import { findImport, listImports, readNotes } from '../../../workspace/imports.ts';
import type { Handlers, Job } from '../../core/job.ts';
import { homeFolder } from '../../core/locations.ts';

async function edit({ workspace, work }: Job<Edited>, change: CorpusEdit): Promise<Edited> {
  refuseSynthetic(workspace);
  return { alsoDeleted: await work('imports', 'editCorpus', { file: workspace.name, edit: change }) };
}

export const handlers: Handlers<typeof importsCalls> = {
  'imports.preview': (request, { work }) => work('imports', 'preview', request),

  async 'imports.run'(request, { engine, workspace, work, progress }) {
    refuseSynthetic(workspace);
    const { port1, port2 } = engine.pool.threads > 1 ? new MessageChannel() : {};
    let label = 'Importing';
    const reading =
      port1 && work('imports', 'readAhead', { request, port: port1 }, { transfer: [port1], isFeeder: true });
    const writing = work(
      'imports',
      'importFiles',
      { file: workspace.name, request, port: port2 },
      {
        transfer: port2 && [port2],
        onReport: (doing) => (label = doing),
        onProgress: (fraction) => progress(label, fraction),
      },
    );
    const [id] = await Promise.all([writing, reading]);
    return findImport(workspace, id);
  },

  'imports.list': (_input, { workspace }) => listImports(workspace),

  'imports.report': ({ id }, { workspace }) => findImport(workspace, id),

  async 'imports.saveReport'({ id, file }, { workspace }) {
    const [{ tableCsv }, { writeOut }] = await Promise.all([
      import('../../../export/csv.ts'),
      import('../../../export/write.ts'),
    ]);
    const totals = findImport(workspace, id).files.map(
      ({ file: name, format, imported, pois, details = 0, duplicates, rejected }) => ({
        file: name,
        line: null,
        rows: imported + pois + details + duplicates + rejected,
        outcome: 'total',
        reason: `${format}: ${imported + pois + details} imported, ${duplicates} duplicate, ${rejected} rejected`,
      }),
    );
    const csv = tableCsv(notesTable([...totals, ...readNotes(workspace, id)]));
    // `import --report *.csv` names one of the user's own tables.
    const existing = await text(createReadStream(file, { end: 200 })).catch(() => '');
    if (existing && !existing.includes(notesTable([]).columns.join()))
      throw new UserError(
        `${file} exists and is not an import’s report, so it is left as it is. Choose another name.`,
      );
    await writeOut(file, csv);
    return null;
  },

  'imports.undo': ({ id }, job) => edit(job, { undo: id }),

  'imports.cities': (_input, { workspace }) => listCityEntries(workspace),

  'imports.renameCity': ({ city, to }, job) => edit(job, { rename: city, to }),

  'imports.mergeCity': ({ city, into }, job) => edit(job, { merge: city, into }),

  'imports.removeCity': ({ city }, job) => edit(job, { remove: city }),

  'imports.upload': async ({ drop, name, offset, base64 }) =>
    (await import('../../../import/uploads.ts')).receiveUpload(
      homeFolder('uploads', drop),
      name,
      offset,
      Buffer.from(base64, 'base64'),
    ),

  async 'imports.discardUploads'({ paths }) {
    (await import('../../../import/uploads.ts')).discardUploads(homeFolder('uploads'), paths);
    return null;
  },
};
