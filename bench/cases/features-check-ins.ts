// Every feature on one set of check-ins: `CICERONE_SET`, or else Foursquare.
import { timeFeatures } from '../features.ts';
import { data, type Result } from '../harness.ts';

export default (): Promise<Result> =>
  timeFeatures(['import', data('check-ins', process.env.CICERONE_SET ?? 'foursquare')]);
