// Which calls run the POI recommenders, and so depend on their versions and protocol.
import type { Params } from './parameters/index.ts';
import type { Axis } from './parameters/text.ts';

/** A call's input, with every default filled in. */
export type CallInput = { params?: Params } & Record<string, unknown>;

/** Before an imported run's name, where it stands among methods. */
export const IMPORTED = 'trec:';

const AREAS = ['lab', 'traveller', 'statistics', 'experiments', 'benchmark', 'reproduce'];

export const usesRecommenders = (call: string, { task = 'pois' }: CallInput): boolean =>
  AREAS.includes(call.split('.')[0]) && task === 'pois';

export const variedSwitch = ({ axes }: CallInput): Axis | undefined =>
  (axes as Axis[] | undefined)?.find(({ name }) => name === 'selfNeighbour');

export function isLeaky(call: string, input: CallInput): boolean {
  // The protocol check sets the switch itself, and labels that row.
  if (!usesRecommenders(call, input) || call === 'experiments.protocol') return false;
  return (variedSwitch(input)?.values ?? [input.params?.selfNeighbour]).includes(true);
}
