import { inflateSync } from 'node:zlib';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import * as fc from 'fast-check';
import Papa from 'papaparse';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { renderItem } from '../../src/main/engine/experiments/exports/kernels.ts';
import { itemFormats } from '../../src/shared/api/exports.ts';
import { overPinned } from '../../src/shared/figures/pinned.ts';

const AWKWARD = '<b>"R&D"</b> 100% $x_1$ \\input{a} 故宫';

const series = (name, x) => ({
  name,
  colour: '#0072b2',
  x,
  y: [0.3, null, 0.5],
  low: [0.2, null, 0.4],
  high: [0.4, null, 0.6],
});
const frame = {
  title: 'Along ν_t',
  x: { title: 'Similar users N_s' },
  y: { title: 'MAP (Eq. 12)' },
  notes: ['ε = 0.01.'],
};
const lines = {
  ...frame,
  kind: 'lines',
  marker: 20,
  series: [series('ATCF', [10, 20, 40]), series(AWKWARD, [10, 20, 40])],
};

const wordsOf = (svg) => {
  const collect = (nodes) => nodes.map((node) => node['#text'] ?? collect(Object.values(node)[0])).join('');
  return collect(new XMLParser({ preserveOrder: true, trimValues: false, parseTagValue: false }).parse(svg));
};

test.each([
  lines,
  { ...lines, x: { title: 'Similar users N_s', log: true }, series: [series('ATCF', [0, 0.1, 1])] },
  ...['bars', 'stacked', 'scatter'].map((kind) => ({
    ...frame,
    kind,
    series: [series('ATCF', ['a', 'b', AWKWARD])],
  })),
  {
    ...frame,
    kind: 'heatmap',
    rows: ['5', AWKWARD],
    columns: ['a'],
    values: [[0.1], [null]],
    valueTitle: 'MAP',
  },
  { ...lines, series: [] },
])('a $kind figure is a valid SVG at column width, with its notes and subscripts', async (item) => {
  const svg = await renderItem({ item, format: 'svg' });
  expect(XMLValidator.validate(svg)).toBe(true);
  expect(svg).toContain('width="252pt"');
  expect(svg).not.toMatch(/NaN|undefined|<b>/);
  expect(wordsOf(svg)).toContain('Along νt');
  expect(wordsOf(svg)).toContain('ε = 0.01.');
});

test('users’ text stays text in SVG', async () => {
  expect(wordsOf(await renderItem({ item: lines, format: 'svg', wide: true }))).toContain(AWKWARD);
  const text = fc.string({
    unit: fc.constantFrom('<', '>', '&', '"', "'", '\\', ']', '\u0001', '\n', ' ', 'N_s', '宫', '😀'),
    maxLength: 6,
  });
  const isValid = async (name) => {
    const item = {
      ...frame,
      title: name,
      notes: [name],
      x: { title: name },
      kind: 'bars',
      series: [series(name, [name, 'b', 'c']), series('other', [])],
    };
    expect(XMLValidator.validate(await renderItem({ item, format: 'svg' }))).toBe(true);
  };
  await fc.assert(fc.asyncProperty(text, isValid), { seed: 1, numRuns: 15 });
});

test('a PDF is one vector page at column width, with Greek and Chinese fonts embedded', async () => {
  const pdf = Buffer.from(await renderItem({ item: lines, format: 'pdf' })).toString('latin1');
  expect(pdf.match(/\/MediaBox \[0 0 (\d+)/g)).toEqual(['/MediaBox [0 0 252']);
  expect(pdf.match(/\/FontFile2/g)).toHaveLength(3);
  expect(pdf).not.toMatch(/\/Subtype \/Image|Helvetica/);
  await expect(renderItem({ item: { ...lines, title: 'กรุงเทพ' }, format: 'pdf' })).rejects.toThrow(
    'SVG or PNG',
  );
});

/** For each format, what shows of a figure. In a PDF, that is the shapes which are stroked or filled. */
async function inkOf(item, format) {
  const file = Buffer.from(await renderItem({ item, format }));
  if (format !== 'pdf') return file.toString('latin1');
  const [, page] = /stream\n(.*?)\nendstream/s.exec(file.toString('latin1'));
  const drawing = inflateSync(Buffer.from(page, 'latin1')).toString();
  return drawing.match(/^q\n((?![qQ]\n).*\n)*?[SfB]$/gm).join();
}

test.each(['lines', 'bars', 'scatter'])(
  'every format shows every series of %s, pinned ones and namesakes too',
  async (kind) => {
    const plain = (name, colour, y) => ({ name, colour, x: [1, 2], y: [y, y] });
    const figureOf = (shown) => ({ ...frame, kind, y: { title: 'MAP', range: [0, 1] }, series: shown });
    const withPin = ([first, namesake, pinned]) =>
      overPinned(
        figureOf([plain('A', '#0072b2', first), plain('A', '#e69f00', namesake)]),
        {},
        { result: {}, params: {} },
        () => [figureOf([plain('B', '#009e73', pinned)])],
      );
    const heights = [0.8, 0.3, 0.5];
    // The PNG is the SVG's picture, and slow.
    for (const format of Object.keys(itemFormats).filter((each) => each !== 'png' || kind === 'lines')) {
      const before = await inkOf(withPin(heights), format);
      for (const moved of heights.keys()) {
        const after = await inkOf(withPin(heights.with(moved, 0.1)), format);
        expect(after !== before, `series ${moved} as ${format}`).toBe(true);
      }
    }
  },
);

test('a PNG has 600 dots an inch', async () => {
  expect(await sharp(await renderItem({ item: lines, format: 'png' })).metadata()).toMatchObject({
    width: 2100,
    density: 600,
  });
});

test('CSV keeps numbers whole, defuses formulae and carries the notes', async () => {
  const item = {
    title: 'T',
    columns: ['Name', 'Score'],
    rows: [
      ['=1+1', -0.123456789],
      ['a,"b"\nc', null],
    ],
    notes: ['Leaky.'],
  };
  expect(Papa.parse(await renderItem({ item, format: 'csv' }), { skipEmptyLines: true }).data).toEqual([
    ['Name', 'Score', 'Notes'],
    ["'=1+1", '-0.123456789', 'Leaky.'],
    ['a,"b"\nc', '', ''],
  ]);
  await expect(renderItem({ item, format: 'png' })).rejects.toThrow('A table is exported as');
});

test('LaTeX escapes text and sets symbols', async () => {
  const item = {
    title: 'By N_s',
    columns: ['Name', 'ε'],
    rows: [
      [AWKWARD, -0.5],
      ['[a]', 1],
    ],
    notes: ['95% over users.'],
  };
  const latex = await renderItem({ item, format: 'tex' });
  expect(latex).toContain('\\caption{By $N_s$}');
  expect(latex).toContain(
    '100\\% \\$x\\_1\\$ \\textbackslash{}input\\{a\\} \\unicodetext{故宫}{??} & $-$0.5000 \\\\',
  );
  expect(latex).toContain('{[}a] & 1.0000');
  expect(latex).toContain('95\\% over users.');
});
