// A trip's map as inline SVG: streets if there are any, where people take photos, the route and its stops.
import { geoMercator, type GeoProjection } from 'd3-geo';
import type { TripPlan } from '../../../shared/api/trip.ts';
import { formatMetres } from '../../../shared/itinerary.ts';
import { metresBetween, type Position } from '../../methods/math/geo.ts';
import { FEWEST_PEOPLE } from '../../methods/privacy.ts';
import { html, type Markup } from '../html.ts';

/** A phone shows it at about this size, in pixels. */
export const MAP = { width: 400, height: 340 };
const MARGIN = 36;
/** About 300 m each way, so that a lone stop still has surroundings. */
const LEAST_REACH_DEGREES = 0.003;
const PIN = 9;
const CELL = 4;

type Point = [x: number, y: number];
export type Footprint = Position & { user: number };

export function fitMap(stops: Position[]): GeoProjection {
  const [{ lat, lon }] = stops;
  const corners = [-LEAST_REACH_DEGREES, LEAST_REACH_DEGREES].map((reach) => [lon + reach, lat + reach]);
  const spread = stops.some((stop) => metresBetween(stop, stops[0]) > 400);
  return geoMercator().fitExtent(
    [
      [MARGIN, MARGIN],
      [MAP.width - MARGIN, MAP.height - MARGIN],
    ],
    {
      type: 'MultiPoint',
      coordinates: [...stops.map((stop) => [stop.lon, stop.lat]), ...(spread ? [] : corners)],
    },
  );
}

const isInside = ([x, y]: Point): boolean => x >= 0 && y >= 0 && x <= MAP.width && y <= MAP.height;

function crowds(footprints: Footprint[], pointOf: (position: Position) => Point): Markup[] {
  const cellOf = (footprint: Footprint): string => {
    const point = pointOf(footprint);
    return isInside(point) ? point.map((value) => CELL * Math.round(value / CELL)).join() : '';
  };
  return [...Map.groupBy(footprints, cellOf)].flatMap(([cell, taken]) => {
    const people = new Set(taken.map(({ user }) => user)).size;
    const [x, y] = cell.split(',');
    const radius = Math.min(CELL / 2 + 0.4, 0.5 + 0.4 * Math.log2(people)).toFixed(1);
    return cell && people >= FEWEST_PEOPLE ? html`<circle cx="${x}" cy="${y}" r="${radius}" />` : [];
  });
}

/** Nudges pins apart until each number can be read. */
function spreadOut(points: Point[]): Point[] {
  const pins = points.map(([x, y], at): Point => [x + at / 100, y]);
  for (let round = 0; round < 30; round++) {
    for (const pin of pins) {
      for (const other of pins) {
        const gap = Math.hypot(pin[0] - other[0], pin[1] - other[1]);
        if (gap > 0 && gap < 2 * PIN)
          for (const axis of [0, 1]) pin[axis] += (pin[axis] - other[axis]) * (PIN / gap - 0.5);
      }
    }
  }
  return pins;
}

interface Label {
  name: string;
  point: Point;
  isStop: boolean;
}

/** Each goes on the first side of its point where there is room, or is left out. */
function placeLabels(labels: Label[], pins: Point[]): Markup[] {
  const taken = pins.map(([x, y]) => ({ x: x - PIN, y: y - PIN, width: 2 * PIN, height: 2 * PIN }));
  taken.push({ x: 0, y: MAP.height - 30, width: 120, height: 30 });
  return labels.flatMap(({ name, point: [x, y], isStop }) => {
    const [size, gap] = isStop ? [11, PIN + 3] : [9, 5];
    const width = [...name].reduce(
      (sum, letter) => sum + size * (letter > '\u2e80' ? 1 : /\p{Lu}/u.test(letter) ? 0.8 : 0.55),
      0,
    );
    const isFree = (left: number, top: number, across: number, down: number): boolean =>
      taken.every(
        (box) =>
          left > box.x + box.width || left + across < box.x || top > box.y + box.height || top + down < box.y,
      );
    const corners: Point[] = [
      [x + gap, y - size / 2],
      [x - gap - width, y - size / 2],
      [x - width / 2, y - gap - size],
      [x - width / 2, y + gap],
    ];
    const corner = corners.find(
      ([left, top]) =>
        isInside([left - 3, top]) &&
        isInside([left + width + 3, top + size]) &&
        isFree(left, top, width, size),
    );
    if (!corner || !(isStop || isFree(x - 3, y - 3, 6, 6))) return [];
    taken.push(
      { x: corner[0], y: corner[1] - 1, width, height: size + 2 },
      { x: x - 3, y: y - 3, width: 6, height: 6 },
    );
    const dot = !isStop && html`<circle class="other" cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="2.5" />`;
    // The width is a guess, so the text is anchored at the side that faces its point.
    const side = Math.min(corners.indexOf(corner), 2);
    const [anchor, baseline] = [corner[0] + width * [0, 1, 0.5][side], corner[1] + 0.85 * size].map((value) =>
      value.toFixed(1),
    );
    return html`${dot}<text
        class="${isStop ? 'name' : 'name faint'}"
        text-anchor="${['start', 'end', 'middle'][side]}"
        x="${anchor}"
        y="${baseline}"
        >${name}</text
      >`;
  });
}

function scaleBar(projection: GeoProjection): Markup {
  const [west, east] = [0, 100]
    .map((x) => projection.invert!([x, MAP.height / 2])!)
    .map(([lon, lat]) => ({ lat, lon }));
  const most = metresBetween(west, east);
  const power = 10 ** Math.floor(Math.log10(most));
  const metres = power * [5, 2, 1].find((step) => step * power <= most)!;
  return html`<path class="scale" d="M12 ${MAP.height - 14}v4h${((100 * metres) / most).toFixed(1)}v-4" />
    <text class="key" x="15" y="${MAP.height - 15}">${formatMetres(metres).replace('.0', '')}</text>
    <text class="key" x="${MAP.width - 24}" y="18">N ↑</text>`;
}

export function tripMap(
  { city, stops, others }: TripPlan,
  footprints: Footprint[],
  streets?: Markup,
): Markup {
  const projection = fitMap(stops);
  const pointOf = ({ lat, lon }: Position): Point => projection([lon, lat])!;
  const pins = spreadOut(stops.map(pointOf));
  const labels = [
    ...stops.map(({ name }, at) => ({ name, point: pins[at], isStop: true })),
    ...others
      .map((place) => ({ name: place.name, point: pointOf(place), isStop: false }))
      .filter(({ point }) => isInside(point))
      .slice(0, 12),
  ];
  return html`<svg
    viewBox="0 0 ${MAP.width} ${MAP.height}"
    role="img"
    aria-label="Map of the stops in ${city}"
  >
    ${streets ?? html`<g class="crowds">${crowds(footprints, pointOf)}</g>`}
    <polyline class="route" points="${pins.map((pin) => pin.map((value) => value.toFixed(1))).join(' ')}" />
    ${placeLabels(labels, pins)}
    ${pins.map(([x, y], at) => html`<g class="pin" transform="translate(${x.toFixed(1)} ${y.toFixed(1)})"><circle r="${PIN}" /><text y="3.6">${at + 1}</text></g>`)}
    ${scaleBar(projection)}
  </svg>`;
}
