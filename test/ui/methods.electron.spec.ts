import { appendFileSync, existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TOUR_PARAMS, tourPhotos } from '../recommend/tour.ts';
import { methodFile, POPULARITY } from '../support/own-method.ts';
import { scratchFolder } from '../support/scratch.ts';
import { townEngine } from '../support/town.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test('a method is added in the window, runs only once it is ticked, and follows edits to its code', async ({
  open,
}) => {
  // Someone's workspace, which asks for a method of that name.
  const engine = townEngine(tourPhotos());
  const workspace = engine.workspace.name;
  await engine.call('workspace.operate', { do: 'set', values: { ...TOUR_PARAMS, split: 'folds', folds: 2 } });
  await engine.call('workspace.operate', { do: 'keep', name: 'methods', value: ['po', 'mine'] });
  await engine.call('workspace.operate', { do: 'keep', name: 'along', value: 'mine.k' });
  await engine.close();
  const file = methodFile(`fs.writeFileSync('ran-' + params.k, ''); ${POPULARITY}`);
  const beside = (name) => join(dirname(file), name);

  const { page, pick, type, settled } = await open(workspace, { CICERONE_HOME: scratchFolder() });
  await page.getByRole('button', { name: 'Methods', exact: true }).click();
  await pick(file, () => page.getByRole('button', { name: 'Add your own method…' }).click());
  await expect(page.getByRole('checkbox', { name: 'mine' })).not.toBeChecked();
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByRole('row', { name: /^PO 0\./ })).toBeVisible();
  await settled();
  expect(existsSync(beside('ran-2'))).toBe(false);

  await page.getByRole('button', { name: 'Methods', exact: true }).click();
  await page.getByRole('checkbox', { name: 'mine' }).check();
  await expect(page.getByRole('row', { name: /^mine 0\./ })).toBeVisible();
  await page.keyboard.press('Escape');
  await type('mine k', 7);
  await expect.poll(() => existsSync(beside('ran-7'))).toBe(true);
  await settled();

  appendFileSync(beside('mine.mjs'), 'throw new Error("half written");');
  await expect(page.getByText(/Left out: mine.*half written/).first()).toBeVisible();
});
