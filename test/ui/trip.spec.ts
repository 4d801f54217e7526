import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { scratchFolder } from '../support/scratch.ts';
import { townWorkspace } from '../support/town.ts';
import { harbourPhotos } from '../trip/harbour.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test('a traveller plans a day, changes it on the way and takes it along', async ({ open }) => {
  const { page, show, pick, settled } = await open(await townWorkspace(harbourPhotos()), {
    CICERONE_MODELS: scratchFolder(),
  });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const stops = page.getByRole('list', { name: 'Stops' }).getByRole('heading');
  await show('Trip');
  await page.getByLabel('Hours').fill('2');
  await expect(stops).toHaveCount(4);
  await expect(page.getByRole('img', { name: /^Old Mill, photo/ })).toHaveCount(3);

  await page.getByRole('combobox', { name: 'Companions' }).click();
  await page.getByRole('option', { name: 'With children' }).click();
  await expect(page.getByText(/of its visitors came with children/)).toBeVisible();
  await button('Drop Town Hall').click();
  await expect(stops.getByText('Town Hall')).toBeHidden();
  await expect(page.getByText(/Removed: .*Town Hall/)).toBeVisible();
  await page.getByLabel('Tick off Zoo').check();
  await expect(stops.first()).toHaveText('Zoo');
  await settled();
  await expectAccessible(page);

  const file = join(scratchFolder(), 'day.html');
  await button('Take it along').click();
  await pick(file, () => page.getByRole('menuitem', { name: /^Page/ }).click());
  await expect.poll(() => existsSync(file)).toBe(true);

  await button('Start over').click();
  await expect(button('Bring back Town Hall')).toBeHidden();
  await button('Undo').click();
  await expect(button('Bring back Town Hall')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Tick off Zoo')).toBeChecked();

  await show('Places');
  await page.getByRole('button', { name: /^\d+ Zoo/i }).click();
  await button('Rename').click();
  await page.getByLabel('New name').fill('Menagerie'.repeat(9));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: /^Menagerie/ })).toBeVisible();
  await expect(button('Rename')).toBeInViewport();
  await show('Trip');
  await expect(page.getByLabel(/^Tick off Menagerie/)).toBeChecked();
  await expect(button('Bring back Town Hall')).toBeVisible();

  await page.getByText('A to B').click();
  await expect(page.getByRole('heading', { name: /: 5 stops/ })).toBeVisible();
});

test('two tabs share their ticks, which are kept during an import and just before a reload', async ({
  open,
}) => {
  const file = await townWorkspace(harbourPhotos());
  const { page, show } = await open(file, { CICERONE_MODELS: scratchFolder() });
  await show('Trip');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.getByLabel('Tick off Old Mill').check();
  await expect(other.getByLabel('Tick off Old Mill')).toBeChecked();

  const importing = new Database(file).exec('BEGIN IMMEDIATE');
  await other.getByLabel('Tick off Town Hall').dblclick();
  await other.reload();
  for (const tab of [page, other])
    for (const stop of ['Old Mill', 'Town Hall'])
      await expect(tab.getByLabel(`Tick off ${stop}`)).toBeChecked();
  importing.close();
});
