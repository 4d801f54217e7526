// The window's copy of the user's state. It follows the operations that the engine has stored, from any window.
import { notifications } from '@mantine/notifications';
import { replaceEqualDeep } from '@tanstack/react-query';
import { create } from 'zustand';
import { applyOperation, type Operation, type UserState } from '../../shared/user-state.ts';
import { call, onEngineEvent } from '../engine/client.ts';

interface Copies {
  stored: UserState;
  /** This window's operations that have had no answer yet. */
  sent: Operation[];
  /** `stored` with those on top, so that a dragged control does not wait for the engine. */
  shown: UserState;
  /** `stored` also has changes that could not be saved, as in a read-only workspace. */
  hasUnsaved?: boolean;
}

const EMPTY: UserState = { params: {}, kept: {}, marks: [] };

export const useUserState = create<Copies>(() => ({ stored: EMPTY, sent: [], shown: EMPTY }));

function update(change: (copies: Copies) => Partial<Copies>): void {
  useUserState.setState((before) => {
    const { stored, sent, hasUnsaved } = { ...before, ...change(before) };
    // A stop tag shows only once it is stored.
    const shown = sent.filter((each) => each.do !== 'stopTag').reduce(applyOperation, stored);
    return { stored, sent, hasUnsaved, shown: replaceEqualDeep(before.shown, shown) };
  });
}

export const adoptUserState = (stored: UserState): void => update(() => ({ stored, hasUnsaved: false }));

/** Takes in what other processes have stored, unless that would drop this window's unsaved settings. */
export const refreshUserState = (stored: UserState): void =>
  update(({ hasUnsaved }) => (hasUnsaved ? {} : { stored }));

export function operate(operation: Operation): void {
  const answered = (): void => update(({ sent }) => ({ sent: sent.filter((each) => each !== operation) }));
  update(({ sent }) => ({ sent: [...sent, operation] }));
  call('workspace.operate', operation).then(answered, ({ message }: Error) => {
    notifications.show({
      id: 'not stored',
      color: 'red',
      title: 'That change was not saved',
      message,
      autoClose: 12_000,
    });
    // The controls must still work in a workspace that cannot be written to.
    if (operation.do === 'set' || operation.do === 'keep')
      update(({ stored }) => ({ stored: applyOperation(stored, operation), hasUnsaved: true }));
    answered();
  });
}

onEngineEvent((event) => {
  if (event.event === 'operated')
    update(({ stored }) => ({ stored: applyOperation(stored, event.operation) }));
});
