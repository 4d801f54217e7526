// A town whose habits are known: eight sights in a row, 250 m apart.
import { drawnPicture } from '../../src/main/engine/corpus/vision/drawn.ts';
import { Random } from '../../src/main/methods/math/random.ts';

export const SIGHTS = [
  'Old Mill',
  'Town Hall',
  'Fish Market',
  'Stone Gate',
  'Zoo',
  'Ice Rink',
  'Art Museum',
  'Pier <b>&</b>',
];
export const positionOf = (sight) => ({ lat: 50, lon: 4 + 0.0035 * sight });

/** The first four are the favourites. Those with children love the zoo, and in winter people skate. */
export function harbourPhotos({ uploaded = false } = {}) {
  const random = new Random(1);
  return Array.from({ length: 240 }, (_, number) => {
    const [user, month, children] = [`walker${number}x`, random.below(12), number % 5 === 0];
    const chances = [
      0.6,
      0.6,
      0.55,
      0.55,
      children ? 0.95 : 0.12,
      [11, 0, 1].includes(month) ? 0.9 : 0.05,
      0.25,
      0.2,
    ];
    return [...SIGHTS.keys()]
      .filter((sight) => random.next() < chances[sight])
      .flatMap((sight, stop) =>
        [0, 1].map((shot) => ({
          city: 'Harbour',
          id: `${number}-${sight}-${shot}`,
          user,
          lat: 50 + 0.00003 * random.normal(),
          lon: positionOf(sight).lon + 0.00003 * random.normal(),
          time: Date.UTC(2019, month, 9, 9) / 1000 + (uploaded ? 2 * stop + shot : 2400 * stop + 1500 * shot),
          tags: [
            SIGHTS[sight].toLowerCase().replaceAll(/\W/g, ''),
            'harbour',
            user,
            ...(children ? ['kids'] : []),
            ...(sight === 6 && number % 2 ? ['paintings'] : []),
          ],
          title: `${SIGHTS[sight]} by ${user}`,
          label: sight === 7 ? SIGHTS[sight] : undefined,
          file: sight === 0 ? drawnPicture({ scene: 'Old Mill', view: number % 5 }) : undefined,
        })),
      );
  }).flat();
}
