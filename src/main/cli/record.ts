import type { Caller } from '../../shared/api/index.ts';
import type { RunSummary } from '../../shared/api/runs.ts';
import { messageOf, UserError } from '../../shared/errors.ts';
import type { Traced } from '../../shared/provenance.ts';

export const isRunId = (word: string): boolean => /^\d{1,15}$/.test(word);

export function runId(word: string): number {
  if (!isRunId(word)) throw new UserError(`"${word}" is not a run's number. "runs list" shows them.`);
  return Number(word);
}

/** Records an experiment's result as a run. A workspace that cannot be written to does not cost the result. */
export async function record(call: Caller, result: Traced<object>): Promise<RunSummary | undefined> {
  try {
    return await call('runs.save', { result });
  } catch (error) {
    console.error(`The run was not recorded: ${messageOf(error)}`);
    return undefined;
  }
}
