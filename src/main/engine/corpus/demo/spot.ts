// Writes the demo's synthetic travelogues and albums. Their pictures are drawn when they are first looked at.
import {
  COMPANIONS,
  daytimeAt,
  seasonOf,
  type Companions,
  type Daytime,
} from '../../../../shared/travel-context.ts';
import { Random } from '../../../methods/math/random.ts';
import type { NewAlbumPhoto, NewTravelogue } from '../../../workspace/spot-input.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import { addToSpot } from '../../../workspace/write-spot.ts';
import { moved } from './world.ts';
import { drawnPicture } from '../vision/drawn.ts';
import { DEMO_ATTRACTIONS, DEMO_GATE, DEMO_SPOT, type DemoAttraction } from './garden.ts';

const TRAVELOGUES = 1500;
/** Few have photos, so that reading all the spot's pixels takes seconds. */
const ILLUSTRATED = 48;
const ALBUM_SIZE = 20;
const AUTHORS = 900;

const OPENINGS = [
  'We walked on to the',
  'Next came the',
  'We stopped at the',
  'A short way on is the',
  'Do not miss the',
];
const REMARKS = ['I liked', 'We lingered over', 'Look out for', 'Everyone photographs', 'I still remember'];
const SMALL_TALK = [
  'It was crowded.',
  'A fine view of the lake.',
  'Worth the walk.',
  'We rested here a while.',
];

function authorOf(random: Random): { author: string; level: number } {
  const number = 1 + random.below(AUTHORS);
  return {
    author: `a${String(number).padStart(3, '0')}`,
    level: 1 + Math.floor(20 * new Random(number).next() ** 2),
  };
}

/** As in real captions, a remark is often about nothing in particular, or about something else. */
function remarkOn(attraction: DemoAttraction, random: Random): string {
  if (random.next() < 0.3) return random.pick(SMALL_TALK);
  const { details } = random.next() < 0.15 ? random.pick(DEMO_ATTRACTIONS) : attraction;
  return `${random.pick(REMARKS)} ${random.pick(details)}.`;
}

function album(attraction: DemoAttraction, random: Random): NewAlbumPhoto[] {
  return Array.from({ length: ALBUM_SIZE }, (_, view) => {
    const time =
      Date.UTC(2018, random.below(12), 1 + random.below(28), view % 5 < 2 ? 20 : 11, random.below(60)) / 1000;
    return {
      attraction: attraction.name,
      sourceId: `${attraction.name} ${view + 1}`,
      file: drawnPicture({ scene: attraction.name, view, night: daytimeAt(time) === 'evening' }),
      text: `${random.next() < 0.5 ? `${attraction.name}. ` : ''}${remarkOn(attraction, random)}`,
      time,
      ...authorOf(random),
    };
  });
}

function walk(traits: string[], random: Random): DemoAttraction[] {
  const applies = (some: string[]): boolean => some.some((trait) => traits.includes(trait));
  const stops = DEMO_ATTRACTIONS.filter(
    ({ appeal, draws, repels }) =>
      random.next() < (applies(draws) ? 0.85 : appeal) * (applies(repels) ? 0.3 : 1),
  );
  const detour = random.below(3 * stops.length);
  if (detour + 1 < stops.length) stops.splice(detour, 2, stops[detour + 1], stops[detour]);
  return random.next() < 0.12 ? stops.reverse() : stops;
}

function travelogue(index: number, random: Random): NewTravelogue {
  const companions = random.pick(Object.keys(COMPANIONS) as Companions[]);
  const month = 1 + random.below(12);
  const daytime: Daytime = random.next() < 0.4 ? 'evening' : 'day';
  const photos: NewTravelogue['photos'] = [];
  let text = '';
  for (const stop of walk([companions, seasonOf(month, false), daytime], random)) {
    // Some stops are shown but never named, so only matching their photo puts them on the route.
    const isNamed = index >= ILLUSTRATED || random.next() < 0.6;
    const arrival = isNamed
      ? `${random.pick(OPENINGS)} ${random.next() < 0.3 ? stop.alias : stop.name}. `
      : '';
    const paragraph = arrival + remarkOn(stop, random);
    text += `${paragraph}\n`;
    if (index >= ILLUSTRATED) continue;
    const file = drawnPicture({ scene: stop.name, view: ALBUM_SIZE + index, night: daytime === 'evening' });
    photos.push({
      sourceId: `t${index + 1}-${photos.length + 1}`,
      file,
      text: paragraph,
      textOffset: text.length,
    });
  }
  const title = `Synthetic travelogue ${index + 1}`;
  return { sourceId: `t${index + 1}`, title, ...authorOf(random), companions, month, daytime, text, photos };
}

export function addDemoSpot(workspace: Workspace, seed: number): void {
  const random = new Random(seed, DEMO_SPOT);
  addToSpot(
    workspace,
    { spot: DEMO_SPOT, label: 'Synthetic scenic spot' },
    {
      attractions: DEMO_ATTRACTIONS.map(({ name, alias, at }) => ({
        name,
        aliases: [alias],
        ...moved(DEMO_GATE, ...at),
      })),
      albumPhotos: DEMO_ATTRACTIONS.flatMap((attraction) => album(attraction, random)),
      travelogues: Array.from({ length: TRAVELOGUES }, (_, index) => travelogue(index, random)),
    },
  );
}
