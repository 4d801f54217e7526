// The window's frame: finding one's way, and slips of the hand.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { ciceroneJson, newWorkspaceFile } from '../support/engine.ts';
import { townWorkspace } from '../support/town.ts';
import { expect, test } from './fixtures.ts';

const heading = (page) => page.getByRole('heading', { level: 1 });

test('Back, Forward and reload keep the place, and the palette finds views, parts and controls', async ({
  open,
}) => {
  const { page, show } = await open(await townWorkspace());
  const city = page.getByRole('combobox', { name: 'City', exact: true });
  await expect(page.getByRole('navigation', { name: 'Views' }).getByRole('button')).toHaveCount(8);
  await show('Places');
  await city.click();
  await page.getByRole('option', { name: 'Brill' }).click();
  await show('Topics');
  await page.reload();
  await expect(heading(page)).toHaveText('Topics');
  await expect(city).toHaveValue('Brill');
  await page.goBack();
  await expect(heading(page)).toHaveText('Places');
  await expect(city).toHaveValue('Brill');
  await page.goForward();
  await expect(heading(page)).toHaveText('Topics');

  const find = async (words) => {
    await page.keyboard.press('ControlOrMeta+k');
    const field = page.getByRole('dialog').getByLabel('Find');
    await field.fill(words);
    await expect(page.getByRole('dialog').locator('[data-selected]')).toBeVisible();
    await field.press('Enter');
    await expect(field).toBeHidden();
  };
  await find('protocol ch');
  await expect(heading(page)).toHaveText('Protocol check');
  await find('A to B');
  await expect(page.getByRole('radio', { name: 'A to B' })).toBeChecked();
  await find('minPhotos');
  await expect(page.getByLabel('Least photos in a cluster, exact value')).toHaveValue('10');
});

test('a view lists the parameters that move it, and a double click does what one does', async ({ open }) => {
  const workspace = await townWorkspace();
  const { page, show, settled } = await open(workspace);
  const panel = page.getByRole('complementary', { name: 'Parameters' });
  await expect(panel.getByLabel('Task', { exact: true })).toBeVisible();
  await expect(panel.getByRole('button', { name: /Matching|Selection|Routes/ })).toHaveCount(0);
  await expect(panel.getByLabel('Folds, exact value')).toBeHidden();
  await panel.getByLabel('Split', { exact: true }).selectOption('folds');
  await expect(panel.getByLabel('Folds, exact value')).toBeVisible();

  await settled();
  await page.getByRole('button', { name: 'Pin' }).dblclick();
  await expect(page.getByRole('button', { name: 'Unpin' })).toBeVisible();
  await page.getByRole('button', { name: 'Save run' }).dblclick({ delay: 150 });
  await expect(page.getByText(/^Saved as run/)).toBeVisible();
  await show('Runs');
  await settled();
  expect(ciceroneJson('runs', 'list', '--workspace', workspace).runs).toHaveLength(1);
});

test('the demo says what it cannot show, and a reload that ends an import says so', async ({ open }) => {
  // A mirror that never answers keeps the import running.
  const mirror = createServer(() => {});
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
  const { page, pick, show } = await open(undefined, {
    CICERONE_DATASET_MIRROR: `http://127.0.0.1:${mirror.address().port}`,
  });
  await expect(page.getByRole('note')).toContainText('not which method is best');
  await page.getByRole('button', { name: 'Get real data' }).click();
  const download = page.getByRole('contentinfo').getByText(/^Downloading badl/);
  await expect(download).toBeVisible();

  await show('Datasets');
  await pick(newWorkspaceFile(), () => page.getByRole('button', { name: /import Gowalla/ }).click());
  await expect(page.getByLabel('Import progress')).toBeAttached();
  await page.reload();
  await expect(page.getByText('The reload interrupted an import')).toBeVisible();
  mirror.close().closeAllConnections();
});
