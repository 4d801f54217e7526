// The pieces of the HTML report.
import type { Claim, Gallery } from '../../../shared/api/reproduce.ts';
import { formatRows, numericColumns, type Figure, type Table } from '../../../shared/figure.ts';
import { VERDICTS } from '../../../shared/figures/reproduction.ts';
import { SUBSCRIPTED } from '../../../shared/symbols.ts';
import { html, Markup } from '../html.ts';

/** Text in which N_s and the like get real subscripts. */
export const prose = (text: string): Markup =>
  new Markup(html`${text}`.text.replaceAll(SUBSCRIPTED, '$1<sub>$2</sub>'));

export const badge = (verdict: Claim['verdict']): Markup =>
  html`<span class="badge ${verdict}">${VERDICTS[verdict]}</span>`;

const framed = ({ title, notes }: Figure | Table, content: Markup): Markup =>
  html`<figure>
    <figcaption>${prose(title)}</figcaption>
    ${content}${notes.length > 0 && html`<p class="notes">${prose(notes.join(' '))}</p>`}
  </figure>`;

export function tableBlock(table: Table): Markup {
  const kinds = numericColumns(table).map((numeric) => (numeric ? 'number' : 'text'));
  const head = table.columns.map((name, column) => html`<th class="${kinds[column]}">${prose(name)}</th>`);
  const rows = formatRows(table).map(
    (cells) =>
      html`<tr>
        ${cells.map((text, column) => html`<td class="${kinds[column]}">${prose(text)}</td>`)}
      </tr>`,
  );
  return framed(
    table,
    html`<div class="scroll" tabindex="0">
      <table>
        <thead>
          <tr>
            ${head}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
    </div>`,
  );
}

export const figureBlock = (figure: Figure, svg: string): Markup =>
  framed(
    figure,
    html`<img
      class="chart"
      alt="${figure.y.title} by ${figure.x.title}"
      src="data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}"
    />`,
  );

export function galleryBlock({ title, photos }: Gallery): Markup {
  const pictures = photos.map(({ image, caption }) => html`<li><img alt="" src="${image}" />${caption}</li>`);
  return html`<figure>
    <figcaption>${title}</figcaption>
    <ul class="gallery">
      ${pictures}
    </ul>
  </figure>`;
}

export const claimBlock = ({ claim, verdict, evidence }: Claim): Markup =>
  html`<div class="claim ${verdict}">
    <p>${badge(verdict)} <strong>${prose(claim)}</strong></p>
    <p>${prose(evidence)}</p>
  </div>`;
