// Methods that the user adds, each a command described by a JSON file.
import { z } from 'zod';
import { change, query } from './call.ts';

export interface AddedMethodInfo {
  name: string;
  file: string;
  command: string[];
  /** Each one's default. */
  parameters: Record<string, number | string | boolean>;
  /** The files whose content its results are cached by, from its own folder. */
  files: string[];
  /** Why it cannot run, if its file has gone or has been spoilt since it was added. */
  problem?: string;
}

export const methodsCalls = {
  'methods.list': query(z.object({}), { elsewhere: true }).returns<AddedMethodInfo[]>(),
  /** The browser's server refuses it. */
  'methods.add': change(z.object({ file: z.string().min(1) }), {
    elsewhere: true,
  }).returns<AddedMethodInfo>(),
  'methods.remove': change(z.object({ name: z.string() }), { elsewhere: true }).returns<null>(),
};

export const NOT_FROM_BROWSER =
  'A method runs a command, so the browser cannot add one. Use the desktop window, or: cicerone methods add FILE';

/** Whether any text in a value is one of these methods, or one of their parameters. */
export const namesAny = (value: unknown, methods: string[]): boolean =>
  typeof value === 'string'
    ? methods.includes(value.toLowerCase().split('.')[0])
    : typeof value === 'object' &&
      value !== null &&
      Object.values(value).some((part) => namesAny(part, methods));
