// Travellers: a POI's score is its number of visitors whose home is elsewhere.
import { numberParameter } from '../../../../shared/parameters/declare.ts';
import { addList } from '../../math/lists.ts';
import { method } from '../method.ts';
import { caseOf, poiCountOf } from '../training.ts';
import { cityVisitors } from './visitors.ts';

export const travellers = method({
  label: 'Travellers',
  description: 'Popularity among visitors whose home is elsewhere, the same for everyone.',
  colour: '#96683c',
  version: 1,
  parameters: {
    locals: numberParameter({
      label: 'Weight of locals',
      help: 'What the visit of someone who lives in the city counts for. At 1 this is PO.',
      default: 0,
      min: 0,
      max: 1,
      stops: [0, 0.01, 0.03, 0.1, 0.2, 0.3, 0.5, 1],
      grid: [0, 0.03, 0.1, 0.2, 0.3, 0.5],
      feeds: ['score'],
    }),
  },
  leaveOneOut: 'itself',
  scorer({ data, settings }, { city, travellers: arriving }) {
    const { users, cases } = cityVisitors(data, city);
    const locals = new Float64Array(poiCountOf(data, city));
    const guests = new Float64Array(locals.length);
    const countsOf = (user: number): Float64Array => (data.homes[user] === city ? locals : guests);
    users.forEach((user, visitor) => addList(countsOf(user), cases, visitor, 1));
    const scoreOf = (poi: number): number => guests[poi] + settings.locals * locals[poi];
    const everyone = guests.map((_, poi) => scoreOf(poi));
    return {
      score(traveller, scores) {
        const { user } = arriving[traveller];
        scores.set(everyone);
        const [from, to] = caseOf(data, user, city);
        for (let visit = from; visit < to; visit++) {
          const poi = data.visits.items[visit] - data.cityStart[city];
          countsOf(user)[poi]--;
          scores[poi] = scoreOf(poi);
          countsOf(user)[poi]++;
        }
      },
    };
  },
});
