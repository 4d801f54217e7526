// A table for LaTeX, with booktabs' rules.
import escapeLatex from 'escape-latex';
import { formatRows, type Table } from '../../shared/figure.ts';
import { SUBSCRIPTED } from '../../shared/symbols.ts';

/** What pdfLaTeX would refuse, misprint or take for an optional argument. */
const SYMBOLS: Record<string, string> = {
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '[': '{[}',
  '*': '{*}',
  ...Object.fromEntries(
    Object.entries({
      α: 'alpha',
      β: 'beta',
      ε: 'varepsilon',
      λ: 'lambda',
      ν: 'nu',
      '→': 'rightarrow',
      '↔': 'leftrightarrow',
      '≤': 'leq',
      '≥': 'geq',
      '≈': 'approx',
      '✓': 'surd',
    }).map(([symbol, command]) => [symbol, `\\ensuremath{\\${command}}`]),
  ),
  '−': '\\ensuremath{-}',
};

function latexText(text: string): string {
  return text
    .replaceAll(/\p{Cc}+/gu, ' ')
    .split(SUBSCRIPTED)
    .map((part, at) => {
      const escaped = escapeLatex(part, { escapeMapFn: (usual) => ({ ...usual, ...SYMBOLS }) });
      return [escaped, `$${escaped}`, `_${escaped}$`][at % 3];
    })
    .join('');
}

export function tableLatex(table: Table): string {
  const numeric = table.columns.map((_, column) => table.rows.some((row) => typeof row[column] === 'number'));
  const line = (cells: string[]): string =>
    `    ${cells.map((text) => latexText(text).replace(/^-(?=\d)/, '$$-$$')).join(' & ')} \\\\`;
  return [
    '% Needs \\usepackage{booktabs}',
    '\\begin{table}',
    '  \\centering',
    `  \\caption{${latexText(table.title)}}`,
    `  \\begin{tabular}{${numeric.map((right) => (right ? 'r' : 'l')).join('')}}`,
    '    \\toprule',
    line(table.columns),
    '    \\midrule',
    ...formatRows(table).map(line),
    '    \\bottomrule',
    '  \\end{tabular}',
    ...(table.notes.length > 0
      ? [`  \\par\\smallskip{\\footnotesize ${latexText(table.notes.join(' '))}\\par}`]
      : []),
    '\\end{table}\n',
  ].join('\n');
}
