import type { Command } from 'commander';

export function addTripCommands(_program: Command): void {}
