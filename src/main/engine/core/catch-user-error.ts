import { UserError } from '../../../shared/errors.ts';
import { reasonOf } from '../../../shared/labels.ts';
import type { Context } from './stage.ts';

/** The result, or what the workspace lacks for it, so that the rest of a job can go on. */
export async function catchUserError<Result>(
  work: Promise<Result>,
  { signal }: Context,
): Promise<Result | { lacks: string }> {
  try {
    return await work;
  } catch (error) {
    if (signal.aborted || !(error instanceof UserError)) throw error;
    return { lacks: reasonOf(error) };
  }
}
