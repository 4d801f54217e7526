// Finding a city or a spot by what a person or a file calls it. Everything else goes by keys.
import { UserError } from './errors.ts';

export interface Named {
  /** Never changes. Seeds, marks and calls use it; `name` is only a label. */
  key: string;
  name: string;
  /** What it was called before, and what the cities merged into it were. Separated by newlines. */
  formerNames: string;
}

/** Names that differ only in letter case are the same. */
export const foldCase = (name: string): string => name.normalize('NFC').toLowerCase();

/** Keys are unique in any letter case, and runs of format 1 hold them as they were typed. */
export const withKey = <Thing extends Named>(things: Thing[], key: string): Thing | undefined =>
  things.find((each) => each.key === key) ?? things.find((each) => foldCase(each.key) === foldCase(key));

/** By its present name, else by its key, else by a former name. */
export function withName<Thing extends Named>(things: Thing[], name: string): Thing | undefined {
  const matches = (other: string): boolean => foldCase(other) === foldCase(name);
  const present = things.find((each) => matches(each.name)) ?? withKey(things, name);
  if (present) return present;
  const former = things.filter((each) => each.formerNames.split('\n').filter(Boolean).some(matches));
  if (former.length > 1)
    throw new UserError(
      `"${name}" could be ${former.map((each) => each.name).join(' or ')}. Use the present name.`,
    );
  return former[0];
}
