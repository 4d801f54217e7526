import type { Command } from 'commander';

export function addTravellerCommands(_program: Command): void {}
