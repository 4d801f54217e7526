import { addGarden } from '../matching/garden.ts';
import { newWorkspaceFile, openEngine } from '../support/engine.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

async function garden(options) {
  const file = newWorkspaceFile();
  const engine = openEngine(file);
  addGarden(engine.workspace, options);
  await engine.close();
  return file;
}

test('the methods are compared, and a mistake opens its photos', async ({ open }) => {
  const { page, show, type, settled } = await open(await garden());
  await show('Matching');
  await type('LSTM size', 8);
  await type('Patience', 1);
  await page.getByRole('button', { name: 'Compare the methods' }).click();
  await expect(page.getByRole('columnheader', { name: 'Names masked' })).toBeVisible();
  await settled();
  await expectAccessible(page);

  const mistake = page.getByRole('button', { name: /^Show .* taken for/ }).first();
  const count = Number((await mistake.textContent()).replace('Show', ''));
  await mistake.click();
  await expect(page.getByRole('dialog').getByRole('article')).toHaveCount(count);
  await page.keyboard.press('Escape');

  const cells = page.getByRole('img', { name: /confusion matrix/ }).locator('.nsewdrag');
  // The plot takes a click only on a cell that it has seen the pointer over.
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await expect(async () => {
    await page.mouse.move(0, 0);
    await cells.hover();
    await page.locator('.hovertext').waitFor({ timeout: 5000 });
  }).toPass();
  await page.mouse.down();
  await page.mouse.up();
  await expect(page.getByRole('dialog')).toContainText('Moon Bridge, rightly named');
  await page.keyboard.press('Escape');
  await type('LSTM size', 16);
  await expect(page.getByRole('button', { name: 'Compare again' })).toBeVisible();
});

test('a model is trained, labels the travelogues’ photos, and is corrected', async ({ open }) => {
  const { page, show, type, settled } = await open(await garden({ each: 6, pictures: true }));
  await show('Matching');
  await type('Least confidence', 0.8);
  await page.getByRole('radiogroup').getByText('Train', { exact: true }).click();
  await page.getByRole('button', { name: 'Train the CNN-RNN' }).click();
  await expect(page.getByRole('group', { name: 'Saved models' })).toContainText('SIFT visual words');
  await expect(page.getByRole('img', { name: 'The CNN-RNN’s loss' })).toBeVisible();
  await page.getByRole('button', { name: 'Remove model' }).dblclick();
  await expect(page.getByRole('button', { name: 'Train the CNN-RNN' })).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('button', { name: 'Label 4 travelogue photos' }).click();
  await expect(page.getByText('Unsure 1')).toBeVisible();

  const lunch = page.getByRole('article').filter({ hasText: 'lunch' });
  await lunch.getByPlaceholder('No label').click();
  await page.getByRole('option', { name: '<b>Pagoda' }).click();
  await expect(page.getByText('Corrected 1')).toBeVisible();
  await settled();
  await expectAccessible(page);
  await lunch.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('Unsure 1')).toBeVisible();
});

test('a spot never shows the loss of another that is being trained', async ({ open }) => {
  // Its 1,000 epochs take minutes, so it is still being trained when the spot changes.
  const file = await garden({ each: 200 });
  const engine = openEngine(file);
  addGarden(engine.workspace, { spot: 'Yard' });
  await engine.call('workspace.operate', { do: 'set', values: { epochs: 1000, patience: 1000 } });
  await engine.close();
  const { page, show } = await open(file);
  const loss = page.getByRole('img', { name: 'The CNN-RNN’s loss' });
  await show('Matching');
  await page.getByRole('radiogroup').getByText('Train', { exact: true }).click();
  await page.getByRole('button', { name: 'Train the CNN-RNN' }).click();
  await expect(loss).toBeVisible();
  await page.getByRole('combobox', { name: 'Scenic spot' }).click();
  await page.getByRole('option', { name: 'Yard' }).click();
  await expect(page.getByText(/^A model of Garden is being trained/)).toBeVisible();
  await expect(loss).toBeHidden();
});
