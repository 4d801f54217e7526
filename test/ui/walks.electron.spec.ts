// The three tutorials in docs/tutorials.md, step by step, in the real window.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { dataPath, noData } from '../support/data.ts';
import { newWorkspaceFile } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { executables } from '../support/window.ts';
import { expect, test } from './fixtures.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function written(file) {
  await expect.poll(() => existsSync(file)).toBe(true);
  return readFileSync(file, 'utf8');
}

test('a researcher imports the parks, tunes, and exports a figure and a table with significance', async ({
  open,
}) => {
  test.skip(noData, 'The parks are not at hand.');
  const { page, show, pick, type, saveAs } = await open();
  await show('Import');
  await pick(dataPath('parks'), () => button(page, 'Choose a folder…').click());
  await pick(newWorkspaceFile(), () => button(page, 'Import into a new workspace…').click());
  await expect(page.getByText(/Imported 284,755 photos/)).toBeVisible();
  await expect(page.getByText('Synthetic data')).toBeHidden();

  await show('Lab');
  await page.getByLabel('Mining', { exact: true }).selectOption('m3');
  await expect(page.getByRole('row', { name: /^PO 0\.4175/ })).toBeVisible();
  await expect(page.getByText(/Everyone votes in 136 of 148 pairs/)).toBeVisible();
  await type('Similar users', 10);
  await expect(page.getByRole('row', { name: /^CF 0\.392\d/ })).toBeVisible();

  await show('Sweeps');
  await button(page, 'Run 40 points').click();
  await expect(page.getByRole('heading', { name: /at 40 points/ })).toBeVisible();
  const folder = scratchFolder();
  await saveAs(join(folder, 'neighbours.pdf'), /^Export ATCF: /, /^PDF$/);
  expect(await written(join(folder, 'neighbours.pdf'))).toMatch(/^%PDF/);

  await show('Statistics');
  await expect(page.getByText(/^PO beats CF by/)).toBeVisible();
  await saveAs(join(folder, 'scores.tex'), /with significance/, 'LaTeX table');
  expect(await written(join(folder, 'scores.tex'))).toMatch(/\\toprule[^]*0\.4175[^]*Holm/);
});

test('a student reproduces both papers on the demo, and reads why the results differ', async ({ open }) => {
  test.slow();
  const { page, show, pick } = await open();
  await show('Reproduce');
  await button(page, 'Reproduce both papers').click();
  await expect(button(page, 'Save report')).toBeEnabled({ timeout: 400_000 });
  await button(page, 'Table II').click();
  await expect(page.getByRole('row', { name: /ATCF, published 0.4225/ })).toBeVisible();
  await button(page, 'All claims').click();
  await button(page, 'Differences').click();
  await expect(page.getByText(/The lead of ATCF over popularity is/)).toBeVisible();

  const folder = scratchFolder();
  await pick(folder, () => button(page, 'Save report').click());
  const report = await written(join(folder, 'report.html'));
  for (const part of ['Figure 13', 'CNN-RNN', 'CrowdRank', 'Synthetic']) expect(report).toContain(part);
});

test('in the field, a traveller plans a day with no network and opens it on a phone', async ({ open }) => {
  test.skip(!executables.chromium && !process.env.CI, 'No Chromium to stand in for the phone.');
  const { page, show, saveAs, settled } = await open();
  await page.context().setOffline(true);
  await show('Trip');
  await page.getByRole('combobox', { name: 'Interests' }).fill('museum,');
  await page.getByLabel('Hours').fill('5');
  const stops = page.getByRole('list', { name: 'Stops' }).getByRole('heading');
  await expect(stops.filter({ hasText: /Museum|Tate|Gallery/ }).first()).toBeVisible();
  await settled();
  const [first, second] = await stops.allInnerTexts();
  await page.getByLabel(`Tick off ${first}`).check();
  await button(page, `Drop ${second}`).click();
  await expect(stops.filter({ hasText: second })).toHaveCount(0);
  await settled();

  const file = join(scratchFolder(), 'day.html');
  await saveAs(file, 'Take it along', /^Page/);
  expect(await written(file)).not.toMatch(/\bu\d{4}\b/);
  const browser = await chromium.launch({ executablePath: executables.chromium });
  const phone = await browser.newPage({ offline: true, viewport: { width: 375, height: 667 } });
  await phone.goto(pathToFileURL(file).href);
  await expect(phone.getByText((await stops.allInnerTexts()).at(-1)).first()).toBeVisible();
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  await browser.close();
});
