// From moving a control in the Lab to the repainted plot, on Foursquare, away from home in five folds.
import { ciceroneJson, newWorkspaceFile, openEngine } from '../../test/support/engine.ts';
import { executables, openWindow } from '../../test/support/window.ts';
import { data, Skipped, type Result } from '../harness.ts';
import { p95, repaintSeconds } from '../repaint.ts';

const MOVES = 20;

export default async function (): Promise<Result> {
  const host = executables.electron ? 'electron' : 'chromium';
  if (!executables[host]) throw new Skipped('There is no Electron or Chromium to run the window in.');
  const workspace = newWorkspaceFile();
  ciceroneJson('import', data('check-ins/foursquare'), '--workspace', workspace);
  const engine = openEngine(workspace);
  await engine.call('workspace.operate', { do: 'set', values: { task: 'away', split: 'folds' } });
  await engine.call('workspace.operate', { do: 'keep', name: 'methods', value: ['po', 'cf', 'userknn'] });
  await engine.close();
  const { page, type, settled, close } = await openWindow({ host, workspace });
  await settled();

  /** Every move is to settings that no earlier move had. */
  async function timeMoves(
    count: number,
    move: (step: number) => Promise<unknown>,
    method?: string,
  ): Promise<number> {
    const seconds: number[] = [];
    for (let step = 0; step < count; step++)
      seconds.push(await repaintSeconds(page, () => move(step), method));
    await settled();
    return p95(seconds);
  }
  const metric = page.getByLabel('Similarity', { exact: true });
  const timings = {
    ns: await timeMoves(MOVES, (step) => type('Similar users', 41 + step)),
    metric: await timeMoves(3, (step) => metric.selectOption(['cityblock', 'euclidean', 'hamming'][step])),
    userknnK: await timeMoves(MOVES, (step) => type('UserKNN neighbours', 101 + step)),
    foldsFirstResult: await timeMoves(3, (step) => type('Folds', 2 + step), 'PO'),
  };
  await close();
  return {
    timings,
    host,
    statistic: `95th percentile of ${MOVES} moves; the slowest of 3 for the metric and the folds`,
  };
}
