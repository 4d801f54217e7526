import AxeBuilder from '@axe-core/playwright';
import { parkEngine } from '../selection/park.ts';
import { scratchFolder } from '../support/scratch.ts';
import { expect, test } from './fixtures.ts';

test('galleries follow r, and a blind vote reaches the tally', async ({ open }) => {
  const engine = parkEngine();
  const file = engine.workspace.name;
  await engine.close();
  const { page, show, type, settled } = await open(file, { CICERONE_MODELS: scratchFolder() });
  const photosBy = (name) => page.getByRole('region', { name }).getByRole('button', { name: /^Enlarge/ });
  await show('Selection');
  await expect(photosBy('CrowdRank')).toHaveCount(6);
  await type('Photos to choose', 3);
  for (const name of ['CrowdRank', 'Clustering', 'Coverage (ours)'])
    await expect(photosBy(name)).toHaveCount(3);
  await settled();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.getByText('Tally', { exact: true }).click();
  await expect(page.getByText(/No one has voted yet/).first()).toBeVisible();
  await page.getByText('Blind vote', { exact: true }).click();
  await page.getByLabel('Your name or code').fill('Ana');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Ballot 1 of 2')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/Rank|Clustering/);
  await page.getByRole('button', { name: 'Choose A' }).click();
  await expect(page.getByText('Ballot 2 of 2')).toBeVisible();
  await page.getByText('Tally', { exact: true }).click();
  await expect(page.getByText(/Ballots: 1; voters: 1/).first()).toBeVisible();
});
