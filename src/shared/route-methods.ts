import { PALETTE } from './figure.ts';

/** The planners of a route between two ends. */
export const ROUTE_METHODS = {
  random: { label: 'Random', colour: PALETTE.grey },
  popularity: { label: 'Popularity', colour: PALETTE.orange },
  nearest: { label: 'Least detour', colour: PALETTE.sky },
  markov: { label: 'Markov walk', colour: PALETTE.purple },
  consensus: { label: 'Consensus (ours)', colour: PALETTE.green },
};

export type RouteMethod = keyof typeof ROUTE_METHODS;

export const DEFAULT_ROUTE_METHOD: RouteMethod = 'consensus';
