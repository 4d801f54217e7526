import type { Caller, InputOf } from '../../shared/api/index.ts';
import type { RunSummary } from '../../shared/api/runs.ts';
import { messageOf, UserError } from '../../shared/errors.ts';

export function runId(word: string): number {
  if (!/^\d{1,15}$/.test(word))
    throw new UserError(`"${word}" is not a run's number. "runs list" shows them.`);
  return Number(word);
}

/** The words of this command, less the options that a run keeps in other ways or does not need. */
function ownWords(): string[] {
  const words = process.argv.slice(2);
  const takesValue = (word = ''): boolean => /^--(workspace|set|threads)$/.test(word);
  return words.filter(
    (word, at) => !/^--(workspace|set|threads|json)(=|$)/.test(word) && !takesValue(words[at - 1]),
  );
}

/** Records a command's result as a run. A workspace that cannot be written to does not cost the result. */
export async function record(call: Caller, run: InputOf<'runs.save'>): Promise<RunSummary | undefined> {
  try {
    return await call('runs.save', { command: ownWords(), ...run });
  } catch (error) {
    console.error(`The run was not recorded: ${messageOf(error)}`);
    return undefined;
  }
}
