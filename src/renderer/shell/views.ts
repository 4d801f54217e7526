import type { View } from './view-definition.ts';

const found = import.meta.glob<View>('../*/view.tsx', { eager: true, import: 'view' });

export const views: View[] = Object.values(found).sort((a, b) => a.order - b.order);
