// How well an asker's tags from elsewhere fit those used at each cluster, and how far to trust that.
// Tags foretell much in some cities and nothing in others, so trust is learnt in each: from how well they
// foretell the trips of its other visitors. Users fall into folds, and an asker's whole fold is left out of that.
import { listAt, sum } from '../../math/lists.ts';
import { cosinesOf } from './cosines.ts';
import { lift } from './lift.ts';
import { PRIOR_VOTERS } from './settings.ts';
import { evenSample, type Sightings } from './voters.ts';

const FOLDS = 4;
const MOST_EXAMPLES = 120;
/** The powers tried are 0, 1/8, … 2, under an exponential prior with this mean. */
const POWERS = { step: 1 / 8, count: 17, priorMean: 0.125 };
/** Not fitted: no data set has stated interests. The floor leaves the POIs that match nothing in order of popularity. */
const STATED = { power: 1.5, floor: 0.25 };

export interface TagFit {
  /** For each cluster, the sum of the cosines between the asker's tags and other voters' there. */
  tagFit: Float32Array;
  /** How many cosines that is. */
  tagVoters: Uint16Array;
  /** The power to raise their lift to. */
  tagPower: number;
}

/** `voters` come with their tags in other cities. Gives a function of an asker and their number in this city. */
export function tagFitsOf(
  sightings: Sightings,
  voters: { user: number; tags: number[] }[],
  askers: number[][],
  idf: Float64Array,
): (asker: number, own: number) => TagFit {
  const travelled = voters.filter(({ tags }) => tags.length > 0);
  const examples = Array.from(evenSample(travelled.length, MOST_EXAMPLES), (at) => travelled[at]);
  const used = Array.from(sightings.user, (_, at) => listAt(sightings.tags, at));
  const cosinesWith = cosinesOf(used, [...askers, ...examples.map(({ tags }) => tags)], idf);

  function addUp(
    cosines: Float64Array,
    own: number,
    foldLeftOut = -1,
  ): { fit: Float64Array; count: Float64Array } {
    const [fit, count] = [new Float64Array(sightings.clusterCount), new Float64Array(sightings.clusterCount)];
    for (let i = 0; i < cosines.length; i++) {
      if (sightings.user[i] === own || sightings.user[i] % FOLDS === foldLeftOut) continue;
      fit[sightings.cluster[i]] += cosines[i];
      count[sightings.cluster[i]]++;
    }
    return { fit, count };
  }

  const logPosteriors = Array.from({ length: FOLDS }, () =>
    Float64Array.from({ length: POWERS.count }, (_, at) => (-at * POWERS.step) / POWERS.priorMean),
  );
  examples.forEach(({ user }, example) => {
    const trip = sightings.cluster.subarray(
      sightings.user.indexOf(user),
      sightings.user.lastIndexOf(user) + 1,
    );
    if (trip.length === 0) return;
    const cosines = cosinesWith(askers.length + example);
    logPosteriors.forEach((logPosterior, fold) => {
      if (user % FOLDS === fold) return;
      const { fit, count } = addUp(cosines, user, fold);
      addEvidence(logPosterior, trip, count, lift(fit, count, PRIOR_VOTERS.tags, POWERS.step));
    });
  });
  const powers = logPosteriors.map((logPosterior) => {
    const most = Math.max(...logPosterior);
    const posterior = logPosterior.map((log) => Math.exp(log - most));
    return sum(posterior.map((chance, at) => chance * at * POWERS.step)) / sum(posterior);
  });

  return (asker, own) => {
    const { fit, count } = addUp(cosinesWith(asker), own);
    return {
      tagFit: new Float32Array(fit),
      tagVoters: new Uint16Array(count),
      tagPower: powers[Math.max(own, 0) % FOLDS],
    };
  };
}

/** Adds a trip's log-likelihood at each power. Its clusters go together, so n of them count as √n. */
function addEvidence(
  logPosterior: Float64Array,
  trip: Int32Array,
  visitors: Float64Array,
  stepLift: Float64Array,
): void {
  const scores = visitors.map((count) => count + 0.5);
  const gainEachStep = trip.reduce((total, cluster) => total + Math.log(stepLift[cluster]), 0);
  for (let at = 0; at < logPosterior.length; at++) {
    logPosterior[at] += (at * gainEachStep - trip.length * Math.log(sum(scores))) / Math.sqrt(trip.length);
    for (let cluster = 0; cluster < scores.length; cluster++) scores[cluster] *= stepLift[cluster];
  }
}

/** Interests that a traveller states count for more than the tags on their old photos. */
export function asStated({ tagFit, tagVoters }: TagFit): TagFit {
  const floor = ((STATED.floor / (1 - STATED.floor)) * sum(tagFit)) / sum(tagVoters);
  return {
    tagFit: tagFit.map((fit, cluster) => fit + floor * tagVoters[cluster]),
    tagVoters,
    tagPower: STATED.power,
  };
}
