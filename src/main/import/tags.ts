// Splits a cell into tags. Flickr separates them by spaces; people also use commas, semicolons and lists.
import { packTags } from '../workspace/photo-block.ts';
import type { ImportRow, ImportTable } from './formats/format.ts';

const [TAB, SPACE] = [0x09, 0x20];
const MARKS = [/[,，、]/, /[;；]/, /\|/];
/** As Python and JSON write a list, a set or a tuple. */
const LIST = /^[[{(]\s*u?['"].*['"],?\s*[\]})]$/s;
const LIST_ITEM = /(['"])((?:\\.|(?!\1)[^\\])*)\1/g;
/** As PostgreSQL and Spark write one: quotes only where they are needed, or none. */
const BARE_LIST = /^[[{][^[\]{}]*[\]}]$/;
const BARE_ITEM = /\s*"((?:\\.|[^"\\])*)"|[^,]+/g;

/** The mark that at least a third of the cells with several words use. Otherwise spaces separate. */
function markOf({ sample, header, columns }: ImportTable): RegExp | undefined {
  // iNaturalist's tags are phrases, however few of them stand two to a cell.
  const arePhrases = /^tag_?list$/i.test(header[columns.tags] ?? '');
  const cells = sample
    .map((row) => (row.isSound ? row.text('tags') : ''))
    .filter((cell) => /[\s,，、;；|]/.test(cell));
  const uses = MARKS.map((mark) => cells.filter((cell) => mark.test(cell)).length);
  return 3 * Math.max(...uses) >= Math.max(1, arePhrases ? 1 : cells.length)
    ? MARKS[uses.indexOf(Math.max(...uses))]
    : undefined;
}

const unescape = (text: string): string =>
  text.replaceAll(
    /\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi,
    (_, wide, narrow, plain) => plain ?? String.fromCharCode(parseInt(wide ?? narrow, 16)),
  );

const hashes: number[] = [];
const packed = Buffer.alloc(2048);

/** A cell's packed tags, if it is as Flickr gives it: distinct words of small letters and digits, between single spaces. */
function packPlain(cell: string): string | undefined {
  if (cell.length >= packed.length) return undefined;
  for (let at = 0, words = 0, hash = 0; at <= cell.length; at++) {
    const code = at < cell.length ? cell.charCodeAt(at) : SPACE;
    if ((code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x3a) || code === 0x3d) {
      hash = (hash * 31 + code) & 0x3fffffff;
      packed[at] = code;
    } else {
      if (code !== SPACE || hash === 0) return undefined;
      for (let word = 0; word < words; word++) if (hashes[word] === hash) return undefined;
      hashes[words++] = hash;
      hash = 0;
      packed[at] = TAB;
    }
  }
  return packed.toString('latin1', 0, cell.length);
}

function split(cell: string, mark?: RegExp): string[] {
  if (LIST.test(cell) && !cell.startsWith('{"'))
    return Array.from(cell.matchAll(LIST_ITEM), (item) => unescape(item[2]));
  if (BARE_LIST.test(cell))
    return Array.from(cell.slice(1, -1).matchAll(BARE_ITEM), ([item, inner]) =>
      inner === undefined ? item : unescape(inner),
    );
  const own =
    mark ?? (cell.includes('"') ? undefined : MARKS.slice(0, 2).find((each) => each.test(cell.slice(1, -1))));
  const tags = own ? cell.split(own) : (cell.match(/"[^"]*"|[^\s,，、;；]+/g) ?? []);
  // Hashtags need no space between them.
  if (cell.startsWith('#')) return tags.flatMap((tag) => tag.split('#'));
  return /["#]/.test(cell) ? tags.map((tag) => tag.trim().replace(/^#|^"(.*)"$/s, '$1')) : tags;
}

/** Reads a row's tags in the form that the workspace keeps. */
export function tagReader(table: ImportTable): (row: ImportRow) => string {
  const mark = markOf(table);
  let [lastCell, lastTags] = ['', ''];
  return (row) => {
    const listed = row.list('tags');
    if (listed) return packTags(listed);
    const cell = row.value('tags');
    // People tag in bulk, so a photo mostly has the tags of the one before.
    if (cell !== lastCell) {
      lastCell = cell;
      lastTags = (!mark && packPlain(cell)) || packTags(split(cell, mark));
    }
    return lastTags;
  };
}

const lettersOf = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}\t]/gu, '');

/** Whether a tag, or a run of tags, spells a city's name: newyork, or new then york (ATCF, section III-A). */
export function cityInTagsTest(city: string): (tags: string) => boolean {
  const name = lettersOf(city.replace(/,.*| City$/, ''));
  const pattern = new RegExp(`(^|\t)${Array.from(name).join('\t?')}(city)?(\t|$)`);
  return (tags) => pattern.test(lettersOf(tags));
}
