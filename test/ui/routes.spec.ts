import { newWorkspaceFile, openEngine } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { folderOf } from '../support/spot.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test('the demo gives two routes in photos with no image model, and follows the context', async ({ open }) => {
  const { page, show, settled } = await open(undefined, { CICERONE_MODELS: scratchFolder() });
  await show('Routes');
  const [a, b] = ['Route a', 'Route b'].map((name) => page.getByRole('region', { name }));
  await expect(b.getByRole('listitem').filter({ hasText: 'Water Screen' })).toContainText('This route only');
  await settled();
  await expect(a).toContainText(/CrowdRank on .*SIFT/);
  await expect(a.getByRole('listitem').first().locator('img')).toHaveCount(3);
  await expect(page.getByRole('application', { name: /Map of the routes/ })).toBeAttached();
  await expectAccessible(page);

  await b.getByLabel('Time of day').first().click();
  await page.getByRole('option', { name: 'Daytime' }).click();
  await expect(b).not.toContainText('Water Screen');
  await page.getByRole('button', { name: /^2\. / }).first().click();
  await expect(a).toContainText('Route 2');
});

test('a spot is imported from a folder, read, routed and removed', async ({ open }) => {
  const file = newWorkspaceFile();
  await openEngine(file).close();
  const posts = [1, 2, 3].map((n) => [
    `Park/${n}.md`,
    `# Trip ${n}\n\nWith my parents: the Gate, then the \\<b>Tower.`,
  ]);
  const folder = folderOf({
    ...Object.fromEntries(posts),
    'Park/list.csv': 'name,lat,lon\nGate,,\n<b>Tower,,\nPond,99,0\n',
  });
  const { page, show, pick } = await open(file);
  await show('Routes');
  await page.getByRole('button', { name: 'Import a scenic spot' }).click();
  await pick(`${folder}/Park`, () => page.getByRole('button', { name: 'Import a folder…' }).click());
  await expect(page.getByText('Of 6 rows: 5 imported, 0 duplicates, 1 rejected.')).toBeVisible();
  await page.getByRole('tab', { name: 'Travelogues' }).click();
  await expect(page.getByText('Route: Gate → <b>Tower')).toBeVisible();
  await expectAccessible(page);

  await show('Routes');
  await expect(page.getByRole('region', { name: 'Route a' })).toContainText(
    'followed by 3 of 3 trajectories',
  );
  await show('Spots');
  await page.getByRole('tab', { name: 'Import' }).click();
  await page.getByRole('button', { name: 'Remove Park' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('tab', { name: 'Overview' })).toBeDisabled();
});
