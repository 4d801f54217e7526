// Which encoding a text file has.
import iconv from 'iconv-lite';
import { UserError } from '../../../shared/errors.ts';
import type { Source } from './source.ts';

/** Unicode, and what spreadsheets save. Each rarer candidate would be one more way to misread a short text. */
// prettier-ignore
const CANDIDATES = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1250', 'windows-1251', 'windows-1252', 'windows-1253', 'windows-1254', 'windows-1255', 'windows-1256', 'gb18030', 'big5', 'cp932', 'euc-jp', 'cp949', 'koi8-r'];

/** Each cell past ASCII twice, under a stub of a header: a table's ids and numbers would drown its few words. */
function wordsIn(bytes: Buffer, isWhole: boolean): Buffer {
  const all = bytes.toString('latin1').split(/[\t\n\r",;]/);
  const cells = all.filter((cell) => /[\x80-\xff]/.test(cell));
  // The chunk may end inside a character, which would rule out the right encoding.
  if (!isWhole && cells.length > 1 && cells.at(-1) === all.at(-1)) cells.pop();
  const distinct = [...new Set(cells)];
  return Buffer.from(['id,user,', ...distinct, ...distinct, ''].join('\n'), 'latin1');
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
  const { detectAll } = await import('jschardet');
  const sample = isWide ? bytes : wordsIn(bytes, bytes.length === size);
  const ranked = detectAll(sample, { detectEncodings: CANDIDATES, minimumThreshold: 0 });
  // French è and Spanish ñ have the bytes of Czech č and Polish ń. A near tie goes to the commoner kind of file.
  const western = ranked.find(
    (each) => each.encoding === 'Windows-1252' && each.confidence >= 0.6 * ranked[0].confidence,
  );
  const best = (ranked[0].encoding === 'Windows-1250' && western) || ranked[0];
  const name = best.encoding?.toLowerCase().replace('-sig', '');
  return name?.startsWith('utf') ? name : (named ?? name ?? 'utf-8');
}
