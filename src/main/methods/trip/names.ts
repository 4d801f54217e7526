// Names that a traveller can read out, for POIs that mining knows only by their tags.
import { metresBetween, type Position } from '../math/geo.ts';
import type { Positions } from '../places/clusters.ts';
import { documentFrequencies } from '../text/tf-idf.ts';
import { words } from '../text/words.ts';

const LONGEST_NAME_WORDS = 7;

/** Flickr squeezes "St Paul’s Cathedral" into stpaulscathedral. Gives the spelling that most titles have, else the tag. */
export function spellOut(tag: string, titles: string[]): string {
  const squeezed = words(tag).join('');
  const counts = new Map<string, number>();
  for (const title of titles) {
    const parts = title.split(/[\s_]+/);
    const plain = parts.map((part) => words(part).join(''));
    for (let from = 0; from < parts.length; from++) {
      for (
        let to = from, run = '';
        plain[from] && to < Math.min(parts.length, from + LONGEST_NAME_WORDS);
        to++
      ) {
        if ((run += plain[to]) !== squeezed) continue;
        const spelling = parts
          .slice(from, to + 1)
          .join(' ')
          .replaceAll(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, '');
        counts.set(spelling, (counts.get(spelling) ?? 0) + 1);
        break;
      }
    }
  }
  const [best] = [...counts].reduce((most, other) => (other[1] > most[1] ? other : most), [tag, 0]);
  return best.replace(/^./u, (first) => first.toUpperCase());
}

/** The label that the source gives most visitors' photos of a POI, if there is one. */
export function agreedLabel(labels: (string | null)[]): string | undefined {
  const counts = documentFrequencies(labels.map((label) => (label ? [label] : [])));
  const [label] = [...counts].find(([, count]) => 2 * count > labels.length) ?? [];
  return label?.replaceAll('_', ' ');
}

/** A POI that no one names goes by the nearest that has a name. */
export function withNeighbours(names: (string | undefined)[], { lat, lon }: Positions): string[] {
  const named = [...names.keys()].filter((poi) => names[poi]);
  const at = (poi: number): Position => ({ lat: lat[poi], lon: lon[poi] });
  return names.map((name, poi) => {
    if (name) return name;
    const [nearest] = named.toSorted((a, b) => metresBetween(at(poi), at(a)) - metresBetween(at(poi), at(b)));
    return nearest === undefined ? 'Photo spot' : `Spot near ${names[nearest]}`;
  });
}
