import type { ReproduceItem } from './item.ts';

export const routesItems: ReproduceItem[] = [];
