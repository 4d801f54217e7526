import { expect, test } from 'vitest';
import { noveltyFigure } from '../../src/shared/figures/novelty.ts';

test('methods at one point share a label, and no label covers another', () => {
  const at = { Far: [0, 0], One: [1, 1], Twin: [1, 1], Below: [0.98, 0.97], Beside: [0.5, 1] };
  const each = (value) => Object.fromEntries(Object.keys(at).map((name) => [name, value(name, ...at[name])]));
  const { series } = noveltyFigure(
    each((_name, x, y) => ({ 'novelty@10': x, map: y })),
    each((label) => ({ label })),
    'map',
    [],
  );
  expect(series.flatMap(({ labels }) => labels)).toEqual(['Far', 'One, Twin', '', '', 'Beside']);
});
