import type { ReproduceItem } from './item.ts';

export const selectionItems: ReproduceItem[] = [];
