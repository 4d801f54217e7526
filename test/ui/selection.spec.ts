import { parkEngine } from '../selection/park.ts';
import { scratchFolder } from '../support/scratch.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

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
  await expectAccessible(page);

  await page.getByText('Tally', { exact: true }).click();
  await expect(page.getByText(/No one has voted yet/).first()).toBeVisible();
  await page.getByText('Blind vote', { exact: true }).click();
  const button = (name) => page.getByRole('button', { name });
  const givePin = async (opener, pin) => {
    await button(opener).click();
    await page.getByLabel('PIN', { exact: true }).fill(pin);
    await page.keyboard.press('Enter');
  };
  await givePin('Hand over to voters', '2468');
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await page.getByLabel('Your name or code').fill('Ana');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Ballot 1 of 2')).toBeVisible();
  await page.reload();
  // However slow a second click is, the next ballot takes none until it has been seen. That is brief, so the page notes it.
  await page.evaluate(() =>
    new MutationObserver(() => {
      const ballot = [...document.querySelectorAll('fieldset')].find(({ textContent }) =>
        textContent.includes('Ballot 2 of 2'),
      );
      window.cameDisabled ??= ballot?.disabled;
    }).observe(document.body, { subtree: true, childList: true, characterData: true }),
  );
  await button('Choose A').click();
  await expect(page.getByText('Ballot 2 of 2')).toBeVisible();
  expect(await page.evaluate(() => window.cameDisabled)).toBe(true);
  await page.goBack();
  await page.keyboard.press('ControlOrMeta+k');
  await expect(page.locator('body')).not.toContainText(/Rank|Clustering|Tally|Selection/);
  await page.goForward();
  await givePin('For the organiser', '1111');
  await expect(page.getByText('That is not the PIN.')).toBeVisible();
  await page.getByLabel('PIN', { exact: true }).fill('2468');
  await page.keyboard.press('Enter');

  await button(/^Reset$/).click();
  await button('End it').click();
  await expect(page.getByText(/^No study is open/)).toBeVisible();
  await page.getByText('Tally', { exact: true }).click();
  await expect(page.getByText(/\(r\) 3\. It ended.*Ballots: 1; voters: 1/).first()).toBeVisible();
});
