// The fonts of exported figures: they measure text for the layout, and are embedded in PDFs.
import { join } from 'node:path';
import PDFDocument from 'pdfkit';
import { SUBSCRIPTED } from '../../../shared/symbols.ts';

/** These have the same widths, so an SVG keeps its layout on any system. */
export const FONT_FAMILY = 'Arial, Arimo, Liberation Sans, Helvetica, sans-serif';
export const CJK_FAMILY = 'Noto Sans SC, Noto Sans CJK SC, PingFang SC, Microsoft YaHei, sans-serif';
export const CJK = /[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]+/g;

export const fontFiles = (folder: string): Record<'regular' | 'bold' | 'cjk', string> => ({
  regular: join(folder, 'Arimo-Regular.ttf'),
  bold: join(folder, 'Arimo-Bold.ttf'),
  cjk: join(folder, 'NotoSansSC-Regular.ttf'),
});

export class Typesetter {
  readonly #ruler = new PDFDocument();
  readonly #fonts: ReturnType<typeof fontFiles>;

  constructor(fontFolder: string) {
    this.#fonts = fontFiles(fontFolder);
  }

  width(text: string, size: number, bold = false): number {
    const shown = text.replaceAll(SUBSCRIPTED, '$1$2');
    const narrow = shown.replaceAll(CJK, '');
    const font = this.#ruler.font(bold ? this.#fonts.bold : this.#fonts.regular).fontSize(size);
    return font.widthOfString(narrow) + size * (shown.length - narrow.length);
  }

  /** Lines no wider than `limit`, broken after spaces and between Chinese characters. */
  wrap(text: string, size: number, limit: number, bold: boolean): string[] {
    const lines = [''];
    for (const word of text.match(/[\u3400-\u9fff]|[^\s\u3400-\u9fff]{1,40}\s*|\s+/gu) ?? []) {
      if (this.width((lines.at(-1) + word).trimEnd(), size, bold) > limit) lines.push(word);
      else lines[lines.length - 1] += word;
    }
    return lines;
  }
}
