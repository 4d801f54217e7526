import type { Modes, Positions } from '../../../methods/places/clusters.ts';
import { meanShift } from '../../../methods/places/mean-shift.ts';
import type { Control } from '../../core/control.ts';

export function findModes(
  { lat, lon, bandwidth }: Positions & { bandwidth: number },
  control: Control,
): Modes {
  return meanShift(lat, lon, bandwidth, control.checkpoint);
}
