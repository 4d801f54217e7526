// Paints a map's own layers on a 2D canvas, which needs no GPU.
import { PALETTE } from '../../../shared/figure.ts';
import type { DensityLayer } from './density.ts';
import { onScreen, radiusOf, type MapPath, type MapPoint, type MapRing, type Viewport } from './scene.ts';

export interface Scene {
  points: MapPoint[];
  paths: MapPath[];
  rings: MapRing[];
  density?: DensityLayer;
  selected?: MapPoint;
  dark: boolean;
}

type Pen = CanvasRenderingContext2D;
type Box = [left: number, top: number, right: number, bottom: number];
interface Placed {
  point: MapPoint;
  x: number;
  y: number;
  radius: number;
}

const MOST_LABELS = 80;
/** The corner that the map's buttons cover. */
const BUTTONS = { width: 40, height: 136 };
const inks = (dark: boolean): { ink: string; paper: string } =>
  dark ? { ink: '#e9ecef', paper: '#1a1b1e' } : { ink: '#212529', paper: '#ffffff' };

function stroke(pen: Pen, colour: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
}

function drawPath(
  pen: Pen,
  view: Viewport,
  { points, colour = PALETTE.blue, width = 3, dashed, arrows }: MapPath,
): void {
  const corners = points.map((point) => onScreen(point, view));
  pen.beginPath();
  for (const [x, y] of corners) pen.lineTo(x, y);
  stroke(pen, colour, width, dashed ? [2 * width, 2.5 * width] : []);
  for (let leg = 1; arrows && leg < corners.length; leg++) {
    const [[fromX, fromY], [toX, toY]] = [corners[leg - 1], corners[leg]];
    if (Math.hypot(toX - fromX, toY - fromY) < 40) continue;
    const heading = Math.atan2(toY - fromY, toX - fromX);
    pen.beginPath();
    for (const [turn, length] of [
      [0.6, 6 + width],
      [0, 0],
      [-0.6, 6 + width],
    ]) {
      pen.lineTo(
        (fromX + toX) / 2 - length * Math.cos(heading + turn),
        (fromY + toY) / 2 - length * Math.sin(heading + turn),
      );
    }
    stroke(pen, colour, width);
  }
}

function drawRing(pen: Pen, view: Viewport, { lat, lon, degrees }: MapRing, colour: string): void {
  const [x, y] = onScreen({ lat, lon }, view);
  const [east, north] = onScreen({ lat: lat + degrees, lon: lon + degrees }, view);
  pen.beginPath();
  pen.ellipse(x, y, east - x, y - north, 0, 0, 2 * Math.PI);
  stroke(pen, colour, 1, [4, 4]);
}

function drawPoint(pen: Pen, { point, x, y, radius }: Placed, { selected, dark }: Scene): void {
  const { ink, paper } = inks(dark);
  const { colour = PALETTE.blue, hollow, badge } = point;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = hollow ? paper : colour;
  pen.fill();
  stroke(pen, hollow ? colour : paper, hollow ? 2 : 1);
  if (point === selected) {
    pen.beginPath();
    pen.arc(x, y, radius + 3.5, 0, 2 * Math.PI);
    stroke(pen, ink, 2);
  }
  if (badge === undefined) return;
  pen.fillStyle = hollow ? ink : '#ffffff';
  pen.fillText(String(badge), x, y + 0.5);
}

/** Each label takes the first free side of its point, or is left out. */
function drawLabels(pen: Pen, view: Viewport, placed: Placed[], dark: boolean): void {
  const { ink, paper } = inks(dark);
  const labelled = placed.filter(({ point }) => point.label).slice(0, MOST_LABELS);
  const taken = labelled.map(({ x, y, radius }): Box => [x - radius, y - radius, x + radius, y + radius]);
  taken.push([view.width - BUTTONS.width, 0, view.width, BUTTONS.height]);
  const isFree = ([left, top, right, bottom]: Box): boolean =>
    left >= 0 &&
    top >= 0 &&
    right <= view.width &&
    bottom <= view.height &&
    taken.every((box) => right < box[0] || left > box[2] || bottom < box[1] || top > box[3]);
  pen.setLineDash([]);
  Object.assign(pen, { fillStyle: ink, strokeStyle: paper, lineWidth: 3 });
  for (const [index, { point, x, y, radius }] of labelled.entries()) {
    const half = pen.measureText(point.label!).width / 2 + 2;
    const [across, down] = [radius + half + 3, radius + 11];
    const sides = [
      [x + across, y],
      [x - across, y],
      [x, y - down],
      [x, y + down],
    ];
    const boxAt = ([midX, midY]: number[]): Box => [midX - half, midY - 7, midX + half, midY + 7];
    const side = sides.find((each) => isFree(boxAt(each))) ?? (index === 0 ? sides[0] : undefined);
    if (!side) continue;
    taken.push(boxAt(side));
    pen.strokeText(point.label!, side[0], side[1]);
    pen.fillText(point.label!, side[0], side[1]);
  }
}

export function drawScene(canvas: HTMLCanvasElement, view: Viewport, scene: Scene): void {
  if (view.width === 0 || view.height === 0) return;
  canvas.width = view.width * devicePixelRatio;
  canvas.height = view.height * devicePixelRatio;
  const pen = canvas.getContext('2d')!;
  pen.scale(devicePixelRatio, devicePixelRatio);
  const font = `600 11px ${getComputedStyle(document.body).fontFamily}`;
  Object.assign(pen, {
    font,
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
    lineCap: 'round',
  });
  scene.density?.(pen, view);
  for (const ring of scene.rings) drawRing(pen, view, ring, PALETTE.grey);
  for (const path of scene.paths) drawPath(pen, view, path);
  const placed = scene.points
    .map((point): Placed => {
      const [x, y] = onScreen(point, view);
      return { point, x, y, radius: radiusOf(point) };
    })
    .filter(
      ({ x, y, radius }) => x > -radius && y > -radius && x < view.width + radius && y < view.height + radius,
    )
    .sort((a, b) => Number(b.point === scene.selected) - Number(a.point === scene.selected));
  for (const each of placed.toReversed()) drawPoint(pen, each, scene);
  drawLabels(pen, view, placed, scene.dark);
}
