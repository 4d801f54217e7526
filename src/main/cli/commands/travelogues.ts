import type { Command } from 'commander';

export function addTraveloguesCommands(_program: Command): void {}
