// Which view is shown, and the choices that outlive a view.
import { create } from 'zustand';
import { namesAny } from '../../shared/api/methods.ts';
import type { AnyParameterName } from '../../shared/parameters/index.ts';
import { operate, useUserState } from './user-state.ts';

/** The choices that say where the user is. They are in the address, so Back, Forward and reload keep them. */
const ADDRESSED = /(^|\.)(city|spot|voter|mode|part|tab|item)$/;

const viewInAddress = (): string => location.hash.slice(1).split('?')[0] || 'lab';

const addressed = (choices: Iterable<[string, unknown]>): [string, string][] =>
  [...choices].filter(
    (entry): entry is [string, string] =>
      ADDRESSED.test(entry[0]) && typeof entry[1] === 'string' && entry[1] !== '',
  );

const choicesInAddress = (): Record<string, string> =>
  Object.fromEntries(addressed(new URLSearchParams(location.hash.split('?')[1])));

export const useViewId = create<string>(viewInAddress);

export const useChoices = create<Record<string, unknown>>(choicesInAddress);

/** For when another workspace opens. */
export const forgetChoices = (): void => useChoices.setState(choicesInAddress(), true);

function addressOf(view: string): string {
  const query = new URLSearchParams(addressed(Object.entries(useChoices.getState()))).toString();
  return `#${view}${query && `?${query}`}`;
}

function enter(view: string): void {
  useViewId.setState(view, true);
  useWantedControls.setState([], true);
}

export function showView(id: string): void {
  if (id !== useViewId.getState()) history.pushState(null, '', addressOf(id));
  enter(id);
  scrollTo(0, 0);
}

useChoices.subscribe(() => {
  const address = addressOf(useViewId.getState());
  if (address !== location.hash) history.replaceState(null, '', address);
});

addEventListener('popstate', () => {
  const others = Object.entries(useChoices.getState()).filter(([name]) => !ADDRESSED.test(name));
  enter(viewInAddress());
  useChoices.setState({ ...Object.fromEntries(others), ...choicesInAddress() }, true);
});

/** The controls that a message has sent the user to. They stand above the view's own until another view is shown. */
export const useWantedControls = create<AnyParameterName[]>(() => []);

/** Files dropped on the window, until the Import view takes them. */
export const useDroppedFiles = create<File[]>(() => []);

/** The names of the methods that the user has added. */
export const useAddedMethods = create<string[]>(() => []);

/**
 * Like `useState`, but shared by name between views, and held until another workspace opens.
 * With `keep` it is stored in the workspace, so it must be plain JSON. A choice that names a user's method is neither
 * stored nor read from there, since opening a file must start no command, unless it `runsNothing`.
 */
export function useChoice<Value>(
  name: string,
  initial: Value,
  { keep = false, runsNothing = false } = {},
): [Value, (value: Value) => void] {
  const added = useAddedMethods();
  const isKept = (value: unknown): boolean => keep && (runsNothing || !namesAny(value, added));
  const held = useChoices((choices) => choices[name]);
  const kept = useUserState(({ shown }) => (keep ? shown.kept[name] : undefined));
  const chosen = (held === undefined && isKept(kept) ? kept : held) as Value | undefined;
  return [
    chosen === undefined ? initial : chosen,
    (value) => {
      if (isKept(value)) operate({ do: 'keep', name, value });
      useChoices.setState({ [name]: isKept(value) ? undefined : value });
    },
  ];
}
