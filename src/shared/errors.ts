import type { AnyParameterName } from './parameters/index.ts';

/** Something that an error names. `text` is how the command line shows it; the window goes by `kind` and `key`. */
export interface Mention {
  kind: 'parameter' | 'field' | 'command line' | 'city' | 'poi' | 'spot' | 'method';
  key: string;
  text: string;
}

/** A message as plain data, which crosses threads, processes and the socket. */
export type Wording = (string | Mention)[];

export const plainText = (wording: Wording): string =>
  wording.map((part) => (typeof part === 'string' ? part : part.text)).join('');

/** A failure that the user can put right. Its message is one line that names the cause. */
export class UserError extends Error {
  readonly wording: Wording;

  constructor(message: string | Wording) {
    const wording = typeof message === 'string' ? [message] : message;
    super(plainText(wording));
    this.wording = wording;
  }
}

export const mention = (kind: Mention['kind'], key: string, text = key): Mention => ({ kind, key, text });

/** The window shows its control's label, and offers the control. */
export const param = (name: AnyParameterName): Mention => mention('parameter', name);

/** A part of a message that only the command line shows. */
export const onCommandLine = (text: string): Mention => mention('command line', text);

/** A template that keeps what it mentions: new UserError(worded`Lower ${param('ns')}.`) */
export const worded = (
  texts: TemplateStringsArray,
  ...values: (string | number | Mention | Wording)[]
): Wording =>
  texts.flatMap((text, at) => [
    text,
    ...[values[at] ?? []].flat().map((part) => (typeof part === 'number' ? String(part) : part)),
  ]);

/** The keys of what an error names. */
export const mentioned = (error: unknown, kind: Mention['kind']): string[] =>
  wordingOf(error).flatMap((part) => (typeof part !== 'string' && part.kind === kind ? part.key : []));

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export const wordingOf = (error: unknown): Wording =>
  error instanceof UserError ? error.wording : [messageOf(error)];
