import type { ProtocolCheck } from '../api/experiments.ts';
import type { SeriesFigure, Table } from '../figure.ts';
import { measureTitle } from '../measures.ts';
import { LEAK_NOTE } from '../leak-note.ts';

export function protocolTable({ measure, styles, variants, notes }: ProtocolCheck): Table {
  const methods = Object.keys(styles);
  return {
    title: `${measureTitle(measure)} under each protocol`,
    columns: ['Protocol', ...methods.map((method) => styles[method].label), 'Queries'],
    rows: variants.map(({ label, scores, queries }) => [
      label,
      ...methods.map((method) => scores[method] ?? null),
      queries,
    ]),
    notes: [LEAK_NOTE, ...notes],
  };
}

export function protocolFigure({
  measure,
  styles,
  variants: [standard, ...variants],
  notes,
}: ProtocolCheck): SeriesFigure {
  const before = variants.map(({ against }) => variants.find(({ label }) => label === against) ?? standard);
  const steps = variants.flatMap(({ label, against }) =>
    against ? `“${label}” is the change from “${against}”.` : [],
  );
  return {
    kind: 'bars',
    title: 'How far scores move',
    x: { title: 'One change to the standard protocol' },
    y: { title: `Change in ${measureTitle(measure)}` },
    series: Object.entries(styles).map(([method, { label, colour }]) => ({
      name: label,
      colour,
      x: variants.map((variant) => variant.label),
      y: variants.map(({ scores }, at) =>
        method in scores ? scores[method] - before[at].scores[method] : null,
      ),
    })),
    notes: [LEAK_NOTE, ...steps, ...notes],
  };
}
