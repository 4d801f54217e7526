// The options of every command that runs an experiment on city pairs.
import type { Command } from 'commander';
import type { PairChoice } from '../../shared/api/lab.ts';
import { UserError } from '../../shared/errors.ts';
import { engineCommand } from './command.ts';

export interface StudyOptions {
  from?: string;
  to?: string;
  methods?: string[];
}

export const commaList = (text: string): string[] => text.split(',').map((item) => item.trim());

export function studyCommand(parent: Command, usage: string, description: string): Command {
  return engineCommand(parent, usage, description)
    .option('--from <city>', 'with --to: only this pair of cities')
    .option('--to <city>', 'the pair’s target city')
    .option('--methods <names>', 'only these methods, such as po,atcf', commaList);
}

export function studyInput({ from, to, methods }: StudyOptions): { pair?: PairChoice; methods?: string[] } {
  if ((from === undefined) !== (to === undefined)) throw new UserError('A pair needs both --from and --to.');
  return { pair: from === undefined ? undefined : { source: from, target: to! }, methods };
}
