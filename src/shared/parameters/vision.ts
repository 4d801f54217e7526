import { numberParameter } from './declare.ts';

export const visionParameters = {
  nuV: numberParameter({
    label: 'Likeness threshold',
    symbol: 'ν_v',
    unit: 'percentile',
    help: 'A cluster joins a POI when their descriptors are closer than this percentile of the distances between the city’s far-apart clusters.',
    default: 5,
    min: 0,
    max: 100,
    stops: [0, 1, 2, 3, 5, 7.5, 10, 15, 20, 30, 40, 50, 75, 100],
    feeds: ['pois'],
  }),
};
