import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format1Engine } from '../results/format-1.ts';
import { scratchFolder } from '../support/scratch.ts';
import { expect, test } from './fixtures.ts';

async function workspace() {
  const engine = format1Engine();
  const { name } = engine.workspace;
  await engine.close();
  return name;
}

test('every panel of a leaky result says so, on screen and in its export', async ({ open }) => {
  const { page, show, settled, pick } = await open(await workspace());
  const button = (name) => page.getByRole('button', { name, exact: true });
  const exports = page.getByRole('main').getByTitle('Export', { exact: true }).filter({ visible: true });
  await show('Lab');
  await page.getByRole('button', { name: /^More: Protocol/ }).click();
  await page.getByRole('switch', { name: 'Let users be their own neighbour' }).check();
  for (const view of ['Traveller', 'Statistics', 'Sparsity', 'Lab']) {
    await show(view);
    await expect(exports.first()).toBeVisible();
    await settled();
    for (const menu of await exports.all()) {
      await expect(menu.locator('xpath=ancestor::section[1]')).toContainText('LEAKY');
      const file = join(scratchFolder(), 'item.json');
      await pick(file, async () => {
        await menu.click();
        await page.getByRole('menuitem', { name: 'JSON' }).click();
      });
      await expect.poll(() => existsSync(file)).toBe(true);
      expect(JSON.parse(readFileSync(file, 'utf8')).provenance).toMatchObject([
        { leaky: true, input: { params: { nz: 4 } } },
      ]);
    }
    if (view === 'Traveller')
      await expect(page.locator('section', { hasText: 'on the map' })).toContainText('LEAKY');
  }
  await button('Pin').click();
  await button('Reset all').click();
  await expect(page.locator('section', { hasText: 'queries in' }).filter({ visible: true })).toContainText(
    'Pinned: LEAKY',
  );
});

test('a run goes out as a recipe, and comes back with the same numbers', async ({ open }) => {
  const { page, show, pick } = await open(await workspace());
  const file = join(scratchFolder(), 'recipe.json');
  await show('Runs');
  await page.getByRole('table').getByRole('button', { name: 'Protocol check' }).click();
  await pick(file, () => page.getByRole('button', { name: 'Export recipe' }).click());
  await expect(page.getByText(/^Wrote .*recipe.json/)).toBeVisible();
  await pick(file, () => page.getByRole('button', { name: 'Run a recipe' }).click());
  await expect(page.getByText(/values are the same/)).toBeVisible();
});
