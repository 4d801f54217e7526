// Flickr squeezes "St Paul’s Cathedral" into the tag stpaulscathedral. Photos' titles still spell it out.
import { words } from '../text/words.ts';

const LONGEST_NAME_WORDS = 7;

/** The spelling that most titles give the tag, else the tag with a capital. */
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
