import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { datasetsCalls } from '../../../../shared/api/datasets.ts';
import { UserError } from '../../../../shared/errors.ts';
import { WORKSPACE_EXTENSION } from '../../../../shared/messages.ts';
import { describeDatasets, fetchDataset } from '../../../import/datasets.ts';
import { listCities } from '../../../workspace/cities.ts';
import { refuseSynthetic } from '../../../workspace/edit-corpus.ts';
import type { Handlers } from '../../core/job.ts';
import { homeFolder } from '../../core/locations.ts';

export const handlers: Handlers<typeof datasetsCalls> = {
  'datasets.list': () => describeDatasets(homeFolder('datasets')),

  async 'datasets.get'({ name, cities }, { workspace, signal, progress, call }) {
    const folder = homeFolder('datasets');
    const datasets = describeDatasets(folder);
    const dataset = datasets.find((each) => each.name === name);
    if (!dataset)
      throw new UserError(
        `There is no dataset "${name}". The datasets are: ${datasets.map((each) => each.name).join(', ')}.`,
      );
    refuseSynthetic(workspace);
    const paths = await fetchDataset(
      name,
      cities === 'all' ? dataset.cities : (cities ?? dataset.usual),
      folder,
      signal,
      progress,
    );
    const report = await call(
      'imports.run',
      {
        paths,
        label: `${dataset.title} (${dataset.credit})`,
        cityFromFile: dataset.cities.length > 0,
        cityNames: dataset.cityNames,
      },
      { onProgress: ({ label, fraction }) => progress(label, fraction) },
    );
    return { ...report, credit: dataset.credit, terms: dataset.terms, folder: join(folder, name) };
  },

  async 'datasets.open'({ name }, { engine, signal, progress, call }) {
    const file = join(homeFolder('workspaces'), `${name}.${WORKSPACE_EXTENSION}`);
    // The open workspace stays until the other is ready, so a failed download changes nothing on screen.
    const other = engine.another();
    try {
      other.open(file, { create: !existsSync(file) });
      if (listCities(other.workspace).length === 0)
        await other.call(
          'datasets.get',
          { name },
          { signal, onProgress: ({ label, fraction }) => progress(label, fraction) },
        );
    } finally {
      await other.close();
    }
    return call('workspace.open', { file });
  },
};
