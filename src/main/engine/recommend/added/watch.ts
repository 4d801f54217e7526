// Notices when a method is added, removed or edited outside the window, whose results would otherwise be stale.
import { addedMethods } from './registry.ts';
import { isCode, sourcesOf } from './sources.ts';

const EVERY_MS = 1500;

/** A command may write the other files that it names, and would then set itself off without end. */
const stateNow = (): string =>
  JSON.stringify(
    addedMethods().map(({ file, described, problem }) => [
      file,
      problem ?? [...sourcesOf(file, described)].filter(([source]) => source === file || isCode(source)),
    ]),
  );

export function watchAddedMethods(onChange: () => void): void {
  let known = stateNow();
  setInterval(() => {
    const before = known;
    known = stateNow();
    if (known !== before) onChange();
  }, EVERY_MS).unref();
}
