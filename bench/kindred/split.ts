// Which users and cities Kindred's constants may be fitted to.
import { deriveSeed } from '../../src/main/methods/math/random.ts';

/** Half of all users, by a hash of their id. */
export const isHeldOutUser = (user: string): boolean => deriveSeed(0, user) % 2 === 1;

/** Every third city, by its place in the order of names. */
export const isHeldOutCity = (place: number): boolean => place % 3 === 2;
