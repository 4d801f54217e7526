// What a removal takes of the user's own work: said before it, and named after it.
import { notifications } from '@mantine/notifications';
import type { Edited } from '../../shared/api/imports.ts';
import { describeEdit } from '../../shared/figures/imports.ts';

export const CITY_WORK =
  'Your names and trip marks for places that go are deleted, and so are saved Routes runs that rest on it.';

export const spotWork = (isLast: boolean): string =>
  isLast
    ? 'The spot goes too, with its votes, its trained models and the saved runs that list its attractions. To keep the votes, export them from Tally first.'
    : 'Trained models and saved runs that quote what goes are deleted. Votes still count.';

export function tellDeleted(edited?: Edited): Edited | undefined {
  for (const message of edited ? describeEdit(edited) : []) notifications.show({ message, autoClose: false });
  return edited;
}
