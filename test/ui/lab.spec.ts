import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { fileOf } from '../import/support.ts';
import { TOWN_PARAMS, townPhotos, townWorkspace } from '../support/town.ts';
import { ciceroneJson } from '../support/engine.ts';
import { expect, test } from './fixtures.ts';

const settings = (changes = {}) =>
  Object.entries({ ...TOWN_PARAMS, ...changes }).flatMap(([name, value]) => ['--set', `${name}=${value}`]);
const row = (page, method) => page.getByRole('row', { name: new RegExp(`^${method} `) });

/** On this, 100,000 Gibbs sweeps take minutes, so they are still running whenever a test stops them. */
const slowWorkspace = () => townWorkspace(townPhotos({ users: 300 }), { nz: 200 });

function isSweepStopped(file) {
  const workspace = new Database(file, { readonly: true });
  const kept = workspace.prepare("SELECT value FROM settings WHERE name = 'kept'").pluck().get();
  workspace.close();
  return Object.values(JSON.parse(kept ?? '{}')).some(({ stopped }) => stopped);
}

test('each control moves the Lab to the command line’s numbers', async ({ open }) => {
  const workspace = await townWorkspace();
  const { page, type } = await open(workspace);
  const changes = {};
  const expectScores = async (change) => {
    const { methods } = ciceroneJson(
      'evaluate',
      '--workspace',
      workspace,
      ...settings(Object.assign(changes, change)),
    );
    await expect(row(page, 'ATCF')).toContainText(
      `${methods.atcf.map.toFixed(4)}${methods.atcf['map@1'].toFixed(4)}`,
    );
  };
  await expectScores({});
  await page.getByRole('slider', { name: 'Similar users' }).press('ArrowLeft');
  await expectScores({ ns: 9 });
  await page.getByLabel('Similarity', { exact: true }).selectOption('hamming');
  await expectScores({ metric: 'hamming' });
  await type('Topics', 7);
  await expectScores({ nz: 7 });
  await type('Visit radius', 0.00003);
  await type('Rejections allowed', 2);
  await expectScores({ epsilon: 0.00003, nuT: 2 });
  await expect(
    page
      .getByRole('img', { name: /along N_s/ })
      .locator('.trace .point')
      .first(),
  ).toBeVisible();

  await page.getByRole('button', { name: 'Pin' }).click();
  await type('Similar users', 100);
  await expect(page.getByText(/Everyone votes in all 6 pairs/)).toBeVisible();
  await expect(page.getByRole('button', { name: 'ATCF, pinned' })).toBeVisible();
  await expect(row(page, 'PO')).toContainText('+0.0000');
  await page.getByRole('button', { name: 'Similar users: back to paper: 40' }).click();
  await expect(page.getByLabel('Similar users, exact value')).toHaveValue('40');
  await type('Similar users', '1,000');
  await expect(page.getByLabel('Similar users, exact value')).toHaveValue('1000');
  await page.getByRole('combobox', { name: 'Difference from' }).click();
  await page.getByRole('option', { name: 'PO', exact: true }).click();
  await expect(page.getByRole('img', { name: 'MAP@n − PO’s' }).locator('.js-fill').first()).toBeAttached();
  await page.getByRole('combobox', { name: 'Measure' }).click();
  await page.getByRole('option', { name: /nDCG@10/i }).click();
  await page.getByRole('button', { name: 'Copy command' }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^cicerone evaluate --methods \S+ --measures ndcg@10 --against po --workspace \S+ --set nuT=2 /);
});

test('a bad value is refused in place, and an impossible one says what to change', async ({ open }) => {
  const { page, type, settled } = await open(await townWorkspace());
  await settled();
  await type('Similar users', -3);
  await expect(page.getByText('It must be a whole number from 1 to 100000.')).toBeVisible();
  await type('Visit radius', 1e-9);
  await expect(page.getByLabel('Similar users, exact value')).toHaveValue('10');
  await expect(page.getByRole('alert')).toContainText(
    'Raise “Visit radius”, or lower “Least photos in a cluster”',
  );
  await settled();
  await page.getByRole('button', { name: 'Show the controls' }).click();
  await expect(page.getByLabel('Least photos in a cluster, exact value')).toHaveValue('10');
});

test('a sweep streams, can be stopped, and is there again after a restart', async ({ open }) => {
  const workspace = await slowWorkspace();
  const first = await open(workspace);
  await first.show('Sweeps');
  await first.page.getByRole('combobox', { name: 'Parameter 1' }).fill('Gibbs sweeps');
  await first.page.getByRole('option', { name: /iterations/ }).click();
  await first.page.getByLabel('Values of iterations').fill('30,100000');
  await first.page.getByRole('button', { name: 'Run 8 points' }).click();
  await expect(first.page.getByRole('heading', { name: /at 4 of 8 points/ })).toBeVisible();
  await first.page.getByRole('button', { name: 'Stop' }).click();
  await expect(first.page.getByText('Ready', { exact: true })).toBeVisible();
  await expect.poll(() => isSweepStopped(workspace)).toBe(true);
  await first.close();

  const { page, show } = await open(workspace);
  await show('Sweeps');
  await expect(page.getByRole('heading', { name: /at 4 of 8 points/ })).toBeVisible();
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect(page.getByRole('button', { name: 'Stop' })).toBeVisible();
  await expect(
    page.getByRole('img', { name: 'ATCF by iterations and metric' }).locator('image'),
  ).toBeVisible();
  await expect(page.getByRole('columnheader', { name: 'Held-out users' })).toBeVisible();
});

test('a sweep says when its controls have moved, and once cancelled stays so', async ({ open }) => {
  const { page, show, type } = await open(await slowWorkspace());
  const button = (name) => page.getByRole('button', { name, exact: true });
  await show('Sweeps');
  await button('Run 40 points').click();
  await expect(page.getByRole('heading', { name: /at 40 points/ })).toBeVisible();
  await type('Similar users', 5);
  await expect(button('Sweep again')).toBeHidden();
  await page.getByRole('button', { name: 'More: ATCF' }).click();
  await type('Gibbs sweeps', 100000);
  await button('Sweep again').click();
  await page.getByRole('contentinfo').getByRole('button', { name: 'Cancel' }).click();
  await expect(button('Resume')).toBeVisible();

  await type('Gibbs sweeps', 30);
  await show('Lab');
  await button('Save run').click();
  await expect(page.getByText(/^Saved as run/)).toBeVisible();
  await show('Sweeps');
  await page.reload();
  await expect(button('Resume')).toBeVisible();
});

test('scores are dimmed once the corpus that they rest on has changed', async ({ open }) => {
  const { page, show, settled } = await open(await townWorkspace());
  const button = (name) => page.getByRole('button', { name, exact: true });
  await expect(row(page, 'ATCF')).toBeVisible();
  await settled();
  await show('Import');
  for (const town of ['Alton', 'Brill']) {
    await button(`Remove ${town}`).click();
    await button('Remove the city').click();
    await expect(button(`Remove ${town}`)).toBeHidden();
  }
  await show('Lab');
  await expect(page.getByRole('alert')).toContainText('two cities');
  await expect(page.locator('[data-stale=true]').getByRole('row', { name: /^ATCF / })).toBeVisible();
});

test('in a browser, an export asks before it replaces a file', async ({ open }) => {
  const { page, saveAs, settled } = await open(await townWorkspace());
  const file = fileOf('scores.csv', 'mine');
  await settled();
  await saveAs(file, 'Export MAP@n', /^CSV/);
  const replace = page.getByRole('button', { name: 'Replace' });
  await expect(replace).toBeVisible();
  expect(readFileSync(file, 'utf8')).toBe('mine');
  await replace.click();
  await expect.poll(() => readFileSync(file, 'utf8')).toContain('ATCF');
});

test('sparsity draws both experiments, and the protocol check marks its leak', async ({ open }) => {
  const { page, show, settled } = await open(await townWorkspace());
  await show('Sparsity');
  await page.getByLabel('Repeats').clear();
  await page.getByLabel('Repeats').pressSequentially('2');
  await expect(page.getByLabel('Repeats')).toHaveValue('2');
  await settled();
  for (const name of [/Figure 11/, /Figure 12/, /how active/]) {
    await expect(page.getByRole('img', { name }).locator('.trace .point').first()).toBeAttached();
  }
  await show('Protocol check');
  await expect(page.getByRole('row', { name: /own neighbour \(LEAKY\) 0\.\d{4}/ })).toBeVisible();
  await page.getByRole('button', { name: 'More: Protocol' }).click();
  await page.getByRole('switch', { name: 'Let users be their own neighbour' }).check();
  await show('Lab');
  await expect(page.getByRole('alert')).toContainText('LEAKY');
});
