import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { TRIP_FORMATS } from '../../src/shared/api/trip.ts';
import { harbourPhotos } from '../explore/harbour.ts';
import { rasterMap, vectorMap } from '../explore/street-map-file.ts';
import { dataPath, noData } from '../support/data.ts';
import { scratchFolder } from '../support/scratch.ts';
import { townPhotos, townWorkspace } from '../support/town.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const panel = (page, title) => page.locator('section', { has: page.getByRole('heading', { name: title }) });

test('Places follows the controls, explains and renames a POI, and draws street maps offline', async ({
  open,
}) => {
  const { page, show, type, pick, settled } = await open(await townWorkspace(harbourPhotos()));
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await show('Places');
  await expect(page.getByText('7 clusters, 6 POIs. Photos beyond ε, which are no visit: 0.')).toBeVisible();
  await type('Visit radius', 0.001);
  await expect(page.getByText('which are no visit: 1.')).toBeVisible();

  const map = page.getByRole('application', { name: /Map of the POIs/ });
  await map.press('n');
  const steps = page.getByRole('list', { name: 'Merging, step by step' });
  await expect(steps.getByRole('listitem').filter({ hasText: 'Accepted' }).locator('img')).toHaveCount(3);
  await page.getByRole('button', { name: 'Rename' }).click();
  await page.getByLabel('New name').fill('<i>Pier</i>');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: '<i>Pier</i>' })).toBeVisible();
  await type('Bandwidth', 0.002);
  await expect(page.getByText('6 clusters')).toBeVisible();
  await expect(page.getByRole('heading', { name: '<i>Pier</i>' })).toBeVisible();
  await settled();
  await expectAccessible(page);

  const colour = async () => {
    const { dominant } = await sharp(await map.screenshot()).stats();
    const blueness = dominant.b - dominant.r;
    return blueness < -100 ? 'red' : blueness > 80 ? 'blue' : blueness > 30 ? 'pale blue' : 'plain';
  };
  async function choose(file) {
    await page.getByRole('button', { name: 'Street map' }).click();
    await pick(file, () => page.getByRole('menuitem', { name: /Choose/ }).click());
  }
  await expect.poll(colour).toBe('plain');
  await choose(await rasterMap('red', { attribution: '<img src="https://example.org/x.png"><b>Survey</b>' }));
  await expect.poll(colour).toBe('red');
  await expect(page.getByText('Survey', { exact: true })).toBeVisible();
  await choose(vectorMap('water'));
  await expect.poll(colour).toBe('pale blue');
  await choose(vectorMap('water', ['earth']));
  await expect.poll(colour).toBe('blue');
  expect(requested.filter((url) => !/^(data:|blob:|http:\/\/127\.0\.0\.1)/.test(url))).toEqual([]);
});

test('a traveller’s reasons lead to a topic, whose tags can be stopped; the corpus can be filtered', async ({
  open,
}) => {
  const { page, show, type, settled } = await open(await townWorkspace());
  await page.emulateMedia({ colorScheme: 'dark' });
  await show('Traveller');
  await page.getByLabel('User', { exact: true }).first().fill('u12');
  await page.getByRole('option', { name: 'u12' }).click();
  await expect(page.getByRole('heading', { name: 'POIs in Brill for u12' })).toBeVisible();
  await settled();
  await page.getByRole('group', { name: 'ATCF', exact: true }).getByRole('button').nth(1).click();
  await expect(
    page.getByRole('heading', { name: /^\d+ of ATCF’s 10 neighbours visited Sight/ }),
  ).toBeVisible();
  await expectAccessible(page);

  await page.getByText('Typed tags').click();
  await page.getByLabel('Their tags').first().pressSequentially('art0,art1,zebra,');
  await expect(page.getByText('not among the tags of Alton: zebra.')).toBeVisible();
  await expect(page.locator('[data-command]')).toHaveAttribute(
    'data-command',
    /recommend --city Alton --tags art0,art1,zebra /,
  );

  await page.getByRole('button', { name: 'Methods' }).first().click();
  await page.getByRole('checkbox', { name: 'Content', exact: true }).click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('group', { name: 'Content', exact: true }).getByRole('button')).toHaveCount(11);
  await page.keyboard.press('Escape');
  await settled();
  const link = page.getByRole('button', { name: /^Show topic/ }).first();
  const number = await link.innerText();
  await link.click();

  const topic = panel(page, new RegExp(`^Topic ${number}:`));
  await expect(topic).toBeVisible();
  await settled();
  const tag = await topic
    .getByTitle(/to the stop list$/)
    .first()
    .locator('span')
    .innerText();
  await topic.getByTitle(`Add ${tag} to the stop list`).click();
  await expect(page.getByLabel('More stop tags', { exact: true })).toHaveValue(tag);
  await settled();
  await expect(panel(page, /largest first/)).not.toContainText(tag);
  await expectAccessible(page);
  await page.getByRole('button', { name: `Keep ${tag}`, exact: true }).click();
  await expect(page.getByLabel('More stop tags', { exact: true })).toHaveValue('');

  await show('Corpus');
  await expect(page.getByText('Experiments use 2,520 of 2,520 photos, by 70 users.')).toBeVisible();
  await type('Most photos a user', 10);
  await expect(panel(page, 'Photos dropped').getByRole('row', { name: /^All/ })).toContainText('420');
  await settled();
  await expectAccessible(page);
});

test('the demo can be made again with another strength of taste', async ({ open }) => {
  const { page, show } = await open();
  await show('Corpus');
  await page.getByLabel('Strength of taste').fill('0');
  await page.getByRole('button', { name: 'Make and open' }).click();
  await expect(page.getByRole('button', { name: /taste 0, seed 1/ })).toBeVisible();
  await expect(page.getByText('Synthetic data', { exact: true })).toBeVisible();
});

test('a real raster map lies under Places and under a trip’s page', async ({ open }) => {
  test.skip(noData);
  const atWhitney = townPhotos({ users: 20 })
    .filter(({ city }) => city === 'Alton')
    .map((photo) => ({ ...photo, lat: 36.568 + (photo.lat - 50) / 5, lon: -118.3 + photo.lon / 5 }));
  const { page, show, saveAs, settled } = await open(await townWorkspace(atWhitney));
  await show('Places');
  await saveAs(dataPath('formats', 'usgs-mt-whitney.pmtiles'), 'Street map', 'Choose a PMTiles file…');
  await expect(page.locator('.map-raster img').first()).toHaveJSProperty('naturalWidth', 512);
  await show('Trip');
  await settled();
  const file = join(scratchFolder(), 'trip.html');
  await saveAs(file, 'Take it along', TRIP_FORMATS.html);
  await expect.poll(() => existsSync(file)).toBe(true);
  const [, tile] = /<image href="data:image\/webp;base64,([^"]+)"/.exec(readFileSync(file, 'utf8'));
  expect(await sharp(Buffer.from(tile, 'base64')).metadata()).toMatchObject({ format: 'webp', width: 512 });
});
