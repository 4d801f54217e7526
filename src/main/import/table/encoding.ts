// Which encoding a text file has.
import iconv from 'iconv-lite';
import { UserError } from '../../../shared/errors.ts';
import type { Source } from './source.ts';

/** Unicode, and what spreadsheets save. Each rarer candidate would be one more way to misread a short text. */
// prettier-ignore
const CANDIDATES = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1250', 'windows-1251', 'windows-1252', 'windows-1253', 'windows-1254', 'windows-1255', 'windows-1256', 'gb18030', 'big5', 'cp932', 'euc-jp', 'cp949', 'koi8-r'];

/** The first bytes, and each cell past ASCII twice: a table's ids and numbers would drown its few words. */
function wordsIn(bytes: Buffer): Buffer {
  const text = bytes.toString('latin1');
  const cells = new Set(text.split(/[\t\n\r",;]/).filter((cell) => /[\x80-\xff]/.test(cell)));
  return Buffer.from([text.slice(0, 8), ...cells, ...cells, ''].join('\n'), 'latin1');
}

/** A chunk may end inside a character, and a crawl may have cut a few short. */
function isUtf8(bytes: Buffer, isWhole: boolean): boolean {
  const text = new TextDecoder().decode(bytes, { stream: !isWhole });
  const broken = text.split('\ufffd').length - 1;
  return broken === 0 || 5 * broken <= text.match(/[^\0-\x7f]/g)!.length;
}

/** From the first chunk that is not all ASCII. A named encoding stands in for the guess, not for Unicode. */
export async function encodingOf(bytes: Buffer, { encoding: named, size }: Source): Promise<string> {
  if (named && !iconv.encodingExists(named)) throw new UserError(`There is no encoding "${named}".`);
  const isWide = bytes.includes(0);
  if (!isWide && isUtf8(bytes, bytes.length === size)) return 'utf-8';
  const { detect } = await import('jschardet');
  const found = detect(isWide ? bytes : wordsIn(bytes), { detectEncodings: CANDIDATES }).encoding;
  const name = found?.toLowerCase().replace('-sig', '');
  return name?.startsWith('utf') ? name : (named ?? name ?? 'utf-8');
}
