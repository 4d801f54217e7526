import type { Position } from '../../methods/math/geo.ts';
import { predictHeldOut, type Attempts } from '../../methods/routes/planning/leave-one-out.ts';
import type { Control } from '../control.ts';

export function predictRoutes(
  input: { positions: Position[]; trajectories: number[][]; cases: number[]; seed: number },
  { checkpoint }: Control,
): Attempts[] {
  const { positions, trajectories, cases, seed } = input;
  return cases.map((heldOut, done) => {
    checkpoint(done / cases.length);
    return predictHeldOut(positions, trajectories, heldOut, seed);
  });
}
