// Any text, as LaTeX that every engine compiles.
import escapeLatex from 'escape-latex';
import { SUBSCRIPTED } from '../../shared/symbols.ts';

/** What LaTeX would misprint, join into a ligature or take for an optional argument. */
const SIGNS: Record<string, string> = {
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '[': '{[}',
  '*': '{*}',
  '"': "{''}",
  '`': '{}`',
};

const MATHS = new Map(
  Object.entries({
    α: '\\alpha',
    β: '\\beta',
    ε: '\\varepsilon',
    λ: '\\lambda',
    ν: '\\nu',
    '→': '\\rightarrow',
    '↔': '\\leftrightarrow',
    '≤': '\\leq',
    '≥': '\\geq',
    '≈': '\\approx',
    '✓': '\\surd',
    '√': '\\surd',
    '−': '-',
  }),
);

/** pdfLaTeX has these only in the T1 encoding, which is not its default. */
const T1_ONLY = '«»ÐÞðþĄąĐđĘęĮįŊŋŲų‚„‹›';
/** A run of what pdfLaTeX stops at. Captured, so that a split keeps it. */
const UNCOMMON = new RegExp(`((?:[^ -~¡-žȘ-ț–—‘’“”•…€]|[ĦħĸĿŀŉŦŧ${T1_ONLY}])+)`, 'u');

/** Gives its first argument under XeLaTeX and LuaLaTeX, and its second under pdfLaTeX. */
export const UNICODE_MACRO = '\\providecommand{\\unicodetext}[2]{\\ifdefined\\Umathchar#1\\else#2\\fi}';

function standIn(letter: string): string {
  if (T1_ONLY.includes(letter)) return `{\\fontencoding{T1}\\selectfont ${letter}}`;
  return /^[a-z]/i.exec(letter.normalize('NFD'))?.[0] ?? '?';
}

function uncommon(run: string): string {
  if (MATHS.has(run)) return `\\ensuremath{${MATHS.get(run)}}`;
  return `\\unicodetext{${run}}{${Array.from(run, standIn).join('')}}`;
}

const common = (text: string): string =>
  escapeLatex(text, { escapeMapFn: (usual) => ({ ...usual, ...SIGNS }) }).replaceAll(/-(?=-)/g, '-{}');

export function latexText(text: string): string {
  return text
    .normalize()
    .replaceAll(/[\p{Cc}\p{Z}]+/gu, ' ')
    .split(SUBSCRIPTED)
    .map((part, at) => {
      const escaped = part
        .split(UNCOMMON)
        .map((run, place) => (place % 2 === 0 ? common : uncommon)(run))
        .join('');
      return [escaped, `$${escaped}`, `_${escaped}$`][at % 3];
    })
    .join('');
}
