// Accuracy against novelty: what each method gives up of one for the other.
import type { MethodStyle } from '../api/lab.ts';
import type { SeriesFigure } from '../figure.ts';
import { measureTitle, parseMeasure } from '../measures.ts';

/** `means` has each method's mean of each measure, a novelty among them. */
export function noveltyFigure(
  means: Record<string, Record<string, unknown>>,
  styles: Record<string, MethodStyle>,
  accuracy: string,
  notes: string[],
  novelty = 'novelty@10',
): SeriesFigure {
  const scores = Object.values(means).map((own) => own[accuracy] as number);
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  // The highest point's label needs room above it.
  const room = (most - least) / 10;
  return {
    kind: 'scatter',
    title: 'Accuracy against novelty',
    x: { title: measureTitle(novelty) },
    y: { title: measureTitle(accuracy), range: room > 0 ? [least - room, most + room] : undefined },
    series: Object.entries(means).map(([method, own]) => ({
      name: styles[method].label,
      colour: styles[method].colour,
      x: [own[novelty] as number],
      y: [own[accuracy] as number],
      labels: [styles[method].label],
    })),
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
