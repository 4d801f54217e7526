import { z } from 'zod';
import { query } from './call.ts';

export interface SpotImportCounts {
  attractions: number;
  photos: number;
  travelogues: number;
  duplicates: number;
}

export interface SpotSummary {
  name: string;
  southern: boolean;
  attractions: number;
  travelogues: number;
  albumPhotos: number;
  traveloguePhotos: number;
  /** Photos whose image is at hand. */
  images: number;
}

export const traveloguesCalls = {
  'travelogues.spots': query(z.object({})).returns<SpotSummary[]>(),
};
