// Every table and figure that is reproduced, in the papers' order.
import { figure5, figure6, table1 } from './atcf/counts.ts';
import { differences } from './atcf/differences.ts';
import { figure8 } from './atcf/merging.ts';
import { figure7, figure9 } from './atcf/mining.ts';
import { figure10 } from './atcf/neighbours.ts';
import { table3, table4 } from './atcf/places.ts';
import { table2 } from './atcf/scores.ts';
import { figure11, figure12 } from './atcf/sparsity.ts';
import { table5 } from './atcf/topics.ts';
import { figure13, table6 } from './atcf/traveller.ts';
import type { ReproduceItem } from './item.ts';
import { matchingItems } from './matching.ts';
import { routesItems } from './routes.ts';
import { selectionItems } from './selection.ts';

export const reproduceItems: ReproduceItem[] = [
  table1,
  figure5,
  figure6,
  table2,
  differences,
  figure7,
  figure8,
  figure9,
  figure10,
  figure11,
  figure12,
  table3,
  table4,
  table5,
  table6,
  figure13,
  ...matchingItems,
  ...selectionItems,
  ...routesItems,
];
