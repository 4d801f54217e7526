// A travelogue that is a file of its own: Markdown or plain text, with optional front matter, or a saved web page.
import { parse } from 'yaml';
import type { SpotFileReport } from '../../../shared/api/travelogues.ts';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { columnMatcher } from '../table/columns.ts';
import { LIMITS, megabytes } from '../table/limits.ts';
import { extensionOf, stemOf, type Source } from '../table/source.ts';
import { textOf } from '../table/text.ts';
import { TRAVELOGUE_COLUMNS, type TravelogueField } from './columns.ts';
import { compose } from './compose.ts';
import { factsFromText } from './context-text.ts';
import { monthIn } from './context-values.ts';
import { readHtml, readMarkdown, type Page } from './markup.ts';
import type { Reading } from './reading.ts';
import { factsOfFields } from './travelogue-rows.ts';

export const DOCUMENT = /\.(md|markdown|html?|xhtml)$/i;

/** Without a field between them, the two lines are Markdown's rules. */
const FRONT_MATTER = /^--- *\n(?=(?:#[^\n]*\n|\n)*[^\n]*:)(.*?)\n--- *(?:\n|$)/s;

function pageOf(content: string, name: string): Page {
  try {
    if (extensionOf(name).includes('htm')) return readHtml(content);
    const [whole = '', frontMatter = ''] = FRONT_MATTER.exec(content) ?? [];
    const meta = parse(frontMatter, { schema: 'failsafe', logLevel: 'error' });
    return { ...readMarkdown(content.slice(whole.length)), meta: meta ?? {} };
  } catch (error) {
    throw new UserError(`Cannot read ${name}: ${messageOf(error).split('\n')[0].replace(/[:.]$/, '')}.`);
  }
}

/** Gives the reason if the document is rejected. */
export async function readDocument(
  source: Source,
  report: SpotFileReport,
  reading: Reading,
): Promise<string | undefined> {
  if (source.size > LIMITS.row)
    throw new UserError(`${source.name} is larger than a travelogue may be (${megabytes(LIMITS.row)}).`);
  const content = (await Array.fromAsync(textOf(source))).join('');
  if (content.includes('\0')) return 'it is not text';
  const { title, meta, blocks } = pageOf(content, source.name);
  if (blocks.length === 0) return 'it has no text and no photos';
  const columns = columnMatcher(TRAVELOGUE_COLUMNS)(Object.keys(meta));
  const field = (name: TravelogueField): string => String(Object.values(meta)[columns[name]] ?? '').trim();
  const { text, photos } = compose(blocks, source.path!, reading);
  const facts = factsOfFields(field, (name) => monthIn(field(name), reading.dateOrder), reading);
  const travelogue = {
    title: field('title') || title || stemOf(source.name),
    text,
    photos,
    ...factsFromText(`${field('title')}\n${text}`, facts, monthIn(field('published'), reading.dateOrder)),
  };
  reading.add('travelogues', travelogue, report, 1);
  return undefined;
}
