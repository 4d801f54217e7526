import type { Command } from 'commander';

export function addReproduceCommands(_program: Command): void {}
