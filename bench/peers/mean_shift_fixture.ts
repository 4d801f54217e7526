// Writes scikit-learn's answers for the mean shift tests: `node bench/peers/mean_shift_fixture.ts`.
import { writeFileSync } from 'node:fs';
import { pointSets } from '../../test/places/point-sets.ts';
import { python } from '../peers.ts';

const { output, versions } = python<{ lat: number[]; lon: number[]; labels: number[] }[]>('mean_shift.py', {
  needs: ['scikit-learn'],
  input: Object.values(pointSets),
});
const answers = output.map(({ lat, lon, labels }, i) => [Object.keys(pointSets)[i], { lat, lon, labels }]);
writeFileSync(
  new URL('../../test/fixtures/mean-shift.json', import.meta.url),
  JSON.stringify({ versions, answers: Object.fromEntries(answers) }),
);
