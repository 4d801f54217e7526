// Writes docs/parameters.md from the declarations. With --check it fails instead if the page is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { methods } from '../src/main/methods/recommend/index.ts';
import type { Parameter } from '../src/shared/parameters/declare.ts';
import { parameterGroups } from '../src/shared/parameters/index.ts';
import { ownParameterTable } from '../src/shared/parameters/own.ts';

const PAGE = new URL('../docs/parameters.md', import.meta.url);
const code = (value: unknown): string => (value === undefined || value === '' ? '' : `\`${value}\``);

function valuesOf(parameter: Parameter): string {
  if (parameter.kind === 'number') return `${parameter.min} to ${parameter.max} ${parameter.unit ?? ''}`;
  if (parameter.kind === 'choice') return Object.keys(parameter.options).map(code).join(', ');
  return parameter.kind === 'flag' ? '`true`, `false`' : 'text';
}

const letters = (text: string): string => text.toLowerCase().replaceAll(/[^a-z]/g, '');

/** The control's label, unless it only spells the name. */
const labelOf = (name: string, { symbol, label }: Parameter): string =>
  !symbol && letters(label) === letters(name) ? '' : `**${symbol ? `${symbol}: ` : ''}${label}.** `;

const cellsOf = ([name, parameter]: [string, Parameter]): string[] => [
  code(name),
  labelOf(name, parameter) + parameter.help,
  valuesOf(parameter),
  code(parameter.default),
  code(parameter.paper),
];

function section(group: string, declared: Record<string, Parameter>): string {
  const hasPaper = Object.values(declared).some(({ paper }) => paper !== undefined);
  const header = ['Name', 'Meaning', 'Values', 'Default', ...(hasPaper ? ['Paper'] : [])];
  const rows = [header, header.map(() => '-'), ...Object.entries(declared).map(cellsOf)];
  const lines = rows.map((cells) => `| ${cells.slice(0, header.length).join(' | ')} |`);
  return `## ${group}\n\n${lines.join('\n')}`;
}

const groups = { ...parameterGroups, 'Methods’ own': ownParameterTable(methods) };
const sections = Object.entries(groups).map(([group, declared]) => section(group, declared));
const intro = `# Parameters

Set a parameter with its control in the window, or with \`--set name=value\`. The window keeps its values in the
workspace; a command starts from the defaults. A method's own parameter is \`METHOD.NAME\`, for your own methods too.
\`npm run reference\` writes this page.`;
const page = await format([intro, ...sections].join('\n\n'), { parser: 'markdown', printWidth: 110 });

if (!process.argv.includes('--check')) writeFileSync(PAGE, page);
else if (readFileSync(PAGE, 'utf8') !== page)
  throw new Error('docs/parameters.md is out of date: run `npm run reference`.');
