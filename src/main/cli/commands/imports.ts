import type { Command } from 'commander';

export function addImportsCommands(_program: Command): void {}
