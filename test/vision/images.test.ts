import { cpSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import sharp from 'sharp';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { centreCropOf, greyOf } from '../../src/main/engine/corpus/vision/decode.ts';
import { imageFeatures } from '../../src/main/engine/corpus/vision/features.ts';
import { mean } from '../../src/main/methods/math/lists.ts';
import { openEngine } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { addFiles, picture, savePicture } from './pictures.ts';

let engine, folder;
beforeEach(() => void ([engine, folder] = [openEngine(undefined, 1), scratchFolder()]));
afterEach(() => engine.close());

const at = (...names) => join(folder, ...names);
const extract = (options) => engine.call('photos.extract', { features: ['sift'] }, options);
const problemsOf = ({ problems }) =>
  Object.fromEntries(problems.map(({ file, problem }) => [basename(file), problem]));

/** The files that the workers had to read. */
async function filesRead(files) {
  const read = [];
  const watching = (job) => ({
    ...job,
    work: (area, kernel, input) => (read.push(...input.files), job.work(area, kernel, input)),
  });
  await engine.run((job) => Array.fromAsync(imageFeatures(watching(job), { kind: 'sift' }, files)));
  return read;
}

test('rotated, CMYK, grey, 16-bit and transparent files give the plain file’s picture', async () => {
  const plain = await greyOf(await savePicture(at('plain.png'), 'mill'), 480);
  const variants = {
    'rotated.jpg': picture('mill').rotate(270).withMetadata({ orientation: 6 }),
    'cmyk.jpg': picture('mill').toColourspace('cmyk').withIccProfile('cmyk'),
    'grey.jpg': picture('mill').toColourspace('b-w'),
    'deep.png': picture('mill').toColourspace('rgb16'),
    'alpha.png': picture('mill').toColourspace('b-w').ensureAlpha(),
  };
  for (const [name, image] of Object.entries(variants)) {
    await image.toFile(at(name));
    const { width, pixels } = await greyOf(at(name), 480);
    expect(width, name).toBe(plain.width);
    expect(mean(Array.from(pixels, (value, i) => Math.abs(value - plain.pixels[i]))), name).toBeLessThan(8);
    expect(await centreCropOf(at(name), 224, 224), name).toHaveLength(224 * 224 * 3);
  }
});

test('bad images are reported by name, the rest go on, and a mended one is taken up', async () => {
  const jpeg = await picture('mill').jpeg().toBuffer();
  const huge = Buffer.from(jpeg);
  huge.writeUInt32BE(0x7530_7530, huge.indexOf(Buffer.of(0xff, 0xc0)) + 5);
  const dot = await sharp(jpeg).resize(1, 1).toBuffer();
  const contents = {
    'good.jpg': jpeg,
    'dot.jpg': dot,
    'cut.jpg': jpeg.subarray(0, 3000),
    'text.jpg': 'text',
    'huge.jpg': huge,
    'phone.heic': 'x',
  };
  for (const [name, content] of Object.entries(contents)) writeFileSync(at(name), content);
  addFiles(
    engine.workspace,
    [...Object.keys(contents), 'gone.jpg'].map((name) => at(name)),
  );
  const status = await extract();
  expect(status.extracted.sift).toBe(2);
  expect(problemsOf(status)).toEqual({
    'cut.jpg': expect.stringMatching(/damaged/),
    'gone.jpg': expect.stringMatching(/missing/),
    'huge.jpg': expect.stringMatching(/250 megapixels/),
    'phone.heic': expect.stringMatching(/Convert it/),
    'text.jpg': expect.stringMatching(/not a JPEG/),
  });
  const thumbnails = await engine.call('photos.thumbnails', { files: [at('good.jpg'), at('cut.jpg')] });
  expect(thumbnails).toEqual([expect.stringMatching(/^data:image\/jpeg/), null]);
  for (const name of ['cut.jpg', 'gone.jpg']) writeFileSync(at(name), jpeg);
  expect(Object.keys(problemsOf(await extract()))).toEqual(['huge.jpg', 'phone.heic', 'text.jpg']);
});

test('a cancelled run keeps what it did, and the next does only the rest', async () => {
  const files = Array.from({ length: 120 }, (_, view) => `drawn:${view}/day/mill`);
  addFiles(engine.workspace, files);
  const controller = new AbortController();
  await expect(extract({ signal: controller.signal, onProgress: () => controller.abort() })).rejects.toThrow(
    /abort/i,
  );
  const done = (await engine.call('photos.status', {})).extracted.sift;
  expect(done).toBeGreaterThan(0);
  expect(done).toBeLessThan(120);
  expect(await filesRead(files)).toHaveLength(120 - done);
});

test('features follow a changed file, and outlive one that is away', async () => {
  const files = [await savePicture(at('a.jpg'), 'mill'), await savePicture(at('b.jpg'), 'gate')];
  addFiles(engine.workspace, files);
  await extract();
  await savePicture(files[0], 'tower');
  rmSync(files[1]);
  expect(await filesRead(files)).toEqual([files[0]]);
  expect(await extract()).toMatchObject({ extracted: { sift: 2 }, problems: [] });
});

test('a copied folder is relinked with its features, but no other photo of the same name', async () => {
  const names = ['rome/1.jpg', 'rome/2.jpg', 'oslo/1.jpg'];
  addFiles(engine.workspace, await Array.fromAsync(names, (name) => savePicture(at('old', name), name)));
  await extract();
  await expect(engine.call('photos.relink', { to: folder })).rejects.toThrow(/nothing to relink/);
  cpSync(at('old'), at('new'), { recursive: true });
  rmSync(at('old'), { recursive: true });
  await savePicture(at('new/rome/2.jpg'), 'another photo');
  await expect(engine.call('photos.relink', { to: scratchFolder() })).rejects.toThrow(/None of the missing/);
  expect(await engine.call('photos.relink', { to: at('new') })).toMatchObject({ relinked: 2, missing: 1 });
  const files = await engine.call('photos.files', { first: 0, count: 9 });
  expect(files).toEqual([at('new/oslo/1.jpg'), at('new/rome/1.jpg'), at('old/rome/2.jpg')]);
  expect(await filesRead(files)).toEqual([]);
});

test('a folder that could be either of two is relinked only once the old one is named', async () => {
  addFiles(engine.workspace, [await savePicture(at('rome/1.jpg'), 'mill'), at('oslo/1.jpg')]);
  renameSync(at('rome'), at('moved'));
  await expect(engine.call('photos.relink', { to: at('moved') })).rejects.toThrow(/may be .*oslo or .*rome/);
  expect(
    await engine.call('photos.relink', { to: at('moved'), from: relative('.', at('rome')) }),
  ).toMatchObject({
    relinked: 1,
  });
});
