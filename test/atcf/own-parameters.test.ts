import { expect, test } from 'vitest';
import { choiceParameter, numberParameter } from '../../src/shared/parameters/declare.ts';
import { parameters, paramsSchema } from '../../src/shared/parameters/index.ts';
import { ownParameterTable, withoutSchema, withSchema } from '../../src/shared/parameters/own.ts';
import { parseAssignments, parseAxis } from '../../src/shared/parameters/text.ts';

const described = { label: 'Neighbours', help: '', feeds: [] };
const k = numberParameter({ ...described, default: 5, min: 1, max: 99, integer: true, stops: [1, 5] });
const loss = choiceParameter({ ...described, default: 'BPR', options: { BPR: 'BPR', WARP: 'WARP' } });
const known = {
  ...parameters,
  ...ownParameterTable({ my_knn: { label: 'Mine', parameters: { top_k: k, loss } } }),
};

test('a method’s own parameters are typed as the others are', () => {
  expect(parseAssignments(['My_KNN.topK=7', 'my_knn.loss=warp', 'N_s=3'], known)).toEqual({
    'my_knn.top_k': 7,
    'my_knn.loss': 'WARP',
    ns: 3,
  });
  expect(parseAxis('my_knn.top_k=10:30:10,50', known).values).toEqual([10, 20, 30, 50]);
  expect(() => parseAssignments(['my_knn.top_k=0.5'], known)).toThrow(
    'my_knn.top_k must be a whole number from 1 to 99, not "0.5".',
  );
  expect(() => parseAssignments(['my_knn.q=1'], known)).toThrow(/That method has: my_knn.top_k, my_knn.loss/);
  expect(() => paramsSchema.parse({ topK: 1 })).toThrow(/Unknown parameter/);
});

test('a declaration checks the same after a trip through JSON', () => {
  const { schema } = withSchema(JSON.parse(JSON.stringify(withoutSchema(k))));
  expect([0, 1, 1.5, 99, 100].filter((value) => schema.safeParse(value).success)).toEqual([1, 99]);
});
