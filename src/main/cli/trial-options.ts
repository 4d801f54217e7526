// The options of every command that runs an experiment on city pairs.
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { PairChoice } from '../../shared/api/lab.ts';
import { UserError } from '../../shared/errors.ts';
import { encodingOption, engineCommand } from './command.ts';

export interface TrialOptions {
  encoding?: string;
  from?: string;
  to?: string;
  methods?: string[];
}

export const commaList = (text: string): string[] => text.split(',').map((item) => item.trim());

export function trialCommand(parent: Command, usage: string, description: string): Command {
  return engineCommand(parent, usage, description)
    .option('--from <city>', 'with --to: only this pair of cities')
    .option('--to <city>', 'the pair’s target city')
    .option('--methods <names>', 'only these methods, such as po,atcf', commaList)
    .addOption(encodingOption());
}

export function trialInput({ from, to, methods }: TrialOptions): { pair?: PairChoice; methods?: string[] } {
  if ((from === undefined) !== (to === undefined)) throw new UserError('A pair needs both --from and --to.');
  return { pair: from === undefined ? undefined : { source: from, target: to! }, methods };
}

export const againstOption = (): Option =>
  new Option(
    '--against <method>',
    'also give each method’s difference from this one, with its paired interval',
  );

export interface Shard {
  index: number;
  count: number;
}

function parseShard(text: string): Shard {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
  if (!count || Number(index) === 0)
    throw new InvalidArgumentError('It should read I/N, as in 3/8. Shards are numbered from 1.');
  return { index: Number(index), count: Number(count) };
}

export const shardOption = (): Option =>
  new Option('--shard <I/N>', 'run only the I-th of N parts; join them with `runs merge`').argParser(
    parseShard,
  );
