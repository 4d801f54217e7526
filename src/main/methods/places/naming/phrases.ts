// The phrases of a city's tags and titles that could name a place, and who used each at which cluster.
// None of it depends on how clusters merge, so naming the POIs of another ν_t only adds these up.
import { metresBetween, type Position } from '../../math/geo.ts';
import { groupByLabel, listAt, listCount } from '../../math/lists.ts';
import { Numbering } from '../../math/numbering.ts';
import type { CityPhotos } from '../../city-photos.ts';
import { FEWEST_PEOPLE } from '../../privacy.ts';
import { words } from '../../text/words.ts';
import { stopList } from '../../topics/stop-tags.ts';
import type { Positions } from '../clusters.ts';
import { PositionIndex } from '../nearest.ts';
import { formOf, isStopWord, wideRegions, type NameForm } from './lexicon.ts';
import { capitalise, unsqueeze } from './spelling.ts';

export interface Phrase {
  /** Its letters and digits, folded: the same for a tag and for a title's words. */
  key: string;
  name: string;
  form: NameForm;
  /** Those in the city who used it, and those of them who did in a title. */
  users: number;
  titlers: number;
}

/** One user's use of a phrase at a cluster. Their one vote for it is shared among the places where they used it. */
export interface Use {
  phrase: number;
  user: number;
  vote: number;
}

export interface CityPhrases {
  phrases: Phrase[];
  /** By cluster. */
  uses: Use[][];
  /** For each cluster, how many users were read there, and how many of those gave a title. */
  users: number[];
  titlers: number[];
  /** For each cluster, the label that the source gives each user's first photo there, where it gives one. */
  labels: { user: number; label: string }[][];
}

export interface PhraseSources {
  photos: Pick<CityPhotos, 'lat' | 'lon' | 'user' | 'tags' | 'tagNames'>;
  titles: (string | null)[];
  labels: (string | null)[];
  clusters: Positions;
  /** The names of the city and of the towns around it. */
  regions: string[];
}

/** About 400 m. A photo farther from every cluster belongs to a cell of a grid twice as wide. */
const REACH_DEGREES = 0.004;
/** These three bound the work on a corpus of millions. */
const PHOTOS_A_VISIT = 12;
const VISITS_A_CITY = 60_000;
const LONGEST_TITLE = 300;
const LONGEST_NAME_WORDS = 5;
/** A phrase is a region's, or a commonplace, if people beyond this distance from its busiest place use it too. */
const SIGHT_METRES = 1500;
const LEAST_CONTRAST = 3;
/** Use elsewhere by less than this share of a phrase's users is put down to misplaced photos. */
const STRAY_SHARE = 0.3;
/** With fewer users elsewhere, a city is one sight and its misplaced photos. */
const LEAST_ELSEWHERE = 20;
/** A phrase is only a piece of a longer one that has this share of its users. */
const PIECE_SHARE = 2 / 3;

export const keyOf = (text: string): string =>
  /^[a-z\d]*$/i.test(text) ? text.toLowerCase() : words(text).join('');

interface Visit {
  place: number;
  user: number;
  photos: number[];
}

const evenly = <Item>(items: Item[], most: number): Item[] =>
  items.length <= most
    ? items
    : Array.from({ length: most }, (_, at) => items[Math.floor((at * items.length) / most)]);

/** The places are the clusters, and then the cells that have the other photos. */
function visitsOf({ photos: { lat, lon, user }, clusters }: PhraseSources): {
  places: Position[];
  visits: Visit[];
} {
  const index = new PositionIndex(clusters);
  const places = Array.from(clusters.lat, (north, at) => ({ lat: north, lon: clusters.lon[at] }));
  const cells = new Numbering<number>();
  const labels = user.map((_, photo) => {
    if (Number.isNaN(lat[photo])) return -1;
    const cluster = index.nearest(lat[photo], lon[photo], REACH_DEGREES);
    if (cluster >= 0) return cluster;
    const [row, column] = [lat[photo], lon[photo]].map((degrees) =>
      Math.round(degrees / (2 * REACH_DEGREES)),
    );
    const place = clusters.lat.length + cells.add(row * 1e5 + column);
    places[place] ??= { lat: row * 2 * REACH_DEGREES, lon: column * 2 * REACH_DEGREES };
    return place;
  });
  const members = groupByLabel(labels, places.length);
  const byPlace = Array.from({ length: listCount(members) }, (_, place) =>
    Array.from(
      Map.groupBy(listAt(members, place), (photo) => user[photo]),
      ([owner, own]) => ({ place, user: owner, photos: evenly(own, PHOTOS_A_VISIT) }),
    ),
  );
  let most = VISITS_A_CITY;
  const total = (): number => byPlace.reduce((count, { length }) => count + Math.min(length, most), 0);
  while (most > 30 && total() > VISITS_A_CITY) most = Math.floor(most * 0.8);
  return { places, visits: byPlace.flatMap((own) => evenly(own, most)) };
}

/** Punctuation, numbers and file names' underscores end a phrase. The full stop of "St." does not. */
const BREAKS = /(?<!\b(?:st|mt|ft|pt))\.|\s[-–—]+|[-–—]+\s|\S*\d\S*|[^\p{L}\p{M}\s.'’ʻ‘`#_-]|(?=#)/iu;

/** Each run of up to five words, as its key and its spelling. A hashtag is a tag, and has no spelling. */
function* phrasesOfTitle(title: string, keyOfWord: (word: string) => string): Generator<[string, string?]> {
  for (const clause of title.slice(0, LONGEST_TITLE).split(BREAKS)) {
    const typed = clause.split(/[\s_]+/).filter(keyOfWord);
    if (typed[0]?.startsWith('#')) yield [keyOfWord(typed.shift()!)];
    for (let from = 0; from < typed.length; from++) {
      if (isStopWord(keyOfWord(typed[from]))) continue;
      let [key, spelling] = ['', ''];
      for (const word of typed.slice(from, from + LONGEST_NAME_WORDS))
        yield [(key += keyOfWord(word)), (spelling += spelling ? ` ${word}` : word)];
    }
  }
}

interface Mentions {
  visits: Visit[];
  /** One for each visit that has it in a title. */
  spellings: { user: number; text: string }[];
  /** As a tag has it, with its accents and any spaces. */
  tag?: string;
}

function mentionsIn(
  { photos: { tags, tagNames }, titles }: PhraseSources,
  visits: Visit[],
): { mentions: Map<string, Mentions>; titled: Set<Visit> } {
  const mentions = new Map<string, Mentions>();
  const titled = new Set<Visit>();
  const lastVisit = tagNames.map((): Visit | undefined => undefined);
  const keys = new Map<string, string>();
  const keyOfWord = (word: string): string => keys.get(word) ?? keys.set(word, keyOf(word)).get(word)!;
  const mention = (key: string, visit: Visit): Mentions => {
    const own = mentions.get(key) ?? mentions.set(key, { visits: [], spellings: [] }).get(key)!;
    if (own.visits.at(-1) !== visit) own.visits.push(visit);
    return own;
  };
  for (const visit of visits) {
    for (const photo of visit.photos) {
      for (let i = tags.start[photo]; i < tags.start[photo + 1]; i++) {
        const tag = tags.items[i];
        if (lastVisit[tag] !== visit) mention(keyOfWord(tagNames[tag]), visit).tag ??= tagNames[tag];
        lastVisit[tag] = visit;
      }
    }
    for (const title of new Set(visit.photos.map((photo) => titles[photo] ?? ''))) {
      for (const [key, text] of phrasesOfTitle(title, keyOfWord)) {
        const { spellings } = mention(key, visit);
        if (text && spellings.at(-1)?.user !== visit.user) spellings.push({ user: visit.user, text });
        titled.add(visit);
      }
    }
  }
  return { mentions, titled };
}

export const countUsers = (some: { user: number }[]): number => new Set(some.map(({ user }) => user)).size;

const commonest = <Item, Key>(items: Item[], keyOfItem: (item: Item) => Key): Key =>
  [...Map.groupBy(items, keyOfItem)].reduce((most, other) =>
    other[1].length > most[1].length ? other : most,
  )[0];

/** As most titles have it; else its tag, split into words that titles or other tags have. */
function spell(key: string, mentions: Map<string, Mentions>): string {
  const { spellings, tag = key } = mentions.get(key)!;
  const spaced = spellings.filter(({ text }) => text.includes(' '));
  const chosen = 3 * spaced.length >= spellings.length ? spaced : spellings;
  if (chosen.length > 0) return commonest(chosen, ({ text }) => text.replaceAll(/^[-'’‘`]+|[-.'’‘`]+$/g, ''));
  if (tag.includes(' ')) return tag;
  const isWord = (word: string): boolean =>
    mentions.get(word)?.spellings.some(({ text }) => !text.includes(' ')) ?? false;
  const parts = unsqueeze(key, isWord);
  return parts.length > 1 ? parts.join(' ') : tag;
}

/** Tells whether the visits that have a phrase keep to one part of the city. */
function localityTest(places: Position[], all: Visit[]): (visits: Visit[]) => boolean {
  const known = new Map<number, { isNear: boolean[]; near: number; far: number }>();
  const byPlace = Map.groupBy(all, ({ place }) => place);
  const byUser = Map.groupBy(all, ({ user }) => user);
  /** Reads only the near visits: everyone is far, but for those who have no others. */
  const splitAll = (isNear: boolean[]): { near: number; far: number } => {
    const visits = isNear.flatMap((near, place) => (near && byPlace.get(place)) || []);
    const near = [...Map.groupBy(visits, ({ user }) => user)];
    const stayed = near.filter(([user, own]) => own.length === byUser.get(user)!.length);
    return { near: near.length, far: byUser.size - stayed.length };
  };
  return (visits) => {
    const busiest = commonest(visits, ({ place }) => place);
    if (!known.has(busiest)) {
      const isNear = places.map((place) => metresBetween(place, places[busiest]) <= SIGHT_METRES);
      known.set(busiest, { isNear, ...splitAll(isNear) });
    }
    const everyone = known.get(busiest)!;
    if (everyone.far < LEAST_ELSEWHERE) return true;
    const near = countUsers(visits.filter(({ place }) => everyone.isNear[place]));
    const far = countUsers(visits.filter(({ place }) => !everyone.isNear[place]));
    return far < STRAY_SHARE * (near + far) || near / everyone.near >= (LEAST_CONTRAST * far) / everyone.far;
  };
}

/** "Gulch Trail" is only a piece of "Condor Gulch Trail". */
function withoutPieces(phrases: Phrase[]): Phrase[] {
  const longer = new Map<string, number>();
  for (const { name, users, form } of phrases) {
    const parts = name.split(' ').map(keyOf);
    for (let from = 0; from < parts.length; from++) {
      for (let to = from + 1; to <= parts.length; to++) {
        const piece = parts.slice(from, to);
        if (piece.length === parts.length || (form === 'bare' && formOf(piece) === 'sight' && from === 0))
          continue;
        longer.set(piece.join(''), Math.max(users, longer.get(piece.join('')) ?? 0));
      }
    }
  }
  return phrases.filter(({ key, users }) => (longer.get(key) ?? 0) < PIECE_SHARE * users);
}

const isJargon = stopList('', '');

export function findPhrases(sources: PhraseSources): CityPhrases {
  const { places, visits } = visitsOf(sources);
  const { mentions, titled } = mentionsIn(sources, visits);
  const regions = new Set([...sources.regions, ...wideRegions()].map(keyOf));
  const isLocal = localityTest(places, visits);
  const candidates: Phrase[] = [];
  for (const [key, own] of mentions) {
    if (own.visits.length < FEWEST_PEOPLE || !key) continue;
    const users = countUsers(own.visits);
    if (users < FEWEST_PEOPLE || isJargon(own.tag ?? key)) continue;
    const name = capitalise(spell(key, mentions));
    const form = formOf(name.split(' ').map(keyOf));
    if (form) candidates.push({ key, name, form, users, titlers: countUsers(own.spellings) });
  }
  const isRegion = ({ key, form }: Phrase): boolean =>
    regions.has(key) || (form === 'bare' && mentions.has(`${key}nationalpark`));
  const phrases = withoutPieces(candidates).filter(
    (phrase) =>
      !isRegion(phrase) && (phrase.form === 'facility' || isLocal(mentions.get(phrase.key)!.visits)),
  );
  const uses = Array.from(sources.clusters.lat, (): Use[] => []);
  phrases.forEach(({ key }, phrase) => {
    for (const [user, own] of Map.groupBy(mentions.get(key)!.visits, (visit) => visit.user))
      for (const { place } of own) uses[place]?.push({ phrase, user, vote: 1 / own.length });
  });
  const byPlace = Map.groupBy(visits, ({ place }) => place);
  const at = (cluster: number): Visit[] => byPlace.get(cluster) ?? [];
  return {
    phrases,
    uses,
    users: uses.map((_, cluster) => at(cluster).length),
    titlers: uses.map((_, cluster) => at(cluster).filter((visit) => titled.has(visit)).length),
    labels: uses.map((_, cluster) =>
      at(cluster).flatMap(({ user, photos: [first] }) =>
        sources.labels[first] ? [{ user, label: sources.labels[first] }] : [],
      ),
    ),
  };
}
