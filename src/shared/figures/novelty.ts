// Accuracy against novelty: what each method gives up of one for the other.
import type { MethodStyle } from '../api/lab.ts';
import type { SeriesFigure } from '../figure.ts';
import { measureTitle, parseMeasure } from '../measures.ts';

/** As shares of the plot's width and height: a letter of a label, a line of one, and a marker. */
const [LETTER, LINE, MARKER] = [0.012, 0.06, 0.01];

interface Point {
  name: string;
  x: number;
  y: number;
}

const spanOf = (values: number[]): number => Math.max(...values) - Math.min(...values) || 1;

/** Points that hide each other share a label. A label that would cover a higher point's is left to the legend. */
function labelsOf(points: Point[]): string[] {
  const [width, height] = [spanOf(points.map(({ x }) => x)), spanOf(points.map(({ y }) => y))];
  const within = (a: Point, b: Point, across: number, up: number): boolean =>
    Math.abs(a.x - b.x) < across * width && Math.abs(a.y - b.y) < up * height;
  const labels = new Map<Point, string>();
  for (const point of points.toSorted((a, b) => b.y - a.y)) {
    const label = points
      .flatMap((other) => (within(point, other, MARKER, MARKER) ? other.name : []))
      .join(', ');
    const covers = ([other, text]: [Point, string]): boolean =>
      within(point, other, (LETTER * (label.length + text.length)) / 2, LINE);
    if (![...labels].some(covers)) labels.set(point, label);
  }
  return points.map((point) => labels.get(point) ?? '');
}

/** Labels need room beyond the outermost points. */
function padded(values: number[], share: number): [number, number] | undefined {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return most > least ? [least - share * (most - least), most + share * (most - least)] : undefined;
}

/** `means` has each method's mean of each measure, a novelty among them. */
export function noveltyFigure(
  means: Record<string, Record<string, unknown>>,
  styles: Record<string, MethodStyle>,
  accuracy: string,
  notes: string[],
  novelty = 'novelty@10',
): SeriesFigure {
  const points = Object.entries(means).map(([method, own]) => ({
    name: styles[method].label,
    colour: styles[method].colour,
    x: own[novelty] as number,
    y: own[accuracy] as number,
  }));
  const labels = labelsOf(points);
  return {
    kind: 'scatter',
    title: 'Accuracy against novelty',
    x: {
      title: measureTitle(novelty),
      range: padded(
        points.map(({ x }) => x),
        0.2,
      ),
    },
    y: {
      title: measureTitle(accuracy),
      range: padded(
        points.map(({ y }) => y),
        0.1,
      ),
    },
    series: points.map(({ x, y, ...style }, at) => ({ ...style, x: [x], y: [y], labels: [labels[at]] })),
    notes: ['Further right, a method recommends less visited POIs.', ...notes],
  };
}

/** The figure, if one of the measures is a novelty. */
export function noveltyFigures(
  {
    methods,
    styles,
    notes,
  }: {
    methods: Record<string, Record<string, number>>;
    styles: Record<string, MethodStyle>;
    notes: string[];
  },
  accuracy: string,
): SeriesFigure[] {
  const novelty = Object.keys(Object.values(methods)[0] ?? {}).find(
    (name) => parseMeasure(name).kind === 'novelty',
  );
  return novelty && novelty !== accuracy ? [noveltyFigure(methods, styles, accuracy, notes, novelty)] : [];
}
