import type { Command } from 'commander';
import type { AddedMethodInfo } from '../../../shared/api/methods.ts';
import type { Table } from '../../../shared/figure.ts';
import { commandGroup, engineCommand, perform } from '../command.ts';

const defaultsText = ({ name, parameters }: AddedMethodInfo): string =>
  Object.entries(parameters)
    .map(([parameter, value]) => `${name}.${parameter}=${value}`)
    .join(' ');

const methodsTable = (methods: AddedMethodInfo[]): Table => ({
  title: 'Your methods',
  columns: ['Name', 'Command', 'Parameters', 'File'],
  rows: methods.map((method) => [method.name, method.command.join(' '), defaultsText(method), method.file]),
  notes: methods.flatMap(({ name, problem }) => (problem ? `${name} cannot run: ${problem}` : [])),
});

export function addMethodsCommands(program: Command): void {
  const methods = commandGroup(program, 'methods', 'add your own recommender, written in any language');

  engineCommand(methods, 'add <file>', 'add the method that a JSON file describes').action(
    perform(async ({ call, args: [file] }) => {
      const method = await call('methods.add', { file });
      const advice = [
        `It runs again whenever one of these changes: ${method.files.join(', ')}.`,
        `Try it with: cicerone benchmark --methods po,${method.name}`,
      ];
      return {
        json: { ...method, synthetic: false },
        text: [{ ...methodsTable([method]), title: 'Added' }, advice.join('\n')],
      };
    }),
  );

  engineCommand(methods, 'list', 'the methods that you have added').action(
    perform(async ({ call }) => {
      const [added, all] = await Promise.all([call('methods.list', {}), call('lab.methods', {})]);
      const builtIn = Object.keys(all).filter((name) => !added.some((method) => method.name === name));
      return {
        json: { methods: added, builtIn, synthetic: false },
        text: [
          added.length > 0
            ? methodsTable(added)
            : 'You have added no method. Add one with: cicerone methods add FILE',
          `Built in: ${builtIn.join(', ')}.`,
        ],
      };
    }),
  );

  engineCommand(methods, 'remove <name>', 'forget a method, and leave its files as they are').action(
    perform(async ({ call, args: [name] }) => {
      await call('methods.remove', { name });
      return {
        json: { removed: name, synthetic: false },
        text: [`Removed ${name}. Its files are as they were.`],
      };
    }),
  );
}
