// The demo corpus: invented people on invented visits to real landmarks, all drawn from one seed.
import type { DemoRecipe } from '../../../../shared/api/demo.ts';
import type { Checkpoint } from '../../../methods/checkpoint.ts';
import { Random } from '../../../methods/math/random.ts';
import { markSynthetic, writeSetting } from '../../../workspace/settings.ts';
import { openWorkspace } from '../../../workspace/workspace.ts';
import { addCorpus, type NewPhoto } from '../../../workspace/write-photos.ts';
import { addDemoSpot } from './spot.ts';
import { drawnPicture } from '../vision/drawn.ts';
import { asTag, shootAlbum, type Shot } from './album.ts';
import { AMERICAN_CITIES } from './america.ts';
import { EUROPEAN_CITIES } from './europe.ts';
import { planStay, type Sight } from './itinerary.ts';
import { drawDistinct, logNormal, makePeople, shareOut, type Person } from './people.ts';
import { moved, type DemoCity } from './world.ts';

export const DEMO_CITIES: DemoCity[] = [...EUROPEAN_CITIES, ...AMERICAN_CITIES];

const CITY_WITH_PICTURES = 'Los Angeles';
const VIEWS_OF_A_LANDMARK = 8;

function pictureOf({ label, time }: Shot, random: Random): string | undefined {
  const night = new Date(time! * 1000).getUTCHours() >= 20;
  return label && drawnPicture({ scene: label, view: random.below(VIEWS_OF_A_LANDMARK), night });
}

function sightsOf(city: DemoCity): Sight[] {
  return city.landmarks.map(([name, lat, lon, theme, spread = 0], rank) => {
    const others = Math.min(3, Math.floor(spread / 70));
    const bearing = 2 * Math.PI * new Random(0, name).next();
    const around = Array.from({ length: others }, (_, index) => bearing + (2 * Math.PI * index) / others).map(
      (angle) => moved({ lat, lon }, spread * Math.cos(angle), spread * Math.sin(angle)),
    );
    return {
      name,
      tag: asTag(name),
      lat,
      lon,
      theme,
      fame: 1 / (rank + 5),
      viewpoints: [{ lat, lon }, ...around],
    };
  });
}

function* cityPhotos(city: DemoCity, people: Person[], { seed, taste }: DemoRecipe): Generator<NewPhoto> {
  const random = new Random(seed, city.name);
  const sights = sightsOf(city);
  const wanderlust = people.map((person) => person.wanderlust);
  const visitors = drawDistinct(random, wanderlust, city.users).map((index) => people[index]);
  const zeal = visitors.map((person) => person.zeal * logNormal(random, 0.6));
  const counts = shareOut(random, zeal, city.photos);
  let id = (DEMO_CITIES.indexOf(city) + 1) * 1_000_000;
  for (const [index, person] of visitors.entries()) {
    const own = new Random(seed, city.name, person.id);
    const stops = Math.min(counts[index], Math.ceil(Math.sqrt(counts[index]) * logNormal(own, 0.3)));
    const days = planStay(own, person, sights, taste, stops);
    for (const shot of shootAlbum(own, person, city, days, counts[index])) {
      const file = city.name === CITY_WITH_PICTURES ? pictureOf(shot, own) : undefined;
      yield { city: city.name, id: String(id++), user: person.id, file, ...shot };
    }
  }
}

export function* demoPhotos(recipe: DemoRecipe, checkpoint?: Checkpoint): Generator<NewPhoto> {
  const people = makePeople(recipe.seed);
  for (const [index, city] of DEMO_CITIES.entries()) {
    checkpoint?.(index / DEMO_CITIES.length);
    yield* cityPhotos(city, people, recipe);
  }
}

/** Fills a new or empty workspace, wholly or not at all. */
export function writeDemo(file: string, recipe: DemoRecipe, checkpoint?: Checkpoint): void {
  const referencePois = DEMO_CITIES.flatMap((city) =>
    city.landmarks.map(([name, lat, lon, category]) => ({ city: city.name, name, category, lat, lon })),
  );
  const workspace = openWorkspace(file, { create: true });
  try {
    workspace.transaction(() => {
      markSynthetic(workspace);
      writeSetting(workspace, 'demo', recipe);
      addCorpus(workspace, 'Demo corpus', { photos: demoPhotos(recipe, checkpoint), referencePois });
      addDemoSpot(workspace, recipe.seed);
    })();
  } finally {
    workspace.close();
  }
}
