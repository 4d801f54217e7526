// Bytes as text, in pieces, with every line end as \n.
import { isAscii } from 'node:buffer';
import iconv from 'iconv-lite';
import { encodingOf } from './encoding.ts';
import { checkWhole } from './limits.ts';
import { bytesOf, type Source } from './source.ts';

export async function* textOf(source: Source): AsyncGenerator<string> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let afterReturn = false;
  source.onEncoding?.('utf-8');
  for await (const bytes of bytesOf(source)) {
    // ASCII reads the same in every encoding, so the choice waits for the first other byte.
    if (!decoder && (!isAscii(bytes) || bytes.includes(0))) {
      const encoding = await encodingOf(bytes, source);
      source.onEncoding?.(encoding);
      decoder = iconv.getDecoder(encoding);
    }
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
