import type { ReproduceItem } from './item.ts';

export const matchingItems: ReproduceItem[] = [];
