// Draws an invented building as SVG. Its outline and ornaments follow from its name alone, so SIFT
// finds the same corners in every view of it.
import { Random } from '../math/random.ts';

export interface SceneView {
  scene: string;
  /** Any whole number: each gives another distance, angle and framing. */
  view: number;
  night?: boolean;
}

const [WIDTH, HEIGHT] = [320, 240];
const CELL = 26;

const between = (random: Random, low: number, high: number): number => low + (high - low) * random.next();
const colour = (hue: number, saturation: number, lightness: number): string =>
  `hsl(${Math.round(hue)},${saturation}%,${Math.round(lightness)}%)`;
const polygon = (points: number[][], fill: string): string =>
  `<polygon points="${points
    .flat()
    .map((value) => value.toFixed(1))
    .join(' ')}" fill="${fill}"/>`;

function ornament(random: Random): number[][] {
  const corners = 4 + random.below(5);
  return Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * (corner + random.next())) / corners;
    const radius = between(random, 0.15, 0.55) * CELL;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}

/** With the middle of its foot at the origin. */
function building(random: Random, night: boolean): string {
  const hue = between(random, 0, 360);
  const ornaments = Array.from({ length: 5 }, () => ornament(random));
  const wings = 3 + random.below(3);
  const shapes: string[] = [];
  for (let wing = 0; wing < wings; wing++) {
    const [left, floors] = [(2 * wing - wings) * CELL, 2 + random.below(4)];
    const [right, top] = [left + 2 * CELL, -floors * CELL];
    const lightness = between(random, 66, 84) - (night ? 18 : 0);
    const [eaves, ridge] = [between(random, 0, CELL), top - between(random, 8, 40)];
    shapes.push(
      polygon(
        [
          [left, 0],
          [left, top],
          [right, top],
          [right, 0],
        ],
        night ? colour(38, 60, lightness) : colour(hue, 32, lightness),
      ),
      polygon(
        [
          [left - 3, top],
          [left + eaves, ridge],
          [right - eaves, ridge],
          [right + 3, top],
        ],
        colour(hue + 150, 30, night ? 22 : 36),
      ),
    );
    for (let cell = 0; cell < 2 * floors; cell++) {
      const [x, y] = [left + ((cell % 2) + 0.5) * CELL, top + (Math.floor(cell / 2) + 0.5) * CELL];
      const points = random.pick(ornaments).map(([dx, dy]) => [x + dx, y + dy]);
      shapes.push(polygon(points, colour(hue, 40, night ? 8 : 20)));
    }
  }
  return shapes.join('');
}

export function sceneSvg({ scene, view, night = false }: SceneView): string {
  const camera = new Random(view, 'camera', scene);
  const [zenith, horizon, ground] = night
    ? ['#03050d', '#101a35', '#0b0e0c']
    : ['#4f9be0', '#dcecf8', '#7d9a62'];
  const zoom = between(camera, 0.8, 1.2);
  const transform = [
    `translate(${between(camera, 0.4, 0.6) * WIDTH} ${between(camera, 0.82, 0.94) * HEIGHT})`,
    `skewY(${between(camera, -7, 7)}) rotate(${between(camera, -3, 3)})`,
    `scale(${zoom * between(camera, 0.85, 1)} ${zoom})`,
  ].join(' ');
  const [x, y] = [between(camera, 0.1, 0.9) * WIDTH, between(camera, 0.06, 0.2) * HEIGHT];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
<linearGradient id="sky" x2="0" y2="1"><stop stop-color="${zenith}"/><stop offset="1" stop-color="${horizon}"/></linearGradient>
<rect width="${WIDTH}" height="${HEIGHT}" fill="url(#sky)"/>
<ellipse cx="${x}" cy="${y}" rx="${night ? 7 : 38}" ry="${night ? 7 : 9}" fill="white" opacity="0.8"/>
<g transform="${transform}"><rect x="-600" width="1200" height="200" fill="${ground}"/>${building(new Random(0, 'scene', scene), night)}</g>
</svg>`;
}
