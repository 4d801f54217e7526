// Photo density: positions are counted into small screen cells on every frame, so it is sharp at any zoom.
import { mercatorX, mercatorY, type Positions, type Viewport } from './scene.ts';

const CELL_PIXELS = 3;
/** The colours of the thinnest and the thickest cells. */
const RAMPS = {
  light: [
    [240, 170, 60],
    [150, 20, 30],
  ],
  dark: [
    [170, 90, 40],
    [255, 240, 170],
  ],
};

const GREY = [138, 143, 152];

export interface Projected {
  x: Float64Array;
  y: Float64Array;
}

export const project = ({ lat, lon }: Positions): Projected => ({
  x: new Float64Array(lon).map(mercatorX),
  y: new Float64Array(lat).map(mercatorY),
});

export function drawDensity(
  pen: CanvasRenderingContext2D,
  { x, y }: Projected,
  view: Viewport,
  dark: boolean,
  greyed = '',
): void {
  // Cells are fixed to the world, not to the screen, or they would shimmer as the map is dragged.
  const [firstColumn, firstRow] = [Math.floor(view.left / CELL_PIXELS), Math.floor(view.top / CELL_PIXELS)];
  const [columns, rows] = [Math.ceil(view.width / CELL_PIXELS) + 1, Math.ceil(view.height / CELL_PIXELS) + 1];
  const cellsAcross = view.scale / CELL_PIXELS;
  const counts = new Int32Array(columns * rows);
  const isColoured = new Uint8Array(counts.length);
  let most = 8;
  for (let i = 0; i < x.length; i++) {
    const column = x[i] * cellsAcross - firstColumn;
    const row = y[i] * cellsAcross - firstRow;
    if (column < 0 || column >= columns || row < 0 || row >= rows) continue;
    const cell = (row | 0) * columns + (column | 0);
    most = Math.max(most, ++counts[cell]);
    if (greyed[i] !== '1') isColoured[cell] = 1;
  }
  const image = new ImageData(columns, rows);
  const [thin, thick] = RAMPS[dark ? 'dark' : 'light'];
  for (let cell = 0; cell < counts.length; cell++) {
    if (counts[cell] === 0) continue;
    const level = Math.log(counts[cell]) / Math.log(most);
    for (let channel = 0; channel < 3; channel++) {
      image.data[4 * cell + channel] = isColoured[cell]
        ? thin[channel] + level * (thick[channel] - thin[channel])
        : GREY[channel];
    }
    image.data[4 * cell + 3] = 120 + 270 * level;
  }
  const cells = new OffscreenCanvas(columns, rows);
  cells.getContext('2d')!.putImageData(image, 0, 0);
  const [left, top] = [firstColumn * CELL_PIXELS - view.left, firstRow * CELL_PIXELS - view.top];
  pen.imageSmoothingEnabled = false;
  pen.drawImage(cells, left, top, columns * CELL_PIXELS, rows * CELL_PIXELS);
}
