import type { Command } from 'commander';

export function addPlacesCommands(_program: Command): void {}
