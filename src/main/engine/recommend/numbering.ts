// One number for each user and each tag across all cities.
import { byCodePoint } from '../../methods/city-photos.ts';
import { Numbering } from '../../methods/math/numbering.ts';
import type { City } from '../../workspace/cities.ts';
import { memo } from '../core/memo.ts';
import { allOf, stage } from '../core/stage.ts';
import { photosStage } from '../corpus/photos.ts';
import { usersStage } from '../corpus/places/histories.ts';
import { vocabularyStage } from '../corpus/vocabulary.ts';

/** Names are in code-point order, so that no one's visits move another's place in it. */
function numberAcross(cities: string[][], more: string[] = []): { all: Numbering; ofCity: Int32Array[] } {
  const all = new Numbering([...new Set([...cities.flat(), ...more])].sort(byCodePoint));
  return { all, ofCity: cities.map((names) => new Int32Array(names.map((name) => all.add(name)))) };
}

/** `ofCity` gives each city's users their numbers. */
export const userNumbersStage = memo((cities: City[], params) =>
  stage({
    name: 'userNumbers',
    params,
    inputs: { users: allOf(cities.map((city) => usersStage(city, params))) },
    compute: ({ users }) => numberAcross(users.map((city) => city.users)),
  }),
);

/** `ofCity` gives the tags of each city's vocabulary their numbers. */
export const tagNumbersStage = memo((cities: City[], params) =>
  stage({
    name: 'tagNumbers',
    params,
    inputs: {
      vocabularies: allOf(cities.map((city) => vocabularyStage(city, params))),
      photos: allOf(cities.map((city) => photosStage(city, params))),
    },
    compute: ({ vocabularies, photos }) =>
      numberAcross(
        vocabularies.map(({ tagNames }) => tagNames),
        photos.flatMap(({ categories, tagNames }) => Array.from(categories.items, (tag) => tagNames[tag])),
      ),
  }),
);
