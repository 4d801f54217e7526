// The photos of one stay in a city, tagged and placed as carelessly as real ones are.
import type { Position } from '../../../methods/math/geo.ts';
import type { Random } from '../../../methods/math/random.ts';
import type { NewPhoto } from '../../../workspace/write-photos.ts';
import type { Sight, Stop } from './itinerary.ts';
import { logNormal, shareOut, type Person } from './people.ts';
import { moved, THEMES, themes, type DemoCity, type Theme } from './world.ts';

export type Shot = Omit<NewPhoto, 'id' | 'city' | 'user'>;

const SEASONS = ['winter', 'spring', 'summer', 'autumn'];
const PLACING = { gps: { error: 14, accuracy: 16 }, hand: { error: 30, accuracy: 14 } };

/** "St Paul’s Cathedral" as Flickr stores it: "stpaulscathedral". */
export const asTag = (name: string): string => name.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, '');

/** An item, the earlier ones more often. */
const favouring = <Item>(random: Random, items: Item[]): Item =>
  items[Math.floor(items.length * random.next() ** 2)];

export function shootAlbum(
  random: Random,
  person: Person,
  city: DemoCity,
  days: Stop[][],
  total: number,
): Shot[] {
  const chance = (probability: number): boolean => random.next() < probability;
  const near = (place: Position, metres: number): Position =>
    moved(place, metres * random.normal(), metres * random.normal());

  const wordFor = (theme: Theme): string => favouring(random, THEMES[theme].tags);
  const interests = themes.map((theme) => Math.exp(person.liking[theme]));
  const noticed = (): string[] => (chance(0.4) ? [wordFor(themes[random.weighted(interests)])] : []);
  const describe = ({ tag, theme }: Sight): string[] => [
    ...(chance(0.7) ? [tag] : []),
    ...Array.from({ length: random.below(4) }, () => wordFor(theme)),
    ...noticed(),
  ];

  const namesCityOnly = person.placing === 'hand' && chance(0.07);

  function geotag(place: Position): Partial<Shot> {
    if (chance(0.015)) return {};
    if (namesCityOnly) return { ...city.centre, accuracy: 11 };
    const { error, accuracy } = chance(0.01) ? { error: 3000, accuracy: 9 } : PLACING[person.placing];
    const { lat, lon } = near(place, error);
    return { lat: Math.round(lat * 1e6) / 1e6, lon: Math.round(lon * 1e6) / 1e6, accuracy };
  }

  const start = new Date(days[0][0].arrival * 1000);
  const stayTags = [
    ...(chance(0.85) ? [asTag(city.name)] : []),
    ...city.tags.filter(() => chance(0.3)),
    ...(chance(0.2) ? [String(start.getUTCFullYear())] : []),
    ...(chance(0.12) ? [SEASONS[Math.floor((start.getUTCMonth() + 1) / 3) % 4]] : []),
    ...(chance(0.08) ? [asTag(`${city.name} ${start.getUTCFullYear()}`)] : []),
    ...(person.companyTags.length > 0 && chance(0.6) ? [favouring(random, person.companyTags)] : []),
    ...person.ownTags,
  ];
  const stays = days
    .flat()
    .map(({ arrival, departure }) => Math.sqrt(departure - arrival) * logNormal(random, 0.5));
  const counts = shareOut(random, stays, total);

  return days.flatMap((stops) => {
    const bulkTags = person.tagsInBulk ? stops.flatMap(({ sight }) => describe(sight)) : undefined;
    return stops.flatMap(({ sight, arrival, departure }) => {
      const count = counts.shift()!;
      // The last few of a stop's photos are of the streets on the way out.
      const onSite = Math.ceil(count * (1 - 0.3 * random.next()));
      let viewpoint = favouring(random, sight.viewpoints);
      return Array.from({ length: count }, (_, index): Shot => {
        const shows = index < onSite;
        if (chance(0.3)) viewpoint = favouring(random, sight.viewpoints);
        return {
          ...geotag(shows ? viewpoint : near(sight, 350)),
          time: Math.round(arrival + ((departure - arrival) * (index + random.next())) / count),
          tags: chance(0.02) ? [] : [...stayTags, ...(bulkTags ?? (shows ? describe(sight) : noticed()))],
          title: shows && chance(0.4) ? sight.name : `IMG_${1000 + random.below(9000)}`,
          label: shows ? sight.name : undefined,
        };
      });
    });
  });
}
