import type { Command } from 'commander';

export function addTrajectoriesCommands(_program: Command): void {}
