import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openWorkspace } from '../../src/main/workspace/workspace.ts';
import { newWorkspaceFile } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { addFiles, savePicture } from '../vision/pictures.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test('a moved folder is reported, relinked and read, with no model at hand', async ({ open }) => {
  const folder = scratchFolder();
  const files = await Array.fromAsync(['mill', 'gate', 'broken'], (name) =>
    savePicture(join(folder, 'old', `${name}.jpg`), name),
  );
  writeFileSync(files[2], 'text');
  const workspace = openWorkspace(newWorkspaceFile(), { create: true });
  addFiles(workspace, files);
  workspace.close();
  renameSync(join(folder, 'old'), join(folder, 'new'));

  const { page, show, pick, settled } = await open(workspace.name, { CICERONE_MODELS: scratchFolder() });
  const button = (name) => page.getByRole('button', { name });
  await show('Photos');
  await expect(button(/^Download from Hugging Face/)).toBeVisible();
  await button('Extract features').click();
  await expect(page.getByRole('cell', { name: 'The file is missing.' })).toHaveCount(3);

  await pick(join(folder, 'new'), () => button(/^Relink/).click());
  await expect(page.getByText(/^Relinked 3/)).toBeVisible();
  await button('Extract features').click();
  await expect(page.getByText('2 of 3')).toHaveCount(2);
  await expect(page.getByRole('row', { name: /broken.jpg It is not a JPEG/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /mill.jpg$/ })).toHaveAttribute('src', /^data:image/);

  await button(/mill.jpg/).click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'This photo has no tags. Choose another “Descriptor”.',
  );
  await page.getByLabel('Descriptor', { exact: true }).selectOption('sift');
  const alike = page.locator('section', { has: page.getByRole('heading', { name: 'Most like mill.jpg' }) });
  await expect(alike.getByRole('button', { name: /gate.jpg/ })).toBeVisible();

  await page.getByRole('switch', { name: 'Mark day or night' }).check();
  await expect(page.getByText('ResNet-50 is not installed. Get it in the Photos view.')).toBeVisible();
  await settled();
  await expectAccessible(page);
});
