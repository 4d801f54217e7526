// What a map shows, as plain data, and where it falls on the screen.
import type { Position } from '../../../shared/place.ts';

export interface MapPoint extends Position {
  /** Only points with an id can be selected. */
  id?: string | number;
  /** Written beside it where there is room; earlier points come first. */
  label?: string;
  /** Shown under the pointer, in place of the label. */
  hint?: string;
  /** A rank or a stop's number, written inside it. */
  badge?: string | number;
  colour?: string;
  /** In pixels. */
  radius?: number;
  hollow?: boolean;
}

export interface MapPath {
  points: Position[];
  colour?: string;
  /** In pixels. */
  width?: number;
  dashed?: boolean;
  arrows?: boolean;
}

/** A circle in degrees, as the methods measure distance: an ellipse on the map. */
export interface MapRing extends Position {
  degrees: number;
}

export interface Positions {
  lat: number[];
  lon: number[];
}

/** The visible part of the Web Mercator square, whose side is `scale` pixels. */
export interface Viewport {
  left: number;
  top: number;
  scale: number;
  width: number;
  height: number;
}

export const mercatorX = (lon: number): number => lon / 360 + 0.5;

export function mercatorY(lat: number): number {
  return 0.5 - Math.atanh(Math.sin((Math.max(-85, Math.min(85, lat)) * Math.PI) / 180)) / (2 * Math.PI);
}

export function onScreen({ lat, lon }: Position, { left, top, scale }: Viewport): [number, number] {
  return [mercatorX(lon) * scale - left, mercatorY(lat) * scale - top];
}

export const radiusOf = (point: MapPoint): number => point.radius ?? (point.badge === undefined ? 6 : 10);

/** The nearest point within reach of the pointer that has something to say. */
export function pointAt(points: MapPoint[], viewport: Viewport, x: number, y: number): MapPoint | undefined {
  let nearest: { point?: MapPoint; distance: number } = { distance: Infinity };
  for (const point of points) {
    if ((point.id ?? point.hint ?? point.label) === undefined) continue;
    const [pointX, pointY] = onScreen(point, viewport);
    const distance = Math.hypot(pointX - x, pointY - y);
    if (distance <= radiusOf(point) + 5 && distance < nearest.distance) nearest = { point, distance };
  }
  return nearest.point;
}

/** Two corners around nearly all the positions, so that a few strays do not shrink the rest to a dot. */
export function coreOf({ lat, lon }: Positions): Position[] {
  const [lats, lons] = [Float64Array.from(lat).sort(), Float64Array.from(lon).sort()];
  const corners = lat.length === 0 ? [] : [0.02, 0.98].map((share) => Math.floor(share * lat.length));
  return corners.map((at) => ({ lat: lats[at], lon: lons[at] }));
}
