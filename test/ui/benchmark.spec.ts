import { ciceroneJson } from '../support/engine.ts';
import { TOWN_PARAMS, townWorkspace } from '../support/town.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const row = (page, method) => page.getByRole('row', { name: new RegExp(`^${method} `) }).first();

async function toggle(page, labels) {
  await page.getByRole('button', { name: 'Methods' }).first().click();
  for (const name of labels) await page.getByRole('checkbox', { name, exact: true }).click();
  await page.keyboard.press('Escape');
}

test('a picked method brings its own control, and one that cannot run says why', async ({ open }) => {
  const workspace = await townWorkspace();
  const { page, type } = await open(workspace);
  await expect(row(page, 'ATCF')).toBeVisible();
  await toggle(page, ['UserKNN', 'iALS']);
  await type('UserKNN neighbours', 2);
  const settings = Object.entries({ ...TOWN_PARAMS, 'userknn.k': 2 }).flatMap((each) => [
    '--set',
    each.join('='),
  ]);
  const { methods } = ciceroneJson('evaluate', '--methods', 'userknn', '--workspace', workspace, ...settings);
  await expect(row(page, 'UserKNN')).toContainText(methods.userknn.map.toFixed(4));
  await expect(page.getByText(/Left out: iALS. It cannot leave one case out/).first()).toBeVisible();
});

test('a run’s parameters bring back the defaults of a method’s own', async ({ open }) => {
  const { page, type, show, settled } = await open(await townWorkspace());
  await toggle(page, ['UserKNN']);
  await settled();
  const control = page.getByRole('textbox', { name: 'UserKNN neighbours' });
  const usual = await control.inputValue();
  await page.getByRole('button', { name: 'Save run' }).click();
  await type('UserKNN neighbours', 2);
  await show('Runs');
  await page.getByRole('button', { name: 'Use its parameters' }).click();
  await show('Lab');
  await expect(control).toHaveValue(usual);
});

test('the Benchmark view gives the table of the command that it copies', async ({ open }) => {
  const { page, show } = await open(await townWorkspace());
  await show('Benchmark');
  await page.getByRole('textbox', { name: 'Settings' }).fill('2');
  await page.getByRole('button', { name: 'Run the benchmark' }).click();
  await expect(page.getByText(/scores highest/)).toBeVisible();
  const line = await page.getByRole('button', { name: 'Copy command' }).getAttribute('data-command');
  const { methods } = ciceroneJson(...line.split(' ').slice(1));
  await expect(row(page, 'CF')).toContainText(methods.cf['ndcg@10'].toFixed(4));
  await expect(row(page, 'CF')).toContainText(`ns=${methods.cf.params.ns}`);
  await expect(page.getByRole('img', { name: /Accuracy against novelty/ })).toBeVisible();
  await expectAccessible(page);
});
