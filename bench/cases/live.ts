// From moving a control in the Lab to the repainted plot, on all the parks.
import { ciceroneJson, newWorkspaceFile } from '../../test/support/engine.ts';
import { executables, openWindow } from '../../test/support/window.ts';
import { data, Skipped, type Result } from '../harness.ts';
import { p95, repaintSeconds } from '../repaint.ts';

const MOVES = 20;

export default async function (): Promise<Result> {
  const host = executables.electron ? 'electron' : 'chromium';
  if (!executables[host]) throw new Skipped('There is no Electron or Chromium to run the window in.');
  const workspace = newWorkspaceFile();
  ciceroneJson('import', data('parks'), '--workspace', workspace);
  const window = await openWindow({ host, workspace });
  const { page, type, settled } = window;
  await settled();

  /** Every move is to settings that no earlier move had, so that no result is merely recalled. */
  const moves = async (move: (step: number) => Promise<number>): Promise<number> => {
    const seconds: number[] = [];
    for (let step = 0; step < MOVES; step++) seconds.push(await move(step));
    await settled();
    return p95(seconds);
  };
  const typed = (label: string, value: number, method?: string): Promise<number> =>
    repaintSeconds(page, () => type(label, value), method);
  const timings: Result['timings'] = {};
  timings.ns = await moves((step) => typed('Similar users', step + 1));
  await type('Similar users', 40);
  // These two retrain Kindred, whose row comes later.
  timings.epsilon = await moves((step) => typed('Visit radius', 0.0011 + step / 2000, 'ATCF'));
  timings.nuT = await moves((step) => typed('Rejections allowed', step + Number(step >= 8), 'ATCF'));
  timings.metric = await moves(async (step) => {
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
