import type { Command } from 'commander';

export function addMatchingCommands(_program: Command): void {}
