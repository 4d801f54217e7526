// What an import adds to a scenic spot.
import type { ContextRequest } from '../../shared/travel-context.ts';
import type { SpotPhoto } from './spot-photos.ts';

export interface NewAttraction {
  name: string;
  aliases: string[];
  lat?: number;
  lon?: number;
}

type PhotoFacts =
  'file' | 'author' | 'level' | 'lat' | 'lon' | 'time' | 'numbers' | 'relevant' | 'diversityCluster';
export type NewSpotPhoto = Pick<SpotPhoto, 'sourceId' | 'text'> & Partial<Pick<SpotPhoto, PhotoFacts>>;

export interface NewAlbumPhoto extends NewSpotPhoto {
  attraction: string;
  /** Its further labels. */
  alsoIn?: string[];
  /** A hash of its image. Where two photos both have one, it tells whether they are the same; else their ids do. */
  fingerprint?: string;
  /** By default it follows the album's last photo. */
  rank?: number;
}

export interface NewTravelogue extends ContextRequest {
  /** The source's own id. Two travelogues with the same content and no id are one. */
  sourceId?: string;
  title: string;
  author?: string;
  level?: number;
  text: string;
  photos: (NewSpotPhoto & { textOffset: number })[];
  /** The route as the source states it: attractions' names, day by day. */
  days?: string[][];
}

export interface SpotInput {
  attractions: NewAttraction[];
  albumPhotos: NewAlbumPhoto[];
  travelogues: NewTravelogue[];
}
