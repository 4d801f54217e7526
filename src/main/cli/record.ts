import type { Caller, InputOf } from '../../shared/api/index.ts';
import type { RunSummary } from '../../shared/api/runs.ts';
import { messageOf, UserError } from '../../shared/errors.ts';
import { withoutOptions } from '../../shared/figures/runs.ts';

export function runId(word: string): number {
  if (!/^\d{1,15}$/.test(word))
    throw new UserError(`"${word}" is not a run's number. "runs list" shows them.`);
  return Number(word);
}

/** Records a command's result as a run. A workspace that cannot be written to does not cost the result. */
export async function record(call: Caller, run: InputOf<'runs.save'>): Promise<RunSummary | undefined> {
  const words = process.argv.slice(2).filter((word) => word !== '--json');
  try {
    return await call('runs.save', {
      command: withoutOptions(words, ['--workspace', '--set', '--threads']),
      ...run,
    });
  } catch (error) {
    console.error(`The run was not recorded: ${messageOf(error)}`);
    return undefined;
  }
}
