// Quality, not speed: Kindred's nDCG@10 on the held-out users, and how it changes without each signal.
import { SIGNALS } from '../../src/main/methods/recommend/kindred/signals/index.ts';
import type { Params } from '../../src/shared/parameters/index.ts';
import { ciceroneJson, newWorkspaceFile, openEngine } from '../../test/support/engine.ts';
import { data, timed, type Result } from '../harness.ts';

const DURING_THE_TRIP = ['covisits', 'nearness'];
/** No query has typed interests, and popularity cannot be left out. */
const BEFORE_THE_TRIP = Object.keys(SIGNALS).filter(
  (name) => !['popularity', 'interests', ...DURING_THE_TRIP].includes(name),
);

async function ablate(
  path: string,
  params: Partial<Params>,
  signals: string[],
): Promise<Record<string, number>> {
  const workspace = newWorkspaceFile();
  ciceroneJson('import', data(path), '--workspace', workspace);
  const engine = openEngine(workspace);
  async function scoreWithout(without: string): Promise<number> {
    const { intervals } = await engine.call('benchmark.run', {
      params: { ...params, 'kindred.without': without },
      methods: ['kindred'],
    });
    return intervals.kindred.mean;
  }
  const whole = await scoreWithout('');
  const changes: Record<string, number> = {};
  for (const signal of signals) changes[signal] = (await scoreWithout(signal)) - whole;
  changes.all = (await scoreWithout(signals.join('+'))) - whole;
  await engine.close();
  return { whole, ...changes };
}

export default async function (): Promise<Result> {
  const { seconds, value } = await timed(async () => ({
    foursquare: await ablate('check-ins/foursquare', {}, BEFORE_THE_TRIP),
    yelp: await ablate('check-ins/yelp', {}, BEFORE_THE_TRIP),
    yelpTrips: await ablate('check-ins/yelp-trips', {}, BEFORE_THE_TRIP),
    timedFoursquareOneSeen: await ablate('check-ins/foursquare-timed', { seen: 1 }, DURING_THE_TRIP),
  }));
  return { timings: { cicerone: seconds }, ...value };
}
