// Numbers as people and spreadsheets write them.

export type DecimalMark = '.' | ',';

const PLAIN = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const GROUPED = { '.': /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/, ',': /^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/ };

/** Chinese keyboards give full-width digits, and word processors their own minus signs. */
const inAscii = (text: string): string =>
  text.replaceAll(/[！-～]/g, (wide) => wide.normalize('NFKC')).replace(/^[−–]/, '-');

/** NaN unless the text is a number under that decimal mark. */
export function parseNumber(text: string, mark: DecimalMark): number {
  if (text.length > 64) return NaN;
  let digits = inAscii(text).replaceAll(/(?<=\d)[\s'’](?=\d{3}(\D|$))/g, '');
  if (GROUPED[mark].test(digits)) digits = digits.replaceAll(mark === '.' ? ',' : '.', '');
  else if (mark === ',' && digits.includes('.')) return NaN;
  if (mark === ',') digits = digits.replace(',', '.');
  return PLAIN.test(digits) ? Number(digits) : NaN;
}

/** The decimal mark that these cells show, if any is a number under only one of them. */
export function decimalMarkOf(cells: string[]): DecimalMark | undefined {
  for (const cell of cells) {
    const [dot, comma] = [parseNumber(cell, '.'), parseNumber(cell, ',')].map(Number.isFinite);
    if (dot !== comma) return dot ? '.' : ',';
  }
  return undefined;
}

const SEXAGESIMAL = /^([-+]?[\d.]+)\s*(?:°|º|deg)?\s*(?:([\d.]+)\s*['′’]\s*(?:([\d.]+)\s*(?:["″”]|'')?)?)?$/;

/** A latitude or longitude: decimal with either mark, or degrees, minutes and seconds. Otherwise NaN. */
export function parseDegrees(text: string): number {
  const quick = Number(text);
  if (Number.isFinite(quick) && (text[0] !== '0' || PLAIN.test(text))) return quick;
  if (text.length > 64) return NaN;
  const bare = inAscii(text).replaceAll(',', '.');
  const parts = SEXAGESIMAL.exec(bare.replace(/^[NSEW]\s*|\s*[NSEW]$/i, ''));
  if (!parts) return PLAIN.test(bare) ? Number(bare) : NaN;
  const [degrees, minutes, seconds] = parts.slice(1).map((part) => Math.abs(Number(part ?? 0)));
  if (minutes >= 60 || seconds > 60) return NaN;
  return (/^[-SW]|[SW]$/i.test(bare) ? -1 : 1) * (degrees + minutes / 60 + seconds / 3600);
}
