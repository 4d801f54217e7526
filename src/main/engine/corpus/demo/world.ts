// What the demo corpus is made of: kinds of place, and the words that people use for them.
import type { Position } from '../../../methods/math/geo.ts';

/** `spread`, in metres, is how far from a large landmark its other viewpoints lie. */
export type Landmark = [name: string, lat: number, lon: number, theme: Theme, spread?: number];

export interface DemoCity {
  name: string;
  /** As in Table I of the ATCF paper. */
  users: number;
  photos: number;
  /** Where a photo lands when its owner only names the city. */
  centre: Position;
  tags: string[];
  /** From the most famous to the least. */
  landmarks: Landmark[];
}

const words = (text: string): string[] => text.split(' ');

/** Each theme's usual stay in minutes, how much more it draws in July than in April, and its tags, commonest first. */
// prettier-ignore
export const THEMES = {
  art: { stay: 110, summer: -0.2, tags: words('art museum painting sculpture gallery exhibition modernart installation portrait artist mural design drawing abstract') },
  sacred: { stay: 40, summer: 0, tags: words('church cathedral stainedglass gothic altar dome candles nave chapel organ cloister mosaic spire baroque') },
  history: { stay: 60, summer: 0, tags: words('history monument memorial statue ruins palace ancient heritage castle stone columns guard war inscription') },
  architecture: { stay: 35, summer: 0, tags: words('architecture building skyline tower skyscraper glass facade cityscape steel lines stairs geometry rooftop lookingup') },
  nature: { stay: 75, summer: 0.5, tags: words('park garden trees flowers nature green lake birds picnic leaves squirrel grass blossom pond') },
  water: { stay: 45, summer: 0.4, tags: words('water boat river bridge sunset reflection harbour waves pier waterfront seagull sailing shore ferry') },
  street: { stay: 50, summer: 0.1, tags: words('street people market food shopping candid cafe graffiti streetart sign coffee fruit busker bicycle') },
  night: { stay: 90, summer: 0, tags: words('night lights music concert neon bar theatre live party drinks show longexposure dance stage') },
  family: { stay: 130, summer: 0.2, tags: words('family kids fun animals science zoo aquarium children ride dinosaur penguin toys planet icecream') },
  sport: { stay: 140, summer: 0.1, tags: words('stadium sport game match fans team ball crowd players score league pitch tickets trophy') },
};
export type Theme = keyof typeof THEMES;
export const themes = Object.keys(THEMES) as Theme[];

export const GEAR_TAGS: string[][] = [
  'canon eos',
  'nikon d90',
  'nikon nikkor d7000',
  'canon 5d 50mm',
  'iphone instagramapp square',
  'sony',
  'olympus',
  'film 35mm',
].map(words);

export const HABIT_TAGS = words('travel vacation holiday trip geotagged flickr photo hdr bw the city urban');

const METRES_A_DEGREE = 111_320;

export function moved({ lat, lon }: Position, north: number, east: number): Position {
  const eastScale = METRES_A_DEGREE * Math.cos((lat * Math.PI) / 180);
  return { lat: lat + north / METRES_A_DEGREE, lon: lon + east / eastScale };
}
