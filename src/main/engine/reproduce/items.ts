// Every table and figure that is reproduced, in the papers' order.
import type { ReproduceItem } from './item.ts';
import { matchingItems } from './matching.ts';
import { routesItems } from './routes.ts';
import { selectionItems } from './selection.ts';

export const reproduceItems: ReproduceItem[] = [...matchingItems, ...selectionItems, ...routesItems];
