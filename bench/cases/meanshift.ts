// Mean shift over each park at the paper's bandwidth, against scikit-learn.
import { sum } from '../../src/main/methods/math/lists.ts';
import { meanShift } from '../../src/main/methods/places/mean-shift.ts';
import { timed, versus, type Result } from '../harness.ts';
import { readParks } from '../parks.ts';
import { python } from '../peers.ts';

const bandwidth = 0.0005;

export default async function (): Promise<Result> {
  const parks = readParks();
  const ours = await timed(() => parks.map(({ lat, lon }) => meanShift(lat, lon, bandwidth)), 3);
  const { output, versions } = python<{ seconds: number; lat: number[]; labels: number[] }[]>(
    'mean_shift.py',
    {
      needs: ['scikit-learn'],
      input: parks.map(({ lat, lon }) => ({ lat, lon, bandwidth })),
    },
  );
  // Modes of equal strength can swap numbers, so labels are compared by where their modes lie.
  const differing = ours.value.map(({ labels, lat }, park) => {
    const theirs = output[park];
    return labels.filter(
      (label, i) => Math.abs((lat[label] ?? 0) - (theirs.lat[theirs.labels[i]] ?? 0)) > 1e-9,
    ).length;
  });
  return {
    ...versus(ours.seconds, { 'scikit-learn': sum(output.map(({ seconds }) => seconds)) }),
    peers: versions,
    photos: sum(parks.map(({ lat }) => lat.length)),
    modes: {
      cicerone: sum(ours.value.map(({ lat }) => lat.length)),
      'scikit-learn': sum(output.map(({ lat }) => lat.length)),
    },
    labelledOtherwise: sum(differing),
  };
}
