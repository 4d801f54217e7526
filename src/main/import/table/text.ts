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
      decoder = iconv.getDecoder(await encodingOf(bytes));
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

/** What spreadsheets write on Western and Chinese Windows, besides UTF-8. */
const SAVED_AS: Record<string, string> = {
  'UTF-16LE': 'utf-16le',
  'UTF-16BE': 'utf-16be',
  GB18030: 'gb18030',
  'windows-1252': 'windows-1252',
  'ISO-8859-1': 'windows-1252',
};

async function encodingOf(bytes: Buffer): Promise<string> {
  if (isUtf8(bytes.subarray(0, bytes.findLastIndex((byte) => byte < 0x80) + 1))) return 'utf-8';
  const { analyse } = await import('chardet');
  return SAVED_AS[analyse(bytes).find((match) => match.name in SAVED_AS)?.name ?? 'windows-1252'];
}
