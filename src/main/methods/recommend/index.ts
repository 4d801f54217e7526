// The methods that need nothing but training data. Every view, command, export and contract test takes them from here.
import { kindred } from './kindred/kindred.ts';
import type { Method } from './method.ts';
import { popularity } from './popularity.ts';

export const methods: Record<string, Method> = {
  po: popularity,
  kindred,
};
