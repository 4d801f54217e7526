// Flat-kernel mean shift in degrees (ATCF, section III-B), with the modes and labels of
// scikit-learn's MeanShift(bin_seeding=True, cluster_all=False).
import type { Checkpoint } from '../checkpoint.ts';
import { DiscIndex } from './mean-shift-index.ts';

const MOST_SHIFTS = 300;
/** A climb ends at a step shorter than this share of the bandwidth. */
const SETTLED = 1e-3;

export interface Modes {
  /** The modes, from the one with most points within the bandwidth. */
  lat: Float64Array;
  lon: Float64Array;
  /** Each point's nearest mode, or -1 where none lies within the bandwidth. */
  labels: Int32Array;
}

interface Position {
  lat: number;
  lon: number;
}

interface Peak extends Position {
  count: number;
}

export function meanShift(
  lat: Float64Array,
  lon: Float64Array,
  bandwidth: number,
  checkpoint?: Checkpoint,
): Modes {
  const points = new DiscIndex(lat, lon, bandwidth);
  const seeds = binSeeds(points, bandwidth);
  const peaks = seeds.map((seed, done) => {
    if (done % 256 === 0) checkpoint?.(done / seeds.length);
    return climb(points, seed, bandwidth);
  });
  const modes = strongest(
    peaks.filter((peak) => peak.count > 0),
    bandwidth,
  );

  const labels = new Int32Array(lat.length).fill(-1);
  const best = new Float64Array(lat.length).fill(Infinity);
  let label = 0;
  const claim = (point: number, distance: number): void => {
    if (distance >= best[point]) return;
    best[point] = distance;
    labels[point] = label;
  };
  for (; label < modes.length; label++) points.each(modes[label].lat, modes[label].lon, claim);
  return { ...columns(modes), labels };
}

/** The centres of the occupied grid cells, or the points themselves where no two share a cell. */
function binSeeds({ lat, lon }: DiscIndex, bandwidth: number): Position[] {
  // scikit-learn holds seeds in single precision, which moves them by up to 1% of our usual bandwidth.
  const centre = (cell: number): number => Math.fround(Math.fround(cell) * Math.fround(bandwidth));
  const occupied = new Map<number, Set<number>>();
  const seeds: Position[] = [];
  for (let i = 0, lastRow = NaN, lastColumn = NaN; i < lat.length; i++) {
    const row = roundHalfEven(lat[i] / bandwidth);
    const column = roundHalfEven(lon[i] / bandwidth);
    if (row === lastRow && column === lastColumn) continue;
    lastRow = row;
    lastColumn = column;
    let taken = occupied.get(row);
    if (!taken) occupied.set(row, (taken = new Set()));
    if (taken.has(column)) continue;
    taken.add(column);
    seeds.push({ lat: centre(row), lon: centre(column) });
  }
  return seeds.length < lat.length ? seeds : Array.from(lat, (_, i) => ({ lat: lat[i], lon: lon[i] }));
}

function roundHalfEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

function climb(points: DiscIndex, { lat, lon }: Position, bandwidth: number): Peak {
  for (let shifts = 0; ; shifts++) {
    const sum = { count: 0, lat: 0, lon: 0 };
    points.addUp(lat, lon, sum);
    if (sum.count === 0) return sum;
    const step = Math.sqrt((sum.lat / sum.count - lat) ** 2 + (sum.lon / sum.count - lon) ** 2);
    lat = sum.lat / sum.count;
    lon = sum.lon / sum.count;
    if (step <= SETTLED * bandwidth || shifts === MOST_SHIFTS) return { count: sum.count, lat, lon };
  }
}

/** Drops each peak that lies within the bandwidth of a stronger one that was kept. */
function strongest(peaks: Peak[], bandwidth: number): Peak[] {
  peaks.sort((a, b) => b.count - a.count || b.lat - a.lat || b.lon - a.lon);
  const { lat, lon } = columns(peaks);
  const index = new DiscIndex(lat, lon, bandwidth);
  const covered = new Uint8Array(peaks.length);
  const cover = (peak: number): void => void (covered[peak] = 1);
  return peaks.filter((peak, at) => {
    if (covered[at]) return false;
    index.each(peak.lat, peak.lon, cover);
    return true;
  });
}

const columns = (positions: Position[]): Pick<Modes, 'lat' | 'lon'> => ({
  lat: new Float64Array(positions.map(({ lat }) => lat)),
  lon: new Float64Array(positions.map(({ lon }) => lon)),
});
