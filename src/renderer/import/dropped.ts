// Turns what was dropped on the window into paths. A browser gives none, so there the bytes go to the engine.
import { call } from '../engine/client.ts';
import { choosePaths, watched } from './flow.ts';

const PIECE_BYTES = 2 ** 22;

/** A dropped folder shows its contents only through an entry, which can be had only while the drop lasts. */
let entries: (FileSystemEntry | null)[] = [];
window.addEventListener(
  'drop',
  ({ dataTransfer }) => (entries = Array.from(dataTransfer?.items ?? [], (item) => item.webkitGetAsEntry())),
  true,
);

async function* filesIn(entry: FileSystemEntry): AsyncGenerator<[name: string, file: File]> {
  if (entry.isFile)
    return yield [
      entry.fullPath,
      await new Promise((give, fail) => (entry as FileSystemFileEntry).file(give, fail)),
    ];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((give, fail) => reader.readEntries(give, fail));
    if (some.length === 0) return;
    for (const inner of some) yield* filesIn(inner);
  }
}

async function base64Of(piece: Blob): Promise<string> {
  const reader = new FileReader();
  await new Promise((done, fail) =>
    Object.assign(reader, { onload: done, onerror: () => fail(reader.error) }).readAsDataURL(piece),
  );
  return (reader.result as string).split(',')[1] ?? '';
}

export async function takeDropped(dropped: File[]): Promise<void> {
  const { desktop } = window;
  if (desktop) return choosePaths(dropped.map((file) => desktop.pathOf(file)));
  await watched('Copying the files', async ({ signal, onProgress }) => {
    const files: [string, File][] = [];
    for (const file of dropped) {
      const entry = entries.find((each) => each?.name === file.name);
      if (entry?.isDirectory) for await (const inner of filesIn(entry)) files.push(inner);
      else files.push([file.name, file]);
    }
    const total = files.reduce((bytes, [, file]) => bytes + file.size, 0);
    const drop = crypto.randomUUID();
    const paths = new Set<string>();
    let sent = 0;
    for (const [name, file] of files) {
      for (let offset = 0; offset === 0 || offset < file.size; offset += PIECE_BYTES) {
        const piece = file.slice(offset, offset + PIECE_BYTES);
        paths.add(
          await call('imports.upload', { drop, name, offset, base64: await base64Of(piece) }, { signal }),
        );
        onProgress({ label: `Copying ${file.name}`, fraction: (sent += piece.size) / (total || 1) });
      }
    }
    choosePaths([...paths]);
  });
}
