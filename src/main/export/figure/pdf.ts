// An SVG drawing as a one-page vector PDF with its fonts embedded, a unit to a point.
import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { create, type Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import drawSvg from 'svg-to-pdfkit';
import { UserError } from '../../../shared/errors.ts';
import { CJK, CJK_FAMILY, fontFiles } from './typesetter.ts';

function requireGlyphs(text: string, file: string): void {
  if (!text) return;
  const font = create(readFileSync(file)) as Font;
  const missing = [...text].find((letter) => !font.hasGlyphForCodePoint(letter.codePointAt(0)!));
  if (missing) throw new UserError(`The PDF fonts have no "${missing}". Export this figure as SVG or PNG.`);
}

export function svgToPdf(svg: string, title: string, fontFolder: string): Promise<Buffer> {
  const fonts = fontFiles(fontFolder);
  requireGlyphs(svg.replaceAll(CJK, ''), fonts.regular);
  requireGlyphs(svg.match(CJK)?.join('') ?? '', fonts.cjk);
  const [width, height] = /viewBox="0 0 (\S+) (\S+)"/.exec(svg)!.slice(1).map(Number);
  const document = new PDFDocument({
    size: [width, height],
    font: fonts.regular,
    info: { Title: title, Creator: 'Cicerone' },
  });
  drawSvg(document, svg, 0, 0, {
    assumePt: true,
    fontCallback: (family, bold) => (family === CJK_FAMILY ? fonts.cjk : bold ? fonts.bold : fonts.regular),
  });
  document.end();
  return buffer(document);
}
