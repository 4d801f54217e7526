// Writes PyTorch's and scikit-learn's answers for the matching tests: `node bench/peers/matching_fixture.ts`.
import { writeFileSync } from 'node:fs';
import * as cases from '../../test/matching/cases.ts';
import { python } from '../peers.ts';

const { output, versions } = python<object>('matching_fixture.py', {
  needs: ['torch', 'scikit-learn'],
  input: { ...cases },
});
writeFileSync(
  new URL('../../test/fixtures/matching.json', import.meta.url),
  JSON.stringify({ versions, ...output }, (_key, value) =>
    typeof value === 'number' ? Number(value.toPrecision(5)) : value,
  ),
);
