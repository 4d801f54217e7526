// Which view is shown, and the choices that outlive a view.
import { create } from 'zustand';

export const useViewId = create<string>(() => location.hash.slice(1) || 'lab');

export function showView(id: string): void {
  history.replaceState(null, '', `#${id}`);
  useViewId.setState(id, true);
}

/** Files dropped on the window, until the Import view takes them. */
export const useDroppedFiles = create<File[]>(() => []);

export const useChoices = create<Record<string, unknown>>(() => ({}));

/** Like `useState`, but shared by name between views, and kept until another workspace opens. */
export function useChoice<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const chosen = useChoices((choices) => choices[name]) as Value | undefined;
  return [chosen === undefined ? initial : chosen, (value) => useChoices.setState({ [name]: value })];
}
