import type { Command } from 'commander';

export function addRunsCommands(_program: Command): void {}
