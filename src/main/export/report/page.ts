// A reproduction as one HTML page that needs no script, network or other file.
import type { Paper, ReproducedItem, Reproduction } from '../../../shared/api/reproduce.ts';
import { commandLine } from '../../../shared/command-line.ts';
import { SYNTHETIC_NOTE, type Figure } from '../../../shared/figure.ts';
import { HOW_TO_READ, PAPERS, tally } from '../../../shared/figures/reproduction.ts';
import { describeChanges } from '../../../shared/figures/runs.ts';
import { html, Markup } from '../html.ts';
import { badge, claimBlock, figureBlock, galleryBlock, prose, tableBlock } from './parts.ts';

function summaryRows({ id, label, title, claims = [], lacks }: ReproducedItem): Markup[] {
  const row = (verdict: Markup | null, text: string, at = 0): Markup =>
    html`<tr>
      <th scope="row">${at === 0 && html`<a href="#${id}">${label}</a>`}</th>
      <td>${prose(text)}</td>
      <td>${verdict}</td>
    </tr>`;
  if (claims.length > 0) return claims.map(({ claim, verdict }, at) => row(badge(verdict), claim, at));
  return [row(lacks ? html`<span class="badge">Not supported</span>` : null, title)];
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

export function reportPage(
  { corpus, params, appVersion, items }: Reproduction,
  drawings: Map<Figure, string>,
  style: string,
): string {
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
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; img-src data:; style-src 'unsafe-inline'"
        />
        <title>${title}</title>
        ${new Markup(`<style>${style}</style>`)}
      </head>
      <body>
        <header>
          <h1>${title}</h1>
          <p class="about">
            Cicerone ${appVersion} · corpus ${corpus.hash} · parameters: ${describeChanges(params)}
          </p>
          ${corpus.synthetic && html`<p class="lacks"><strong>${SYNTHETIC_NOTE}</strong> A claim that holds on it says nothing about real travellers.</p>`}
          <p>${HOW_TO_READ} ${items.some(({ id, shown }) => id === 'differences' && shown) && html`<a href="#differences">Why do the results differ?</a>`}</p>
        </header>
        <main>
          <h2>At a glance</h2>
          ${papers.map(summary)} ${papers.map(chapter)}
        </main>
        <footer>
          To repeat this:
          <code>${commandLine(['reproduce', '--out', 'report'], params, `${corpus.name}.cicerone`)}</code>
        </footer>
      </body>
    </html>`.text;
}
