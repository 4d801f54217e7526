import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { sceneSvg, type SceneView } from '../../methods/vision/scene.ts';

/** Writes a small JPEG of an invented building, whole or not at all. */
export async function drawPicture(file: string, view: SceneView): Promise<void> {
  const { default: sharp } = await import('sharp');
  const draft = `${file}.${randomUUID()}`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(
    draft,
    await sharp(Buffer.from(sceneSvg(view)))
      .jpeg({ optimiseCoding: false })
      .toBuffer(),
  );
  await rename(draft, file);
}
