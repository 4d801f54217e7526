import type { importsCalls } from '../../../shared/api/imports.ts';
import { notesTable } from '../../../shared/figures/imports.ts';
import { listCityEntries } from '../../workspace/cities.ts';
import { refuseSynthetic, type CorpusEdit } from '../../workspace/edit-corpus.ts';
import { findImport, listImports, readNotes } from '../../workspace/imports.ts';
import type { Handlers, Job } from '../job.ts';
import { homeFolder } from '../locations.ts';

async function edit({ workspace, work }: Job<null>, change: CorpusEdit): Promise<null> {
  refuseSynthetic(workspace);
  await work('imports', 'editCorpus', { file: workspace.name, edit: change });
  return null;
}

export const handlers: Handlers<typeof importsCalls> = {
  'imports.preview': (request, { work }) => work('imports', 'preview', request),

  async 'imports.run'(request, { workspace, work, progress }) {
    refuseSynthetic(workspace);
    let label = 'Importing';
    const id = await work(
      'imports',
      'importFiles',
      { file: workspace.name, request },
      { onReport: (reading) => (label = reading), onProgress: (fraction) => progress(label, fraction) },
    );
    return findImport(workspace, id);
  },

  'imports.list': (_input, { workspace }) => listImports(workspace),

  'imports.report': ({ id }, { workspace }) => findImport(workspace, id),

  async 'imports.saveReport'({ id, file }, { workspace }) {
    const [{ tableCsv }, { writeOut }] = await Promise.all([
      import('../../export/csv.ts'),
      import('../../export/write.ts'),
    ]);
    const totals = findImport(workspace, id).files.map(
      ({ file: name, format, imported, pois, duplicates, rejected }) => ({
        file: name,
        line: null,
        rows: imported + pois + duplicates + rejected,
        outcome: 'total',
        reason: `${format}: ${imported + pois} imported, ${duplicates} duplicate, ${rejected} rejected`,
      }),
    );
    await writeOut(file, tableCsv(notesTable([...totals, ...readNotes(workspace, id)])));
    return null;
  },

  'imports.undo': ({ id }, job) => edit(job, { undo: id }),

  'imports.cities': (_input, { workspace }) => listCityEntries(workspace),

  'imports.renameCity': ({ city, to }, job) => edit(job, { rename: city, to }),

  'imports.mergeCity': ({ city, into }, job) => edit(job, { merge: city, into }),

  'imports.removeCity': ({ city }, job) => edit(job, { remove: city }),

  'imports.upload': async ({ drop, name, offset, base64 }) =>
    (await import('../../import/uploads.ts')).receiveUpload(
      homeFolder('uploads', drop),
      name,
      offset,
      Buffer.from(base64, 'base64'),
    ),

  async 'imports.discardUploads'({ paths }) {
    (await import('../../import/uploads.ts')).discardUploads(homeFolder('uploads'), paths);
    return null;
  },
};
