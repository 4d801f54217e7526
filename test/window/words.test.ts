// What the window reads from people and writes for them: numbers, messages and commands.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { commandLine } from '../../src/shared/command-line.ts';
import { onCommandLine, param, plainText, UserError, worded } from '../../src/shared/errors.ts';
import { inLabels, reasonOf } from '../../src/shared/labels.ts';
import { parseAxis } from '../../src/shared/parameters/text.ts';
import { quoteFor } from '../../src/shared/shell-words.ts';
import { readingsOf } from '../../src/shared/typed-number.ts';
import { openEngine } from '../support/engine.ts';

test.each([
  ['1,000', true, [1000]],
  ['1.000', true, [1000]],
  ['12 500', true, [12_500]],
  ['1,000,000', false, [1e6]],
  ['0,001', false, [0.001]],
  ['1.500', false, [1.5]],
  ['2,5', false, [2.5]],
  ['1,500', false, [1500, 1.5]],
  ['1e-9', false, [1e-9]],
  ['1,00,0', true, [NaN]],
  [' ', true, [NaN]],
])('"%s" is read, where whole is %s, as %j', (typed, isWhole, readings) => {
  expect(readingsOf(typed, isWhole)).toEqual(readings);
});

test('thousands in a list of values are refused, not split', () => {
  expect(() => parseAxis('nuT=500,1,000')).toThrow('write thousands without them');
  expect(parseAxis('epsilon=1,0.001,0').values).toEqual([1, 0.001, 0]);
});

test('a message has labels in the window, names on the command line, and both in a result', async () => {
  const error = new UserError(worded`Raise ${param('epsilon')}${onCommandLine(' with --set')}.`);
  expect([plainText(inLabels(error.wording)), error.message, reasonOf(error)]).toEqual([
    'Raise “Visit radius”.',
    'Raise epsilon with --set.',
    'Raise “Visit radius” (epsilon) with --set.',
  ]);
  const engine = openEngine(undefined, 1);
  const { wording } = await engine
    .call('imports.renameCity', { city: 'a', to: ' ' })
    .catch((thrown) => thrown);
  expect(plainText(inLabels(wording))).toBe('“New name” must not be empty');
  await engine.close();
});

test('a usual command is one line for both of Windows’ shells', () => {
  const words = ['evaluate', '--methods', 'po,cf', '--measures', 'ndcg@10', '--from', "St John's & Co"];
  for (const shell of ['cmd', 'powershell']) {
    expect(commandLine(words, { ns: 5 }, String.raw`C:\My data\a.cicerone`, false, shell)).toBe(
      String.raw`cicerone evaluate --methods "po,cf" --measures "ndcg@10" --from "St John's & Co" --workspace "C:\My data\a.cicerone" --set ns=5`,
    );
  }
});

test.each([
  ['$home', '"$home"', "'$home'"],
  ['%PATH%', '""^%"PATH"^%""', '"%PATH%"'],
  ['it\'s "a" & b', '"it\'s ""a"" & b"', "'it''s \"a\" & b'"],
  ['C:\\My data\\', '"C:\\My data\\\\"', '"C:\\My data\\"'],
  ['-3.5', '"-3.5"', '"-3.5"'],
])('%s stays one word in every shell', (word, cmd, powershell) => {
  expect([quoteFor('cmd', word), quoteFor('powershell', word)]).toEqual([cmd, powershell]);
  if (process.platform !== 'win32')
    expect(execFileSync('sh', ['-c', `printf %s ${quoteFor('posix', word)}`], { encoding: 'utf8' })).toBe(
      word,
    );
});
