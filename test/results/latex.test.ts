import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tableLatex } from '../../src/main/export/latex.ts';
import { scratchFolder } from '../support/scratch.ts';

const noLatex = spawnSync('kpsewhich', ['booktabs.sty']).status !== 0 && !process.env.CI;

const NAMES = [
  '\\end{tabular} \\input{a} 100% $x_1$ #1 ~ ^^M & {',
  '[2em] * <b> | "R&D" -- !` N_s ν_t',
  'Þingvellir, Łódź, Wąchock, Hà Nội, «nēnē»',
  '故宫 Αθήνα Москва กรุงเทพ 😀 e\u0301\u2028\u200f',
];
const between = (from, to) => Array.from({ length: to - from }, (_, at) => String.fromCodePoint(from + at));

const tables = [
  ...NAMES.map((name) => ({ title: name, columns: [name, 'Score'], rows: [[name, -0.5]], notes: [name] })),
  { title: 'Every Latin letter', columns: ['A'], rows: between(0, 0x250).map((sign) => [sign]), notes: [] },
  { title: 'Wide', columns: between(65, 85), rows: [between(65, 85).map(() => 0.5)], notes: [] },
  { title: 'Wordy', columns: ['A'], rows: between(65, 85).map(() => ['many words '.repeat(40)]), notes: [] },
  { title: 'Empty', columns: ['A'], rows: [], notes: [] },
];

/** The log's complaints. */
function compile(packages) {
  const cwd = scratchFolder();
  const body = tables.map(tableLatex).join('\\clearpage\n');
  writeFileSync(
    join(cwd, 'paper.tex'),
    `\\documentclass{article}\\usepackage{${packages}}\\begin{document}\n${body}\\end{document}`,
  );
  const words = ['-interaction=nonstopmode', '-no-shell-escape', '-draftmode', 'paper.tex'];
  const { status, stdout } = spawnSync('pdflatex', words, { cwd, encoding: 'latin1' });
  return { status, complaints: stdout.match(/^(!|Overfull|LaTeX Warning: Float).*/gm) ?? [] };
}

test.skipIf(noLatex)('pdfLaTeX sets any table within the page, whatever its text', () => {
  expect(compile('booktabs,graphicx')).toEqual({ status: 0, complaints: [] });
  expect(compile('booktabs').status).toBe(0);
});
