// Mean shift over each park at the paper's bandwidth, against mlpack and scikit-learn, on one thread.
import { sum } from '../../src/main/methods/math/lists.ts';
import { meanShift } from '../../src/main/methods/places/mean-shift.ts';
import { assertClose, cpuClock, timed, versus, type Result } from '../harness.ts';
import { readParks } from '../parks.ts';
import { python } from '../peers.ts';

const [bandwidth, repeats] = [0.0005, 3];

type Clustered = Record<'lat' | 'lon' | 'labels', number[]> & { seconds: number };

export default async function (): Promise<Result> {
  const parks = readParks();
  const photos = sum(parks.map(({ lat }) => lat.length));
  const ours = await Array.fromAsync(parks, async ({ lat, lon }) => {
    const { seconds, value } = await timed(() => meanShift(lat, lon, bandwidth), repeats, cpuClock);
    return { seconds, ...value };
  });
  const input = parks.map(({ lat, lon }) => ({ lat, lon, bandwidth, repeats }));
  const mlpack = python<Clustered[]>('mlpack_mean_shift.py', { needs: ['mlpack'], input });
  const scikit = python<Clustered[]>('mean_shift.py', { needs: ['scikit-learn'], input });

  /** Photos whose mode lies this near to the peer's, or that neither side labels. Modes' numbers may differ. */
  const agreeing = (peer: Clustered[], distance: number): number =>
    sum(
      ours.map(({ labels, lat, lon }, park) => {
        const theirs = peer[park];
        return labels.filter((label, photo) => {
          const other = theirs.labels[photo];
          if (label < 0 || other < 0) return label === other;
          return Math.hypot(lat[label] - theirs.lat[other], lon[label] - theirs.lon[other]) <= distance;
        }).length;
      }),
    );
  const seconds = (runs: { seconds: number }[]): number => sum(runs.map((run) => run.seconds));
  const modesIn = (runs: { lat: ArrayLike<number> }[]): number => sum(runs.map(({ lat }) => lat.length));
  const modes = {
    cicerone: modesIn(ours),
    mlpack: modesIn(mlpack.output),
    'scikit-learn': modesIn(scikit.output),
  };
  const agreement = {
    'scikit-learn, the same mode': agreeing(scikit.output, 1e-9) / photos,
    'mlpack, within the bandwidth': agreeing(mlpack.output, bandwidth) / photos,
  };
  assertClose('the number of modes', modes.cicerone, modes['scikit-learn']);
  assertClose('the share of equal labels', agreement['scikit-learn, the same mode'], 1);
  assertClose('the number of modes', modes.cicerone, modes.mlpack, 0.2);
  assertClose('the share of close labels', agreement['mlpack, within the bandwidth'], 1, 0.2);
  return {
    ...versus(seconds(ours), { mlpack: seconds(mlpack.output), 'scikit-learn': seconds(scikit.output) }),
    peers: { ...mlpack.versions, ...scikit.versions },
    photos,
    modes,
    agreement,
  };
}
