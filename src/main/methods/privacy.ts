// The rule of three people, which holds for whatever can be exported.
import { listAt, type Lists } from './math/lists.ts';

/** What fewer people than this share, be it a tag or a spot, may be one person's name or home. It is never shown. */
export const FEWEST_PEOPLE = 3;

/** Tells the tags that enough people have used, from each photo's tags and user. */
export function sharedTags(tags: Lists, user: Int32Array): (tag: number) => boolean {
  const usersOf: number[][] = [];
  user.forEach((owner, photo) => {
    for (const tag of listAt(tags, photo)) {
      const users = (usersOf[tag] ??= []);
      if (users.length < FEWEST_PEOPLE && !users.includes(owner)) users.push(owner);
    }
  });
  return (tag) => usersOf[tag]?.length === FEWEST_PEOPLE;
}
