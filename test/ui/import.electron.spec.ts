import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename } from 'node:path';
import { csv, fileOf, HEADER, photoRows } from '../import/support.ts';
import { dataPath, noData } from '../support/data.ts';
import { newWorkspaceFile } from '../support/engine.ts';
import { expect, test } from './fixtures.ts';

test('a dataset goes into a new workspace, and a dropped file joins it by its path', async ({ open }) => {
  test.skip(noData, 'The public data sets are absent.');
  const server = createServer(({ url }, response) =>
    response.end(readFileSync(dataPath('trajectories', basename(url)))),
  );
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const { page, show, pick } = await open(undefined, {
    CICERONE_DATASET_MIRROR: `http://127.0.0.1:${server.address().port}`,
  });
  await show('Datasets');
  const trajectories = page.locator('section', { hasText: 'Chen, Ong and Xie' });
  await trajectories.getByLabel('Toro').uncheck();
  await pick(newWorkspaceFile(), () => trajectories.getByRole('button', { name: 'import 4 cities' }).click());
  await expect(
    page.getByText('Imported 19,220 visits (19,220 with a position) in 4 cities and 170 POIs'),
  ).toBeVisible();
  server.close();

  const devtools = await page.context().newCDPSession(page);
  const data = {
    items: [],
    files: [fileOf('dropped.csv', csv([HEADER, ...photoRows(60)]))],
    dragOperationsMask: 1,
  };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devtools.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
  await page.getByRole('button', { name: 'Import these files' }).click();
  await expect(page.getByText('Imported 60 photos')).toBeVisible();
});
