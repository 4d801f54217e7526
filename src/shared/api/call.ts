import { z } from 'zod';

/** One call of the engine's API: a schema for what goes in, and the type of the plain JSON that comes out. */
export interface Call<Input extends z.ZodType = z.ZodType, Output = unknown, Writes = boolean> {
  input: Input;
  /** It changes the workspace, so every window refreshes when it ends. */
  writes: Writes;
  /** It leaves the open workspace's file alone, so it needs none and waits for none. */
  elsewhere?: boolean;
  /** It runs even if the window that asked has gone. */
  uncancellable?: boolean;
  output?: Output;
}

type Traits = Pick<Call, 'elsewhere'>;

interface Pending<Input extends z.ZodType, Writes> {
  returns<Output>(): Call<Input, Output, Writes>;
}

export function query<Input extends z.ZodType>(input: Input, traits: Traits = {}): Pending<Input, false> {
  return { returns: () => ({ ...traits, input, writes: false }) };
}

export function change<Input extends z.ZodType>(input: Input, traits: Traits = {}): Pending<Input, true> {
  return { returns: () => ({ ...traits, input, writes: true }) };
}

/** A small change to the user's state. Windows apply it themselves, so nothing is refreshed. */
export function operation<Input extends z.ZodType>(input: Input): Pending<Input, false> {
  return { returns: () => ({ input, writes: false, uncancellable: true }) };
}

/** That of a call's text files which are not in Unicode. */
export const encodingSchema = z.string().trim().min(1).max(200).optional();
