// Every user's 100 nearest others by cosine, in CPU time on one thread, against FAISS's flat index and SciPy.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { indices, listAt, listCount, packLists, type Lists } from '../../src/main/methods/math/lists.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { nearestUsers } from '../../src/main/methods/recommend/neighbours.ts';
import {
  countProfiles,
  similaritiesOf,
  visitProfiles,
  type Profiles,
} from '../../src/main/methods/recommend/profiles.ts';
import { cpuClock, data, timed, versus, type Result } from '../harness.ts';
import { python } from '../peers.ts';

const [USERS, TOPICS, POIS] = [20_000, 50, 100];
const DEPTH = 100;
const REPEATS = 3;

/** Each user draws 20 to 200 tags from their own mixture of topics. */
function syntheticTopics(random: Random): Profiles {
  const rows = Array.from({ length: USERS }, () => {
    const mixture = Array.from({ length: TOPICS }, () => random.normal() ** 2);
    const counts = new Int32Array(TOPICS);
    for (let left = 20 + random.below(181); left > 0; left--) counts[random.weighted(mixture)]++;
    return counts;
  });
  return countProfiles(rows, TOPICS);
}

const visitsOf = (pois: number[]): Int32Array => Int32Array.from(new Set(pois)).sort();

/** Each user makes 1 to 8 visits, mostly to popular POIs. */
function syntheticVisits(random: Random): Profiles {
  const popularity = Array.from({ length: POIS }, (_, poi) => 1 / (poi + 3));
  const draw = (): number[] => Array.from({ length: 1 + random.below(8) }, () => random.weighted(popularity));
  return visitProfiles(packLists(Array.from({ length: USERS }, () => visitsOf(draw()))), POIS);
}

function foursquareVisits(): Profiles {
  const rows = ['train', 'tune', 'test']
    .flatMap((name) =>
      readFileSync(data('check-ins', 'foursquare', `${name}.txt`), 'utf8')
        .trim()
        .split('\n'),
    )
    .map((line) => line.split('\t').map(Number));
  const byUser = Map.groupBy(rows, ([user]) => user).values();
  const visits = packLists(Array.from(byUser, (own) => visitsOf(own.map(([, poi]) => poi))));
  return visitProfiles(visits, 1 + visits.items.reduce((a, b) => Math.max(a, b)));
}

/** The peers break ties by chance, so lists are compared by the sums of their cosines. */
function cosineSums({ start, items, shares, dimensions }: Profiles, neighbours: Lists): number[] {
  const own = new Float64Array(dimensions);
  const lengths = Array.from({ length: start.length - 1 }, (_, user) =>
    Math.hypot(...shares.subarray(start[user], start[user + 1])),
  );
  return lengths.map((length, user) => {
    own.fill(0);
    for (let i = start[user]; i < start[user + 1]; i++) own[items[i]] = shares[i] / length;
    let total = 0;
    for (const other of listAt(neighbours, user))
      for (let i = start[other]; i < start[other + 1]; i++)
        total += (own[items[i]] * shares[i]) / lengths[other];
    return total;
  });
}

export default async function (): Promise<Result> {
  const random = new Random(1);
  const sets = [
    { name: 'dense, synthetic topics', profiles: syntheticTopics(random), peers: ['FAISS'] },
    { name: 'sparse, synthetic city', profiles: syntheticVisits(random), peers: ['FAISS', 'SciPy'] },
    { name: 'sparse, Foursquare', profiles: foursquareVisits(), peers: ['SciPy', 'SciPy, row by row'] },
  ];
  const { output, versions } = python<{
    answers: Record<string, { seconds: number; sums: number[] }>[];
    kernels: string[];
  }>('neighbours.py', {
    needs: ['faiss-cpu', 'scipy', 'numpy', 'threadpoolctl'],
    input: { sets, depth: DEPTH, repeats: REPEATS },
  });
  const results: Record<string, ReturnType<typeof versus> & { users: number; dimensions: number }> = {};
  for (const [at, { name, profiles }] of sets.entries()) {
    const userCount = listCount(profiles);
    const search = { userCount, asking: indices(userCount), depth: DEPTH };
    const ours = await timed(
      () => nearestUsers(similaritiesOf(profiles, 'cosine'), search),
      REPEATS,
      cpuClock,
    );
    const sums = cosineSums(profiles, ours.value);
    const theirs = Object.entries(output.answers[at]);
    for (const [peer, answer] of theirs)
      assert(
        sums.every((total, user) => Math.abs(total - answer.sums[user]) < 1e-4),
        `${peer} found other neighbours: ${name}.`,
      );
    const seconds = Object.fromEntries(theirs.map(([peer, answer]) => [peer, answer.seconds]));
    results[name] = { ...versus(ours.seconds, seconds), users: userCount, dimensions: profiles.dimensions };
  }
  const worst = Object.values(results).reduce((a, b) => (a.ratio < b.ratio ? a : b));
  return {
    ratio: worst.ratio,
    timings: worst.timings,
    peers: versions,
    blasKernels: output.kernels,
    sets: results,
  };
}
