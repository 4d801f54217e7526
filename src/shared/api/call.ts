import type { z } from 'zod';

/** One call of the engine's API: a schema for what goes in, and the type of the plain JSON that comes out. */
export interface Call<Input extends z.ZodType = z.ZodType, Output = unknown, Writes = boolean> {
  input: Input;
  /** It changes the workspace, so every window refreshes when it ends. */
  writes: Writes;
  output?: Output;
}

interface Pending<Input extends z.ZodType, Writes> {
  returns<Output>(): Call<Input, Output, Writes>;
}

export function query<Input extends z.ZodType>(input: Input): Pending<Input, false> {
  return { returns: () => ({ input, writes: false }) };
}

export function change<Input extends z.ZodType>(input: Input): Pending<Input, true> {
  return { returns: () => ({ input, writes: true }) };
}
