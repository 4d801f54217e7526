// Photo density: positions are counted into small screen cells whenever the map moves, so it is sharp at any zoom.
import { mercatorX, mercatorY, type Positions, type Viewport } from './scene.ts';

const CELL_PIXELS = 3;
/** The colours of the thinnest and the thickest cells. */
const RAMPS = {
  light: { thin: [240, 170, 60], thick: [150, 20, 30] },
  dark: { thin: [190, 110, 40], thick: [255, 240, 170] },
};
const GREY = [138, 143, 152];

export interface Projected {
  x: Float64Array;
  y: Float64Array;
}

/** Cells are fixed to the world, not to the screen, or they would shimmer as the map is dragged. */
interface Grid {
  cellsAcross: number;
  firstColumn: number;
  firstRow: number;
  columns: number;
  rows: number;
}

export const project = ({ lat, lon }: Positions): Projected => ({
  x: new Float64Array(lon).map(mercatorX),
  y: new Float64Array(lat).map(mercatorY),
});

function shade({ x, y }: Projected, greyed: string, grid: Grid, dark: boolean): ImageData {
  const { cellsAcross, firstColumn, firstRow, columns, rows } = grid;
  const counts = new Int32Array(columns * rows);
  const isColoured = new Uint8Array(counts.length);
  let most = 8;
  for (let i = 0; i < x.length; i++) {
    const column = x[i] * cellsAcross - firstColumn;
    const row = y[i] * cellsAcross - firstRow;
    if (column < 0 || column >= columns || row < 0 || row >= rows) continue;
    const cell = (row | 0) * columns + (column | 0);
    if (++counts[cell] > most) most = counts[cell];
    if (!isColoured[cell] && greyed[i] !== '1') isColoured[cell] = 1;
  }
  const pixels = new Uint8ClampedArray(4 * counts.length);
  const { thin, thick } = RAMPS[dark ? 'dark' : 'light'];
  for (let cell = 0; cell < counts.length; cell++) {
    if (counts[cell] === 0) continue;
    const level = Math.log(counts[cell]) / Math.log(most);
    for (let channel = 0; channel < 3; channel++) {
      pixels[4 * cell + channel] = isColoured[cell]
        ? thin[channel] + level * (thick[channel] - thin[channel])
        : GREY[channel];
    }
    pixels[4 * cell + 3] = 120 + 270 * level;
  }
  return new ImageData(pixels, columns, rows);
}

export type DensityLayer = (pen: CanvasRenderingContext2D, view: Viewport) => void;

/** It keeps its last image, since most redraws leave the map where it was. */
export function densityLayer(photos: Projected, dark: boolean, greyed = ''): DensityLayer {
  const image = document.createElement('canvas');
  let shaded = '';
  return (pen, { left, top, scale, width, height }) => {
    const [firstColumn, firstRow] = [left, top].map((edge) => Math.floor(edge / CELL_PIXELS));
    const [columns, rows] = [width, height].map((side) => Math.ceil(side / CELL_PIXELS) + 1);
    const grid = { cellsAcross: scale / CELL_PIXELS, firstColumn, firstRow, columns, rows };
    if (shaded !== JSON.stringify(grid)) {
      shaded = JSON.stringify(grid);
      Object.assign(image, { width: columns, height: rows });
      image.getContext('2d')!.putImageData(shade(photos, greyed, grid, dark), 0, 0);
    }
    pen.imageSmoothingEnabled = false;
    pen.drawImage(
      image,
      firstColumn * CELL_PIXELS - left,
      firstRow * CELL_PIXELS - top,
      columns * CELL_PIXELS,
      rows * CELL_PIXELS,
    );
  };
}
