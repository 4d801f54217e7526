// The paragraphs and photos of an HTML page or a Markdown text, in their order. Nothing is run or fetched.
import { Parser } from 'htmlparser2';
import { marked } from 'marked';
import { UserError } from '../../../shared/errors.ts';

export type Block = { text: string } | { photo: string; caption: string };

export interface Page {
  title: string;
  /** The page's meta tags, by name. */
  meta: Record<string, string>;
  blocks: Block[];
}

const tags = (names: string): Set<string> => new Set(names.split(' '));
const UNREAD = tags('script style noscript template svg nav aside footer button select iframe');
const INLINE = tags('a b i u s em strong span font small big sub sup mark code time abbr cite q');
/** Lazy-loading pages keep a placeholder in src. */
const SOURCES = ['src', 'data-src', 'data-original', 'data-lazy-src'];
/** In pixels. Smaller pictures are icons and avatars. */
const LEAST_SIDE = 100;
/** Parsing slows with the square of the depth. Real pages with unclosed tags reach a few thousand. */
const DEEPEST = 10_000;

function photoOf(attributes: Record<string, string>): Block | undefined {
  const photo = SOURCES.map((name) => attributes[name]).find(
    (src) => src && !/\.(gif|svg)(\?|$)|^data:image\/(gif|svg)/i.test(src),
  );
  const isIcon = [attributes.width, attributes.height].some(
    (side) => side && Number(side.replace('px', '')) < LEAST_SIDE,
  );
  return photo && !isIcon ? { photo, caption: attributes.alt || attributes.title || '' } : undefined;
}

/** Where the page marks its `main` part or its `article`s, the rest is the site's and is left out. */
export function readHtml(html: string): Page {
  const page: Page = { title: '', meta: {}, blocks: [] };
  const own: Block[] = [];
  let [text, heading, unread, inOwn, depth] = ['', '', 0, 0, 0];
  const add = (block: Block): void => {
    page.blocks.push(block);
    if (inOwn) own.push(block);
  };
  const endParagraph = (tag?: string): void => {
    const paragraph = text.replaceAll(/\s+/g, ' ').trim();
    const last = page.blocks.at(-1);
    text = '';
    if (!paragraph) return;
    if (tag === 'h1') heading ||= paragraph;
    if (tag === 'title') page.title = paragraph;
    else if (tag === 'figcaption' && last && 'photo' in last) last.caption = paragraph;
    else add({ text: paragraph });
  };
  new Parser({
    onopentag(tag, attributes) {
      if (++depth > DEEPEST) throw new UserError(`A travelogue’s tags nest more than ${DEEPEST} deep.`);
      if (UNREAD.has(tag)) unread++;
      if (unread || INLINE.has(tag)) return;
      endParagraph();
      if (tag === 'main' || tag === 'article') inOwn++;
      if (tag === 'meta')
        page.meta[(attributes.name ?? attributes.property ?? '').toLowerCase()] = attributes.content ?? '';
      const photo = tag === 'img' && photoOf(attributes);
      if (photo) add(photo);
    },
    ontext: (piece) => void (unread || (text += piece)),
    onclosetag(tag) {
      depth--;
      if (UNREAD.has(tag)) return void unread--;
      if (unread || INLINE.has(tag)) return;
      endParagraph(tag);
      if (tag === 'main' || tag === 'article') inOwn--;
    },
  }).end(html);
  endParagraph();
  return { ...page, title: heading || page.title, blocks: own.length > 0 ? own : page.blocks };
}

export const readMarkdown = (markdown: string): Page =>
  readHtml(marked.parse(markdown, { async: false, breaks: true }));

/** A table's cell, which may be plain text, Markdown with images, or HTML. */
export function blocksOfCell(cell: string): Block[] {
  if (/^\s*<\w/.test(cell)) return readHtml(cell).blocks;
  return /!\[[^\]\n]{0,500}\]\(|<img\s/i.test(cell) ? readMarkdown(cell).blocks : [{ text: cell }];
}
