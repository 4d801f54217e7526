import type { Params } from './parameters/index.ts';
import { studyNotes } from './study-notes.ts';

export const miningNote = (params: Params): string => studyNotes(params).find((note) => /merg/.test(note))!;
