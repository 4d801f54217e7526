import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/scratch.ts';
import { townPhotos, townWorkspace } from '../support/town.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test('a researcher tests methods, adds their own, exports a figure and keeps the run', async ({ open }) => {
  const { page, show, pick, type, settled } = await open(await townWorkspace(townPhotos({ users: 150 })));
  const button = (name) => page.getByRole('button', { name });
  const choose = (menu, name) => async () => {
    await button(menu).click();
    await page.getByRole('menuitem', { name }).click();
  };
  const folder = scratchFolder();
  await show('Statistics');
  await expect(page.getByText(/^ATCF beats PO by/)).toBeVisible();

  await button('How is MAP computed?').click();
  await expect(page.getByRole('dialog').getByText(/Eq. 12 adds the precision at every rank/)).toBeVisible();
  await page.keyboard.press('Escape');

  await pick(folder, choose('Export data', /^TREC/));
  await expect(page.getByText(/^Wrote .*qrels/)).toBeVisible();
  await pick(join(folder, 'cf.run'), () => button('Import a TREC run').click());
  await expect(page.getByText('CF and cf (imported) score the same.')).toBeVisible();
  await page.getByRole('combobox', { name: 'Tests' }).click();
  await page.getByRole('option', { name: 'cf (imported) against the rest' }).click();
  await button('Remove cf').click();
  await expect(page.getByRole('combobox', { name: 'Tests' })).toHaveValue('Every two methods');

  await pick(join(folder, 'intervals'), choose(/^Export MAP .* intervals/, /^PDF$/));
  await expect.poll(() => existsSync(join(folder, 'intervals.pdf'))).toBe(true);
  await expectAccessible(page);

  await button('Save run').click();
  await expect(page.getByText('Saved as run 1')).toBeVisible();
  await type('Similar users', 3);
  await settled();
  await button('Save run').click();
  await expect(page.getByText('Saved as run 2')).toBeVisible();

  await show('Runs');
  await page.getByLabel('Name', { exact: true }).fill('Few neighbours');
  await page.keyboard.press('Enter');
  await expect(button('Few neighbours')).toBeVisible();
  await button('Run again').click();
  await expect(page.getByText(/values are the same/)).toBeVisible();
  await page.getByRole('checkbox', { name: 'Run 1' }).check();
  await expect(page.getByRole('row', { name: 'ns 10 3' })).toBeVisible();
  await expectAccessible(page);
  await button('Delete').click();
  await button('Yes, delete').click();
  await expect(page.getByText('No runs yet.')).toBeVisible();
});

test('a student reproduces the paper with one click, reads why it differs and saves the report', async ({
  open,
}) => {
  const { page, show, pick } = await open(await townWorkspace(townPhotos({ users: 150 })));
  const button = (name) => page.getByRole('button', { name, exact: true });
  await show('Reproduce');
  await button('Reproduce both papers').click();
  await expect(button('Save report')).toBeEnabled();
  await expect(page.getByRole('row', { name: /Table II ATCF beats popularity. Holds here/ })).toBeVisible();
  await expectAccessible(page);

  await button('Table II').click();
  await page.reload();
  await expect(page.getByRole('row', { name: /ATCF, published 0.4225/ })).toBeVisible();
  await button('Next').click();
  await expect(page.getByText(/The lead of ATCF over popularity is/)).toBeVisible();

  const folder = scratchFolder();
  await pick(folder, () => button('Save report').click());
  await expect(page.getByText(/^Wrote .*report.html/)).toBeVisible();
  expect(readFileSync(join(folder, 'report.html'), 'utf8')).toContain('ATCF beats popularity.');
});
