// Bytes as text, in pieces, with every line end as \n.
import { isAscii, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { checkWhole } from './limits.ts';
import { bytesOf, type Source } from './source.ts';

export async function* textOf(source: Source): AsyncGenerator<string> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let afterReturn = false;
  for await (const bytes of bytesOf(source)) {
    // ASCII reads the same in every encoding, so the choice waits for the first other byte.
    if (!decoder && (!isAscii(bytes) || bytes.includes(0)))
      decoder = iconv.getDecoder(encodingOf(bytes));
    let text: string = decoder ? decoder.write(bytes) : bytes.toString('latin1');
    if (afterReturn && text.startsWith('\n')) text = text.slice(1);
    afterReturn = text.endsWith('\r');
    yield text.includes('\r') ? text.replaceAll(/\r\n?/g, '\n') : text;
  }
  yield decoder?.end() ?? '';
}

export async function wholeText(source: Source): Promise<string> {
  checkWhole(source.name, source.size);
  let whole = '';
  for await (const text of textOf(source)) checkWhole(source.name, (whole += text).length);
  return whole;
}

/**
 * UTF-8, or what Excel writes on Western and Chinese Windows. Statistical detectors go by the ASCII that makes up
 * most of a table, and call GBK Western. But accents come singly inside Latin words, and Chinese in pairs of bytes.
 */
function encodingOf(bytes: Buffer): string {
  const text = bytes.toString('latin1');
  if (/^(\xff\xfe|\xfe\xff)/.test(text)) return 'utf-16';
  // A chunk may end inside a character.
  if (isUtf8(bytes.subarray(0, text.search(/[\xc2-\xf4]?[\x80-\xbf]{0,3}$/)))) return 'utf-8';
  const count = (pattern: RegExp): number => text.match(pattern)?.join('').length ?? 0;
  const paired = count(/(?<![a-z])[\xa1-\xfe]{2}(?![a-z])|([\xa1-\xfe]{2}){2,}/gi);
  return 2 * paired > count(/[\x80-\xff]/g) ? 'gb18030' : 'windows-1252';
}
