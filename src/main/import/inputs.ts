// The files behind the paths that a user gives: folders are walked, and zip archives opened.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { messageOf, UserError } from '../../shared/errors.ts';
import { byCodePoint } from '../methods/city-photos.ts';
import { isTable } from './table/formats.ts';
import { extensionOf, fileSource, isHidden, type Source } from './table/source.ts';

export interface ImageSource extends Source {
  /** The XMP file beside it. */
  sidecar?: Source;
}

export interface Input extends ImageSource {
  /** The user named this very file, so it is an error if it cannot be imported. */
  isNamed: boolean;
}

export interface Inputs extends Disposable {
  tables: Input[];
  images: Input[];
  others: Input[];
}

export const isImage = (name: string): boolean =>
  /\.(jpe?g|png|webp|tiff?|hei[cf]|avif|dng|gif)$/i.test(name);

export const isVideo = (name: string): boolean =>
  /\.(mp4|mov|m4v|avi|mkv|mpe?g|3gp|mts|wmv|webm|mp)$/i.test(name);

const isXmp = (name: string): boolean => /\.xmp$/i.test(name);

function* filesUnder(path: string, name: string, seen: Set<string>): Generator<Source> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile()) yield fileSource(path, name);
  if (!stats?.isDirectory() || seen.has(realpathSync(path))) return;
  // A link may lead back up.
  seen.add(realpathSync(path));
  for (const inner of readdirSync(path).sort(byCodePoint))
    if (!isHidden(inner)) yield* filesUnder(join(path, inner), `${name}/${inner}`, seen);
}

/** Each is named from the given path's last part on: parks/wica.csv.gz. */
export function filesAt(given: string): Source[] {
  const path = resolve(given);
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [fileSource(path)];
    return [...filesUnder(path, basename(path), new Set())];
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`Cannot read ${path}: ${messageOf(error)}.`);
  }
}

/** Gives each image the IMG.jpg.xmp or IMG.xmp that came with it, or that lies beside it. */
export function withSidecars<Image extends Source>(
  images: Image[],
  others: Source[],
): (Image & ImageSource)[] {
  const byName = new Map(
    others.filter(({ name }) => isXmp(name)).map((file) => [(file.path ?? file.name).toLowerCase(), file]),
  );
  return images.map((image) => {
    const whole = image.path ?? image.name;
    const names = [whole, whole.replace(/\.\w+$/, '')].map((start) => `${start}.xmp`);
    // Only a file that was named by itself has not had its folder read.
    const beside = image.path && !image.name.includes('/') ? names.find(existsSync) : undefined;
    return {
      ...image,
      sidecar:
        names.map((name) => byName.get(name.toLowerCase())).find(Boolean) ??
        (beside ? fileSource(beside) : undefined),
    };
  });
}

export async function gatherInputs(paths: string[]): Promise<Inputs> {
  using archives = new DisposableStack();
  const inputs: Omit<Inputs, typeof Symbol.dispose> = { tables: [], images: [], others: [] };
  for (const given of paths) {
    for (const file of filesAt(given)) {
      const isZip = /\.zip$/i.test(file.name);
      const isNamed = !isZip && file.path === resolve(given);
      const sources = isZip
        ? archives.use(await (await import('./table/zip.ts')).openZip(file.name, file.path!)).entries
        : [file];
      for (const source of sources) {
        const isLoose =
          (isNamed && !isXmp(source.name) && !isVideo(source.name)) ||
          (isTable(source.name) && (extensionOf(source.name) !== '' || /yfcc/i.test(source.name)));
        inputs[isImage(source.name) ? 'images' : isLoose ? 'tables' : 'others'].push({ ...source, isNamed });
      }
    }
  }
  const images = withSidecars(inputs.images, inputs.others);
  const sidecars = new Set(images.map(({ sidecar }) => sidecar));
  const open = archives.move();
  return {
    tables: inputs.tables,
    images,
    others: inputs.others.filter((file) => !sidecars.has(file)),
    [Symbol.dispose]: () => open.dispose(),
  };
}
