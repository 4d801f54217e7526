import type { Command } from 'commander';

export function addExportsCommands(_program: Command): void {}
