// A traveller's interests: those typed, and those that their own photos show.
import type { TripRequest } from '../../../shared/api/trip.ts';
import { defaultParams } from '../../../shared/parameters/index.ts';
import { formatCount } from '../../../shared/wording.ts';
import { FEWEST_PEOPLE } from '../../methods/privacy.ts';
import { documentFrequencies } from '../../methods/text/tf-idf.ts';
import { matchInterests, stemOfTag, type InterestMatch } from '../../methods/trip/interests.ts';
import type { Job } from '../core/job.ts';
import type { Guide } from '../../methods/trip/guide.ts';
import { quotedList } from '../../methods/trip/influences.ts';
import { ownPhotosStage } from './own-photos.ts';

export interface Taste {
  matches: InterestMatch[];
  /** Those of them that were typed. The others' words can tell where the traveller's photos were taken. */
  typed: InterestMatch[];
  /** For the recommender: each photo's tags. Typed interests count as one photo. */
  photos: string[][];
  remarks: string[];
}

const INTERESTS_FROM_PHOTOS = 5;
const TAGS_TRIED = 100;
/** A tag is an interest only if some place stands out this much for it. */
const LEAST_FIT = 0.5;

async function tasteInFolder(job: Job, guide: Guide, folder: string): Promise<Omit<Taste, 'typed'>> {
  const { tags, borrowed } = await job.get(await ownPhotosStage(job.workspace, folder, defaultParams));
  const known = new Set(guide.stems.values());
  const uses = documentFrequencies(tags.map((own) => own.map(stemOfTag).filter((stem) => known.has(stem))));
  const spelling = new Map(tags.flat().map((tag) => [stemOfTag(tag), tag]));
  const commonest = [...uses].sort((a, b) => b[1] - a[1]).slice(0, TAGS_TRIED);
  const matches = matchInterests(
    guide.pois,
    guide.stems,
    commonest.map(([stem]) => spelling.get(stem)!),
  )
    .matches.filter(({ fit }) => Math.max(...fit) >= LEAST_FIT)
    .slice(0, INTERESTS_FROM_PHOTOS);
  const described = tags.filter(({ length }) => length > 0).length;
  const remarks = [
    `Your photos: ${formatCount(tags.length)} read, ${formatCount(described - borrowed)} with keywords or a title, and ${formatCount(borrowed)} more taken where others have tagged theirs.`,
    ...(described > 0 && matches.length === 0 ? ['None of those words singles out a place here.'] : []),
  ];
  return { matches, photos: tags, remarks };
}

export async function tasteOf(job: Job, guide: Guide, { interests, folder }: TripRequest): Promise<Taste> {
  const typed = interests
    .flatMap((text) => text.split(/[,;，、]/))
    .map((text) => text.trim())
    .filter(Boolean);
  const { matches, unmatched } = matchInterests(guide.pois, guide.stems, typed);
  const own = folder ? await tasteInFolder(job, guide, folder) : { matches: [], photos: [], remarks: [] };
  return {
    typed: matches,
    matches: [
      ...matches,
      ...own.matches.filter((each) =>
        matches.every(({ interest }) => stemOfTag(interest) !== stemOfTag(each.interest)),
      ),
    ],
    photos: [
      matches.map(
        ({ tags, interest }) => tags.find((tag) => stemOfTag(tag) === stemOfTag(interest)) ?? interest,
      ),
      ...own.photos,
    ],
    remarks: [
      ...own.remarks,
      ...(unmatched.length > 0
        ? [`No place here is tagged ${quotedList(unmatched)} by ${FEWEST_PEOPLE} people or more.`]
        : []),
      ...(typed.length === 0 && !folder ? ['None were given.'] : []),
    ],
  };
}
