import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { csv, fileOf, folderOf, HEADER, importedText, photoRows } from '../import/support.ts';
import { newWorkspaceFile, openEngine } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const rows = photoRows(60);
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('from the demo, files are previewed, corrected and imported into a new workspace, then undone', async ({
  open,
}) => {
  const { page, show, pick } = await open();
  await show('Import');
  const file = fileOf(
    'crawl.csv',
    csv([HEADER.with(1, 'who'), ...rows, rows[0].with(0, '1').with(3, '999')]),
  );
  await pick(file, () => button(page, 'Choose files…').click());
  await expect(page.getByText('crawl.csv has no column for user')).toBeVisible();
  await page.getByLabel('who', { exact: true }).selectOption('User');
  await expect(page.getByRole('group', { name: 'crawl.csv as it is read' })).toContainText(rows[0][1]);
  await expectAccessible(page);

  await pick(newWorkspaceFile(), () => button(page, 'Import into a new workspace…').click());
  await expect(page.getByText('Imported 60 photos (60 with a position) in 2 cities')).toBeVisible();
  await expect(page.getByText('longitude 999 is out of range')).toBeVisible();
  await expectAccessible(page);
  const report = join(scratchFolder(), 'report.csv');
  await pick(report, () => button(page, 'Save the report…').click());
  await expect(page.getByText(`Saved ${report}`)).toBeVisible();
  expect(readFileSync(report, 'utf8')).toContain('crawl.csv,62,1,rejected');

  await button(page, 'Rename Paris').click();
  await page.getByLabel('New name').fill('<b>Lutetia');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Rename <b>Lutetia')).toBeVisible();
  await button(page, 'Merge London').click();
  await page.getByLabel('Move all of London into').selectOption('<b>Lutetia');
  await button(page, 'Merge').click();
  await expect(page.getByRole('row', { name: /^<b>Lutetia 60/ })).toBeVisible();
  await button(page, 'Undo crawl.csv').click();
  await button(page, 'Undo the import').click();
  await expect(page.getByText('Drop files or folders anywhere in this window')).toBeVisible();
});

test('a folder dropped on any view is imported, and swapped columns are put right', async ({ open }) => {
  const engine = openEngine();
  const workspace = engine.workspace.name;
  await engine.close();
  const { page } = await open(workspace);
  const file = fileOf(
    'dropped.csv',
    csv([HEADER, ...rows.map((row) => row.with(2, row[3]).with(3, row[2]))]),
  );
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(file, '..')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devtools.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
  await button(page, 'Swap them').click();
  await button(page, 'Import these files').click();
  await expect(page.getByText('Imported 60 photos')).toBeVisible();
});

test('each file has its own header and columns, and check-ins open with their threshold', async ({
  open,
}) => {
  const { page, show, pick } = await open();
  await show('Import');
  const folder = folderOf({
    'a.csv': 'wer,poi,lat,lon\nann,1,48.85,2.29',
    'b.csv': 'user,poi,lat,lon\nname,place,north,east\nqui,poi,lat,lon\nbob,2,48.86,2.3',
  });
  await pick(folder, () => button(page, 'Choose a folder…').click());
  const panelOf = (name) => page.locator('section').filter({ hasText: name }).last();
  await panelOf('/b.csv').getByLabel('Header').selectOption('3');
  await page.getByLabel('qui', { exact: true }).selectOption('User');
  await expect(page.getByRole('group', { name: /b.csv as it is read/ })).toContainText('bob');
  await page.getByLabel('wer', { exact: true }).selectOption('User');
  await expect(page.getByRole('group', { name: /a.csv as it is read/ })).toContainText('ann');
  await pick(newWorkspaceFile(), () => button(page, 'Import into a new workspace…').click());
  await expect(page.getByText('Imported 2 visits')).toBeVisible();
  await expect(page.getByText('it lies above the header')).toBeVisible();

  await show('Corpus');
  await expect(page.getByText('3 or more visits in each')).toBeVisible();
  await page.getByLabel('Least visits in each city, exact value').fill('6');
  await page.keyboard.press('Enter');
  await expect(page.getByText('6 or more visits in each')).toBeVisible();
  await page.reload();
  await expect(page.getByText('6 or more visits in each')).toBeVisible();
  await expect(page.locator('[data-command]')).toHaveAttribute('data-command', /userPhotos=6/);
});

test('a log without positions lists its most visited POI first, and says why it has no map or day plan', async ({
  open,
}) => {
  const { page, show } = await open(
    (await importedText('user,poi,city\nann,1,Reno\nbob,2,Reno\ncyd,2,Reno')).file,
  );
  await show('Places');
  await expect(page.getByText('so there is no map')).toBeVisible();
  await expect(page.locator('.choice-row')).toHaveText([/2\s*2$/, /1\s*1$/]);
  await show('Trip');
  await expect(page.getByText('no way between them can be planned')).toBeVisible();
});
