import { SECTIONS, type Section, type View } from './view-definition.ts';
import { useViewId } from '../state/navigation.ts';

const found = import.meta.glob<View>('../*/view.tsx', { eager: true, import: 'view' });

export const views: View[] = Object.values(found).sort(
  (a, b) => SECTIONS.indexOf(a.section) - SECTIONS.indexOf(b.section) || a.order - b.order,
);

export const viewsOf = (section: Section): View[] => views.filter((view) => view.section === section);

export const useView = (): View => useViewId((id) => views.find((view) => view.id === id) ?? views[0]);
