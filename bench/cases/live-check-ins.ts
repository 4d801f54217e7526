// From moving a control in the Lab to the repainted plot, on Foursquare, away from home in five folds.
import { ciceroneJson, newWorkspaceFile, openEngine } from '../../test/support/engine.ts';
import { openWindow } from '../../test/support/window.ts';
import { data, type Result } from '../harness.ts';
import { MOVES, repaintSeconds, requireHost, timeMoves } from '../repaint.ts';

export default async function (): Promise<Result> {
  const host = requireHost();
  const workspace = newWorkspaceFile();
  ciceroneJson('import', data('check-ins/foursquare'), '--workspace', workspace);
  const engine = openEngine(workspace);
  await engine.call('workspace.operate', { do: 'set', values: { task: 'away', split: 'folds' } });
  await engine.call('workspace.operate', { do: 'keep', name: 'methods', value: ['po', 'cf', 'userknn'] });
  await engine.close();
  const window = await openWindow({ host, workspace });
  const { page, type, settled, close } = window;
  await settled();

  const repaints = (
    count: number,
    move: (step: number) => Promise<unknown>,
    method?: string,
  ): Promise<number> => timeMoves(window, count, (step) => repaintSeconds(page, () => move(step), method));
  const metric = page.getByLabel('Similarity', { exact: true });
  const timings = {
    ns: await repaints(MOVES, (step) => type('Similar users', 41 + step)),
    metric: await repaints(3, (step) => metric.selectOption(['cityblock', 'euclidean', 'hamming'][step])),
    userknnK: await repaints(MOVES, (step) => type('UserKNN neighbours', 101 + step)),
    foldsFirstResult: await repaints(3, (step) => type('Folds', 2 + step), 'PO'),
  };
  await close();
  return {
    timings,
    host,
    statistic: `95th percentile of ${MOVES} moves; the slowest of 3 for the metric and the folds`,
  };
}
