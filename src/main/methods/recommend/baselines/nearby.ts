// Nearby: a POI's number of visitors, times the mean of 1 / (1 + distance / radius) over the POIs seen so far.
import { numberParameter } from '../../../../shared/parameters/declare.ts';
import { method } from '../method.ts';
import { distancesOf } from '../training.ts';
import { countOtherVisitors } from './visitors.ts';

export const nearby = method({
  label: 'Nearby',
  description: 'During the trip: popular POIs close to those seen so far.',
  colour: '#7d8500',
  version: 1,
  parameters: {
    radius: numberParameter({
      label: 'Radius',
      unit: 'm',
      help: 'A POI this far from one seen counts half as much as one beside it.',
      default: 10_000,
      min: 1,
      max: 1_000_000,
      log: true,
      stops: [10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000],
      grid: [30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000],
      feeds: ['score'],
    }),
  },
  leaveOneOut: 'itself',
  needs: ['positions', 'seen'],
  scorer({ data, settings: { radius } }, { city, travellers }) {
    const [first, metres] = [data.cityStart[city], distancesOf(data)];
    return {
      score(traveller, scores) {
        const { user, seen } = travellers[traveller];
        countOtherVisitors(data, city, user, scores);
        const stops = seen.filter((poi) => !Number.isNaN(data.lat[poi]));
        if (stops.length === 0) return;
        const weight = radius / stops.length;
        for (let poi = 0; poi < scores.length; poi++) {
          let nearness = 0;
          for (let i = 0; i < stops.length; i++)
            nearness += weight / (radius + metres(stops[i], first + poi));
          // A POI with no position is near nothing.
          scores[poi] *= nearness || 0;
        }
      },
    };
  },
});
