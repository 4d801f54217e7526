// Signals from tags and categories: those of the traveller's other trips, and those that they typed.
import { logRatio, zeros } from '../../../math/columns.ts';
import { lengthOf, listAt, sum } from '../../../math/lists.ts';
import { Numbering } from '../../../math/numbering.ts';
import { derived, visitorCounts, type Traveller, derivedByCity } from '../../training.ts';
import { guestsOf, liftOf } from '../crowd.ts';
import { tallyOf, weigh } from '../tally.ts';
import type { Evidence, Feature, SignalKind } from './signal.ts';

/** Each tag's number of visits. */
const usesOf = derived(({ tags, vocabularySize }) => {
  const uses = new Int32Array(vocabularySize);
  for (let i = 0; i < tags.items.length; i++) uses[tags.items[i]]++;
  return uses;
});

const tagsOf = derivedByCity((data, city) => {
  const guests = guestsOf(data, city);
  const tally = tallyOf(guests, (add, _, visit) => {
    const amount = 1 / Math.sqrt(lengthOf(data.tags, visit));
    for (let i = data.tags.start[visit]; i < data.tags.start[visit + 1]; i++) add(data.tags.items[i], amount);
  });
  // Rarity is judged in the other cities, where no answer lies.
  const uses = usesOf(data);
  const elsewhere = tally.keys.names.map((tag) => uses[tag]);
  for (const key of tally.byGuest.keys) elsewhere[key]--;
  const visits = data.visits.items.length - guests.cases.items.length;
  return {
    tally,
    rarities: elsewhere.map((count) => Math.log((visits + 2) / (count + 1)) / Math.log(visits + 2)),
  };
});

const categoriesOf = derived(({ categories }) => {
  const numbers = new Numbering<number>();
  const items = categories.items.map((tag) => numbers.add(tag));
  return { start: categories.start, items, count: numbers.names.length };
});

/** The share of the visits to other cities that each category has. */
const categorySharesOf = derivedByCity((data, city) => {
  const [{ start, items, count }, visitors] = [categoriesOf(data), visitorCounts(data)];
  const visits = new Float64Array(count).fill(1);
  let total = 1;
  for (let poi = 0; poi < visitors.length; poi++) {
    if (poi >= data.cityStart[city] && poi < data.cityStart[city + 1]) continue;
    total += visitors[poi];
    for (let i = start[poi]; i < start[poi + 1]; i++) visits[items[i]] += visitors[poi];
  }
  return visits.map((each) => each / total);
});

/** A traveller's share of a category is shrunk as if they had made this many more visits, like everyone's. */
const PRIOR_VISITS = 20;

/** The mean, over a POI's categories, of the log of how much more than others the traveller visits them. */
function categoryFit({ data, city, traveller }: Evidence): Feature {
  const categories = categoriesOf(data);
  if (categories.count === 0 || traveller.visits.length === 0) return undefined;
  const shares = categorySharesOf(data, city);
  const counts = new Float64Array(categories.count);
  for (const poi of traveller.visits) for (const category of listAt(categories, poi)) counts[category]++;
  const leanings = counts.map((count, category) =>
    Math.log((count / shares[category] + PRIOR_VISITS) / (traveller.visits.length + PRIOR_VISITS)),
  );
  const { start, items } = categories;
  const first = data.cityStart[city];
  const fits = zeros();
  for (let poi = 0; poi < fits.length; poi++) {
    let total = 0;
    for (let i = start[first + poi]; i < start[first + poi + 1]; i++) total += leanings[items[i]];
    fits[poi] = total / (lengthOf(categories, first + poi) || 1);
  }
  return fits;
}

/** Their tags come from no visit: they typed them, or gave their own photos. */
const hasStated = ({ user, visits, tags }: Traveller): boolean =>
  user < 0 && visits.length === 0 && tags.length > 0;

function tagFit({ data, city, traveller, own, everyone }: Evidence): Feature {
  const { tags, tagCounts } = traveller;
  if (tags.length === 0 || hasStated(traveller)) return undefined;
  const { tally, rarities } = tagsOf(data, city);
  const [numbers, weights]: number[][] = [[], []];
  for (let at = 0; at < tags.length; at++) {
    const key = tally.keys.get(tags[at]);
    if (key === undefined) continue;
    numbers.push(key);
    weights.push(Math.log1p(tagCounts[at]) * rarities[key] * rarities[key] * 4);
  }
  return liftOf(weigh(tally, own, weights, numbers), everyone);
}

export const tags: SignalKind = {
  label: 'Your tags and categories',
  prior: [0, 0],
  features: (evidence) => [tagFit(evidence), categoryFit(evidence)],
};

/** A step is about a third more tags a photo. */
const taggingStep = (tagCounts: Int32Array, counts: Int32Array): number =>
  Math.round(3 * Math.log1p(sum(tagCounts) / (sum(counts) || 1)));

const taggingOf = derivedByCity((data, city) => {
  const guests = guestsOf(data, city);
  const steps = guests.firstVisit.map((from, guest) => {
    const to = from + lengthOf(guests.cases, guest);
    const tagCounts = data.tagCounts.subarray(data.tags.start[from], data.tags.start[to]);
    return taggingStep(tagCounts, data.counts.subarray(from, to));
  });
  return tallyOf(guests, (add, guest) => add(steps[guest], 1));
});

/** How people file their photos foretells where the photos are placed, which is not the same as taste. */
export const tagging: SignalKind = {
  label: 'Visitors who tag as much as you',
  prior: [0],
  features({ data, city, traveller, own, everyone }) {
    if (traveller.visits.length === 0 || traveller.tags.length === 0) return [];
    const [tally, step] = [taggingOf(data, city), taggingStep(traveller.tagCounts, traveller.counts)];
    const weights = tally.keys.names.map((other) => 1 / (1 + (other - step) ** 2));
    return [liftOf(weigh(tally, own, weights), everyone)];
  },
};

/**
 * No corpus has stated interests to learn from, so this weight stays at 1. The traveller is taken to go half the
 * time where everyone goes, and half the time where one of their tags is used.
 */
export const interests: SignalKind = {
  label: 'Your interests',
  prior: [1],
  features({ data, city, traveller, everyone, guests }) {
    if (!hasStated(traveller)) return [];
    const { keys, byKey, totals } = tagsOf(data, city).tally;
    const chances = zeros();
    let stated = 0;
    traveller.tags.forEach((tag, at) => {
      const key = keys.get(tag);
      if (key === undefined) return;
      const weight = Math.sqrt(traveller.tagCounts[at]);
      stated += weight;
      // One more visit's worth goes nowhere, so that a tag used once does not settle the list.
      for (let i = byKey.start[key]; i < byKey.start[key + 1]; i++)
        chances[byKey.items[i]] += (weight * byKey.amounts[i]) / (totals[key] + 1);
    });
    if (stated === 0) return [];
    const visits = everyone.total + guests.poiCount;
    return [logRatio(chances, everyone.byPoi, [visits / stated, 1, 1], [1, 1])];
  },
};
