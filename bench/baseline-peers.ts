// Runs the baselines' peers on folds.
import { packLists } from '../src/main/methods/math/lists.ts';
import type { Arrivals } from '../src/main/methods/recommend/method.ts';
import type { TrainingData } from '../src/main/methods/recommend/training.ts';
import { python, type PeerRun } from './peers.ts';

export interface PeerFold {
  data: TrainingData;
  seed: number;
  /** For each city, its travellers and the POIs that each should be recommended. */
  batches: { arrivals: Arrivals; truth: Int32Array[] }[];
}

/** A function of peers/baselines.py, and its settings. */
export type PeerSetting = [name: string, settings: Record<string, unknown>];

/** One setting on one fold. Lists have a row for each traveller, in the order of the batches. */
export interface PeerAnswer {
  cpuSeconds: number;
  ndcg: number[];
  lists: number[][];
  scores?: number[][];
}

const packed = ({ data, seed, batches }: PeerFold): object => ({
  data,
  seed,
  arrivals: batches.map(({ arrivals: { city, travellers }, truth }) => ({
    city,
    users: Int32Array.from(travellers, ({ user }) => user),
    visits: packLists(travellers.map(({ visits }) => visits)),
    seen: packLists(travellers.map(({ seen }) => seen)),
    tags: packLists(travellers.map(({ tags }) => tags)),
    tagCounts: packLists(travellers.map(({ tagCounts }) => tagCounts)).items,
    truth: packLists(truth),
  })),
});

/** The answers come by fold, then by setting. */
export const runPeers = (
  folds: PeerFold[],
  settings: PeerSetting[],
  { processes = 1, withScores = false } = {},
): PeerRun<{ seconds: number; kernels: string[]; answers: PeerAnswer[][] }> =>
  python('run_baselines.py', {
    needs: ['implicit', 'cornac', 'scikit-learn', 'scipy', 'numpy', 'threadpoolctl'],
    input: { folds: folds.map(packed), settings, processes, withScores },
  });
