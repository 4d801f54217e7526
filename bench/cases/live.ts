// From moving a control in the Lab to the repainted plot, on all the parks.
import { ciceroneJson, newWorkspaceFile } from '../../test/support/engine.ts';
import { openWindow } from '../../test/support/window.ts';
import { data, type Result } from '../harness.ts';
import { MOVES, p95, repaintSeconds, requireHost, timeMoves } from '../repaint.ts';

export default async function (): Promise<Result> {
  const host = requireHost();
  const workspace = newWorkspaceFile();
  ciceroneJson('import', data('parks'), '--workspace', workspace);
  const window = await openWindow({ host, workspace });
  const { page, type, settled } = window;
  await settled();

  const typed = (label: string, value: number, method?: string): Promise<number> =>
    repaintSeconds(page, () => type(label, value), method);
  const timings: Result['timings'] = {};
  timings.ns = await timeMoves(window, MOVES, (step) => typed('Similar users', step + 1));
  await type('Similar users', 40);
  // These two retrain Kindred, whose row comes later.
  timings.epsilon = await timeMoves(window, MOVES, (step) =>
    typed('Visit radius', 0.0011 + step / 2000, 'ATCF'),
  );
  timings.nuT = await timeMoves(window, MOVES, (step) =>
    typed('Rejections allowed', step + Number(step >= 8), 'ATCF'),
  );
  timings.metric = await timeMoves(window, MOVES, async (step) => {
    const select = page.getByLabel('Similarity', { exact: true });
    if (step % 3 === 0) {
      await select.selectOption('cosine');
      await typed('Visit radius', 0.03 + step / 1000);
      await settled();
    }
    return repaintSeconds(page, () => select.selectOption(['cityblock', 'euclidean', 'hamming'][step % 3]));
  });

  await page.getByRole('combobox', { name: 'City pair' }).click();
  await page.getByRole('option', { name: /users/ }).first().click();
  await settled();
  const drafts: number[] = [];
  for (const topics of [20, 80, 120, 200]) {
    drafts.push(await repaintSeconds(page, () => type('Topics', topics), 'ATCF'));
    await settled();
  }
  timings.nzProvisional = p95(drafts);
  await window.close();

  const began = performance.now();
  const reopened = await openWindow({ host, workspace });
  await reopened.page.getByRole('row', { name: /^ATCF 0\.\d/ }).waitFor();
  timings.startAndReopen = (performance.now() - began) / 1000;
  await reopened.close();
  return { timings, host, statistic: `95th percentile of ${MOVES} moves; the slowest of 4 for N_z` };
}
