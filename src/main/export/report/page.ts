// A reproduction as one HTML page that needs no script, network or other file.
import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_RECIPE } from '../../../shared/api/demo.ts';
import type { Paper, ReproducedItem, Reproduction } from '../../../shared/api/reproduce.ts';
import { commandLine } from '../../../shared/command-line.ts';
import { SYNTHETIC_NOTE, type Figure } from '../../../shared/figure.ts';
import { HOW_TO_READ, leakNotes, PAPERS, tally } from '../../../shared/figures/reproduction.ts';
import { describeChanges } from '../../../shared/provenance.ts';
import { html, sealedPage, type Markup } from '../html.ts';
import { badge, claimBlock, figureBlock, galleryBlock, prose, tableBlock } from './parts.ts';

const SYNTHETIC_WARNING = `${SYNTHETIC_NOTE} A claim that holds on it says nothing about real travellers.`;

function summaryRows({ id, label, title, claims = [], lacks }: ReproducedItem): Markup[] {
  const row = (verdict: Markup | null, text: string, at = 0): Markup =>
    html`<tr>
      <th scope="row">${at === 0 && html`<a href="#${id}">${label}</a>`}</th>
      <td>${prose(text)}</td>
      <td>${verdict}</td>
    </tr>`;
  if (claims.length > 0) return claims.map(({ claim, verdict }, at) => row(badge(verdict), claim, at));
  return [row(lacks ? html`<span class="badge">Needs other data</span>` : null, title)];
}

function itemSection(item: ReproducedItem, drawings: Map<Figure, string>): Markup {
  const { id, label, title, about, lacks, claims = [], shown = [], galleries = [], reasons = [] } = item;
  return html`<section id="${id}">
    <h3><span>${label}</span> ${prose(title)}</h3>
    <p class="about">${prose(about)}</p>
    ${lacks && html`<p class="lacks"><strong>This corpus cannot support it.</strong> ${prose(lacks)}</p>`}
    ${claims.map(claimBlock)} ${reasons.map((reason) => html`<p>${prose(reason)}</p>`)}
    ${shown.map((each) => ('kind' in each ? figureBlock(each, drawings.get(each)!) : tableBlock(each)))}
    ${galleries.map(galleryBlock)}
  </section>`;
}

function repeatingCommand({ corpus: { name, demo, checkIns }, params, only }: Reproduction): string {
  const words = ['reproduce', '--out', 'report', ...(only ? ['--only', only.join()] : [])];
  if (!demo) return commandLine(words, params, `${name}.cicerone`, checkIns);
  if (isDeepStrictEqual(demo, DEFAULT_RECIPE)) return commandLine(words, params);
  const make = ['demo', '--taste', String(demo.taste), '--seed', String(demo.seed)];
  return [commandLine(make, {}, 'Demo.cicerone'), commandLine(words, params, 'Demo.cicerone')].join(' && ');
}

export function reportPage(reproduction: Reproduction, drawings: Map<Figure, string>, style: string): string {
  const { corpus, params, appVersion, items } = reproduction;
  const papers = [...Map.groupBy(items, ({ paper }) => paper)];
  const summary = ([paper, own]: [Paper, ReproducedItem[]]): Markup =>
    html`<h3>${PAPERS[paper].name}</h3>
      <p>${tally(own)}</p>
      <table class="summary">
        <tbody>
          ${own.map(summaryRows)}
        </tbody>
      </table>`;
  const chapter = ([paper, own]: [Paper, ReproducedItem[]]): Markup =>
    html`<h2>${PAPERS[paper].name}</h2>
      <p class="about">${PAPERS[paper].citation}</p>
      ${own.map((item) => itemSection(item, drawings))}`;
  const title = `${papers.map(([paper]) => PAPERS[paper].name).join(' and ')}, reproduced on ${corpus.name}`;
  const explained = items.some(({ id, shown }) => id === 'differences' && shown);
  const warnings = [...leakNotes(reproduction), ...(corpus.synthetic ? [SYNTHETIC_WARNING] : [])];
  const body = html`<header>
      <h1>${title}</h1>
      <p class="about">
        Cicerone ${appVersion} · corpus ${corpus.hash} · parameters: ${describeChanges(params)}
      </p>
      ${warnings.map((warning) => html`<p class="lacks"><strong>${warning}</strong></p>`)}
      <p>${HOW_TO_READ} ${explained && html`<a href="#differences">Why do the results differ?</a>`}</p>
    </header>
    <main>
      <h2>At a glance</h2>
      ${papers.map(summary)} ${papers.map(chapter)}
    </main>
    <footer>To repeat this: <code>${repeatingCommand(reproduction)}</code></footer>`;
  return sealedPage(title, style, body);
}
