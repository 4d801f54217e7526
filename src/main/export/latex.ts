// A table for LaTeX, with booktabs' rules, that stays on the page however wide or long it is.
import { formatRows, numericColumns, type Table } from '../../shared/figure.ts';
import { latexText, UNICODE_MACRO } from './latex-text.ts';

/** A float cannot break across pages, so a table with more lines than this is cut into several. */
const MOST_LINES = 40;
/** In characters: a column with longer text wraps, at about this width. */
const WRAP_AT = 50;

const line = (cells: string[]): string =>
  `    ${cells.map((text) => latexText(text).replace(/^-(?=\d)/, '$$-$$')).join(' & ')} \\\\`;

function pagesOf(rows: string[][]): string[][][] {
  const pages: string[][][] = [[]];
  let used = 0;
  for (const row of rows) {
    const lines = Math.max(1, ...row.map(({ length }) => Math.ceil(length / WRAP_AT)));
    if (used > 0 && used + lines > MOST_LINES) {
      pages.push([]);
      used = 0;
    }
    pages.at(-1)!.push(row);
    used += lines;
  }
  return pages;
}

export function tableLatex(table: Table): string {
  const rows = formatRows(table);
  const alignment = numericColumns(table).map((numeric, column) =>
    rows.some((row) => row[column].length > WRAP_AT) ? `p{${WRAP_AT / 2}em}` : numeric ? 'r' : 'l',
  );
  const [title, notes] = [table.title, table.notes.join(' ')].map(latexText);
  const floats = pagesOf(rows).map((page, at) =>
    [
      '\\begin{table}',
      '  \\centering',
      at === 0 ? `  \\caption{${title}}` : `  ${title} (continued)\\par\\smallskip`,
      '  \\providecommand{\\resizebox}[3]{#3}',
      '  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
      `  \\begin{tabular}{${alignment.join('')}}`,
      '    \\toprule',
      line(table.columns),
      '    \\midrule',
      ...page.map(line),
      '    \\bottomrule',
      '  \\end{tabular}}',
      ...(notes ? [`  \\par\\smallskip{\\footnotesize ${notes}\\par}`] : []),
      '\\end{table}\n',
    ].join('\n'),
  );
  const body = floats.join('\\clearpage\n');
  return [
    '% Needs \\usepackage{booktabs}. With \\usepackage{graphicx}, a wide table shrinks to fit.',
    ...(body.includes('\\unicodetext')
      ? ['% pdfLaTeX prints ? for letters that it lacks. For those, use XeLaTeX or LuaLaTeX.', UNICODE_MACRO]
      : []),
    body,
  ].join('\n');
}
