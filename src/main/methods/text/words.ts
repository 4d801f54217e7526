// Splits text into lower-case words. Scripts written without spaces go through ICU's dictionaries.

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const RUNS = new RegExp(String.raw`([${UNSPACED}]+)|[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]+`, 'gv');
const LATIN_ACCENTS = /(?<=\p{sc=Latin})\p{M}+/gu;
const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** Lower case, with full-width forms made plain and accents taken off Latin letters. */
export function fold(text: string): string {
  return text.normalize('NFKD').replace(LATIN_ACCENTS, '').normalize('NFC').toLowerCase();
}

/** The folded words of a text, in order. Punctuation and `_` separate words. */
export function words(text: string): string[] {
  const found: string[] = [];
  for (const [run, unspaced] of fold(text).matchAll(RUNS)) {
    if (!unspaced) found.push(run);
    else for (const { segment } of segmenter.segment(run)) found.push(segment);
  }
  return found;
}
