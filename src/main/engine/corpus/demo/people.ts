// The demo's photographers: what they like, how much they travel and shoot, and their habits.
import { Random } from '../../../methods/math/random.ts';
import { GEAR_TAGS, HABIT_TAGS, themes, type Theme } from './world.ts';

const POPULATION = 1500;

/** Whom people travel with: their share, how it shifts their likings, and the tags that give it away. */
const COMPANY: { share: number; leaning: Partial<Person['liking']>; tags: string[] }[] = [
  { share: 0.68, leaning: {}, tags: [] },
  { share: 0.2, leaning: { family: 1, nature: 0.5, night: -1 }, tags: ['kids', 'family', 'children'] },
  {
    share: 0.12,
    leaning: { night: 0.5, water: 0.5, family: -0.5 },
    tags: ['honeymoon', 'couple', 'anniversary'],
  },
];

export interface Person {
  id: string;
  /** How much more or less than others they like each theme, in standard deviations. */
  liking: Record<Theme, number>;
  wanderlust: number;
  /** How many photos they take, relative to others. */
  zeal: number;
  /** On all their photos. */
  ownTags: string[];
  /** One of these is on the photos of some of their stays. */
  companyTags: string[];
  /** Gives a whole day's photos one set of tags. */
  tagsInBulk: boolean;
  /** By satellite, or by hand on a map. */
  placing: 'gps' | 'hand';
}

export const logNormal = (random: Random, sigma: number): number => Math.exp(sigma * random.normal());

/** `count` distinct indices, each draw in proportion to the weights left (Efraimidis and Spirakis's keys). */
export function drawDistinct(random: Random, weights: number[], count: number): number[] {
  const keys = weights.map((weight) => -Math.log(1 - random.next()) / weight);
  return [...keys.keys()].sort((a, b) => keys[a] - keys[b]).slice(0, count);
}

/** Shares out `total` things at random by weight, at least one each. */
export function shareOut(random: Random, weights: number[], total: number): number[] {
  const whole = weights.reduce((all, weight) => all + weight);
  const shares = weights.map((weight) => 1 + Math.floor(((total - weights.length) * weight) / whole));
  for (let left = total - shares.reduce((all, share) => all + share); left > 0; left--) {
    shares[random.weighted(weights)]++;
  }
  return shares;
}

export function makePeople(seed: number): Person[] {
  return Array.from({ length: POPULATION }, (_, index) => {
    const random = new Random(seed, 'person', index);
    const { leaning, tags } = COMPANY[random.weighted(COMPANY.map(({ share }) => share))];
    return {
      id: `u${String(index + 1).padStart(4, '0')}`,
      liking: Object.fromEntries(
        themes.map((theme) => [theme, random.normal() + (leaning[theme] ?? 0)]),
      ) as Person['liking'],
      wanderlust: logNormal(random, 0.8),
      zeal: logNormal(random, 0.7),
      ownTags: [
        ...(random.next() < 0.35 ? random.pick(GEAR_TAGS) : []),
        ...HABIT_TAGS.filter(() => random.next() < 0.06),
      ],
      companyTags: tags,
      tagsInBulk: random.next() < 0.2,
      placing: random.next() < 0.7 ? 'gps' : 'hand',
    };
  });
}
