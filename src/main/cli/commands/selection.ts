import type { Command } from 'commander';

export function addSelectionCommands(_program: Command): void {}
