import type { Command } from 'commander';

export function addDatasetsCommands(_program: Command): void {}
