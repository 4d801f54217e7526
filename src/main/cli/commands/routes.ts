import type { Command } from 'commander';

export function addRoutesCommands(_program: Command): void {}
