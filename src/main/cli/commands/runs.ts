import { Command } from 'commander';
import { commandLine, namedWords } from '../../../shared/command-line.ts';
import { benchmarkTables } from '../../../shared/figures/benchmark.ts';
import { runsTable } from '../../../shared/figures/runs.ts';
import { bestTable, pointsTable } from '../../../shared/figures/sweep.ts';
import type { Provenance } from '../../../shared/provenance.ts';
import { asTable } from '../../export/figure/as-table.ts';
import { encodingOption, commandGroup, engineCommand, perform } from '../command.ts';
import { isRunId, runId } from '../record.ts';

/** Where only some are, each says so itself. */
const allSynthetic = (runs: Provenance[]): boolean =>
  runs.length > 0 && runs.every(({ synthetic }) => synthetic);

export function addRunsCommands(program: Command): void {
  const runs = commandGroup(program, 'runs', 'list, compare, repeat and merge recorded runs');

  const list = engineCommand(new Command(), 'list', 'the recorded runs, newest first').action(
    perform(async ({ call }) => {
      const all = await call('runs.list', {});
      return {
        json: { runs: all, synthetic: allSynthetic(all) },
        text: [all.length > 0 ? runsTable(all) : 'No runs yet. "evaluate" records one.'],
      };
    }),
  );
  runs.addCommand(list, { isDefault: true });

  engineCommand(runs, 'show <run>', 'a run’s results, and the command that repeats it').action(
    perform(async ({ call, args }) => {
      const run = await call('runs.get', { id: runId(args[0]) });
      const workspace = await call('workspace.info', {});
      const words = namedWords(run.command, workspace);
      const command =
        words.length > 0
          ? [
              commandLine(
                words,
                run.input.params ?? {},
                workspace.file,
                workspace.checkIns,
                workspace.shells[0],
              ),
            ]
          : [];
      return { json: run, text: [runsTable([run]), ...run.shown.map(asTable), ...command] };
    }),
  );

  engineCommand(runs, 'name <run> <name>', 'rename a run').action(
    perform(async ({ call, args: [word, name] }) => {
      const id = runId(word);
      await call('runs.rename', { id, name });
      return { json: { id, name }, text: [`Renamed run ${id}.`] };
    }),
  );

  engineCommand(runs, 'delete <runs...>', 'delete runs').action(
    perform(async ({ call, args }) => {
      const ids = args.map(runId);
      await call('runs.delete', { ids });
      return { json: { deleted: ids }, text: [`Deleted ${ids.join(', ')}.`] };
    }),
  );

  engineCommand(runs, 'compare <runs...>', 'the settings and results of several runs, side by side').action(
    perform(async ({ call, args }) => {
      const [settings, results] = await call('runs.compare', { ids: args.map(runId) });
      return {
        json: { settings, results, synthetic: allSynthetic(results.provenance!) },
        text: [settings, results],
      };
    }),
  );

  engineCommand(
    runs,
    'rerun <run>',
    'compute a run, or a recipe file, again without the cache; fails if the numbers differ',
  )
    .addOption(encodingOption())
    .action(
      perform<{ encoding?: string }>(async ({ call, args, options: { encoding } }) => {
        const [word] = args;
        const rerun = await (isRunId(word)
          ? call('runs.rerun', { id: runId(word) })
          : call('runs.rerunRecipe', { file: word, encoding }));
        if (!rerun.same) process.exitCode = 1;
        return { json: rerun, text: rerun.same ? [rerun.verdict] : [rerun.verdict, rerun.differences] };
      }),
    );

  engineCommand(
    runs,
    'merge [files...]',
    'join a sweep’s or benchmark’s shards: from workspaces, from their --json outputs, or from this workspace',
  )
    .addOption(encodingOption())
    .action(
      perform<{ encoding?: string }>(async ({ call, args: files, options: { encoding } }) => {
        const { run, result } = await call('runs.merge', { files, encoding });
        const tables = 'axes' in result ? [pointsTable(result), bestTable(result)] : benchmarkTables(result);
        const text = [...tables, `Recorded as run ${run.id}.`];
        return { json: { ...result, run, synthetic: run.synthetic }, text };
      }),
    );
}
