// Content: the TF-IDF cosine between the traveller's tags and a POI's, times a power of the POI's visitors.
import { numberParameter } from '../../../../shared/parameters/declare.ts';
import { method } from '../method.ts';
import { caseOf, poiCountOf, type Traveller, type TrainingData } from '../training.ts';
import { addCount, tagIndexWithout, weightOf, type Counts } from './tag-index.ts';
import { countOtherVisitors, historyOf, powersOfCounts } from './visitors.ts';

/** The categories of the traveller's POIs, and their other tags. */
function tagsOf({ categories: { start, items } }: TrainingData, traveller: Traveller): Counts {
  const counts: Counts = new Map();
  for (const poi of historyOf(traveller))
    for (let i = start[poi]; i < start[poi + 1]; i++) addCount(counts, items[i], 1);
  traveller.tags.forEach((tag, at) => counts.has(tag) || addCount(counts, tag, traveller.tagCounts[at]));
  return counts;
}

/** `cosines` starts as zeros. */
function writeCosines(data: TrainingData, city: number, traveller: Traveller, cosines: Float64Array): void {
  const { postingsFor, tagsAt, scales } = tagIndexWithout(data, city, traveller.user);
  const counts = tagsOf(data, traveller);
  // The traveller's own tags in this city are answers, so a POI seen lends those that others gave it.
  for (const poi of traveller.seen)
    for (const tag of tagsAt(poi - data.cityStart[city])) addCount(counts, tag, 1);
  let square = 0;
  for (const [tag, count] of counts) {
    const postings = postingsFor(tag);
    if (!postings?.pois.length) continue;
    const { pois, weights, rarity } = postings;
    const weight = weightOf(count, rarity);
    square += weight * weight;
    for (let i = 0; i < pois.length; i++) cosines[pois[i]] += weight * weights[i];
  }
  const scale = square && 1 / Math.sqrt(square);
  for (let poi = 0; poi < cosines.length; poi++) cosines[poi] *= scale * scales[poi];
}

/** A comparison holds at most this many cosines, which is 6 MB. Those of further travellers are found when needed. */
const MOST_KEPT = 750_000;

export const content = method({
  label: 'Content',
  description: 'Popular POIs whose tags or categories are like the traveller’s.',
  colour: '#f0329b',
  version: 1,
  parameters: {
    power: numberParameter({
      label: 'Power of popularity',
      help: 'The cosine is multiplied by this power of the POI’s number of visitors. 0 leaves tags alone.',
      default: 2,
      min: 0,
      max: 8,
      stops: [0, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 8],
      grid: [0, 0.25, 0.5, 1, 2, 4, 8],
      feeds: ['score'],
    }),
  },
  leaveOneOut: 'itself',
  needs: ['tags'],
  compare({ data, checkpoint }, { city, travellers }) {
    const poiCount = poiCountOf(data, city);
    const kept = travellers.slice(0, Math.floor(MOST_KEPT / poiCount));
    const cosines = new Float64Array(kept.length * poiCount);
    kept.forEach((traveller, at) => {
      checkpoint(at / kept.length);
      writeCosines(data, city, traveller, cosines.subarray(at * poiCount, (at + 1) * poiCount));
    });
    return cosines;
  },
  scorer({ data, settings: { power } }, { city, travellers }, _model, kept) {
    const powers = powersOfCounts(data, power).fill(0 ** power, 0, 1);
    const popularityWithout = (user: number): Float64Array => {
      const visitors = new Float64Array(poiCountOf(data, city));
      countOtherVisitors(data, city, user, visitors);
      // Scores stay within 1, where rounding is too small to break a tie.
      let most = 1;
      for (let poi = 0; poi < visitors.length; poi++) if (visitors[poi] > most) most = visitors[poi];
      const scale = most ** -power;
      for (let poi = 0; poi < visitors.length; poi++) visitors[poi] = scale * powers[visitors[poi] | 0];
      return visitors;
    };
    const usual = popularityWithout(-1);
    return {
      score(at, scores) {
        const { user } = travellers[at];
        const isKept = at * scores.length < kept.length;
        if (!isKept) writeCosines(data, city, travellers[at], scores);
        const cosines = isKept ? kept.subarray(at * scores.length) : scores;
        const [from, to] = caseOf(data, user, city);
        const popularity = from === to ? usual : popularityWithout(user);
        for (let poi = 0; poi < scores.length; poi++) scores[poi] = cosines[poi] * popularity[poi];
      },
    };
  },
});
