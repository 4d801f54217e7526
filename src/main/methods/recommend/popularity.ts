// PO: a POI's score is its number of distinct visitors.
import { PALETTE } from '../../../shared/figure.ts';
import { method } from './method.ts';
import { caseOf, visitorCountsIn } from './training.ts';

export const popularity = method({
  label: 'PO',
  description: 'Popularity: the POIs with the most visitors, the same for everyone.',
  colour: PALETTE.orange,
  version: 1,
  parameters: {},
  leaveOneOut: 'itself',
  isImpersonal: true,
  scorer({ data }, { city, travellers }) {
    const first = data.cityStart[city];
    const visitors = Float64Array.from(visitorCountsIn(data, city));
    return {
      score(traveller, scores) {
        scores.set(visitors);
        const [from, to] = caseOf(data, travellers[traveller].user, city);
        for (let visit = from; visit < to; visit++) scores[data.visits.items[visit] - first]--;
      },
    };
  },
});
