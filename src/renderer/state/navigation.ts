// Which view is shown, and the choices that outlive a view.
import { create } from 'zustand';
import { namesAny } from '../../shared/api/methods.ts';
import type { ParameterName } from '../../shared/parameters/index.ts';
import { operate, useUserState } from './user-state.ts';

export const useViewId = create<string>(() => location.hash.slice(1) || 'lab');

export function showView(id: string): void {
  history.replaceState(null, '', `#${id}`);
  useViewId.setState(id, true);
  scrollTo(0, 0);
  useWantedControls.setState([], true);
}

/** The controls that a message has sent the user to. They stand above the view's own until another view is shown. */
export const useWantedControls = create<ParameterName[]>(() => []);

/** Files dropped on the window, until the Import view takes them. */
export const useDroppedFiles = create<File[]>(() => []);

export const useChoices = create<Record<string, unknown>>(() => ({}));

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
