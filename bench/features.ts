// Times every feature on one corpus, as a user meets them: in turn, from cold, by command and then in the window.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { newWorkspaceFile } from '../test/support/engine.ts';
import { scratchFolder } from '../test/support/scratch.ts';
import { executables, openWindow } from '../test/support/window.ts';
import { measured } from './copies.ts';
import { timed, type Result } from './harness.ts';
import { preferredHost } from './repaint.ts';

interface Feature {
  /** The view's title. */
  view: string;
  /** The button that starts it, where the view waits for one. */
  button?: RegExp;
  command(city: string): string[];
  /** It needs a scenic spot, which only the demo has. */
  onSpot?: true;
}

export const FIGURE_10 = ['--vary', 'ns=10:100:10', '--vary', 'metric=cosine,cityblock,euclidean,hamming'];

const FEATURES: Feature[] = [
  { view: 'Lab', command: () => ['evaluate'] },
  { view: 'Sweeps', button: /^Run 40/, command: () => ['sweep', ...FIGURE_10] },
  { view: 'Sparsity', command: () => ['sparsity'] },
  { view: 'Protocol check', command: () => ['protocol'] },
  { view: 'Places', command: (city) => ['pois', '--city', city] },
  { view: 'Topics', command: (city) => ['topics', '--city', city] },
  { view: 'Traveller', command: () => ['recommend'] },
  {
    view: 'Matching',
    button: /^Compare the methods/,
    command: () => ['photos', 'match', 'evaluate'],
    onSpot: true,
  },
  { view: 'Selection', command: () => ['photos', 'select', 'galleries'], onSpot: true },
  { view: 'Routes', command: (city) => ['routes', 'recommend', '--city', city, '--context', 'october'] },
  { view: 'Trip', command: () => ['trip', '--out', join(scratchFolder(), 'day.html')] },
  { view: 'Statistics', command: () => ['compare'] },
  { view: 'Corpus', command: () => ['corpus'] },
  { view: 'Reproduce', button: /^Reproduce both/, command: () => ['reproduce', '--out', scratchFolder()] },
];

/** `making` is the command that fills a new workspace. */
export async function timeFeatures(making: string[]): Promise<Result> {
  const [workspace, forWindow] = [newWorkspaceFile(), newWorkspaceFile()];
  const timings: Result['timings'] = {};
  let peakMegabytes = 0;
  const run = (name: string, words: string[]): unknown => {
    const [cost, json] = measured(...words, '--workspace', workspace);
    timings[`command: ${name}`] = cost.seconds;
    peakMegabytes = Math.max(peakMegabytes, cost.peakMegabytes);
    console.error(name, JSON.stringify(cost));
    return json;
  };
  run('Import', making);
  copyFileSync(workspace, forWindow);
  const { cities } = measured('cities', 'list', '--workspace', workspace)[1] as unknown as {
    cities: { name: string; photos: number }[];
  };
  const largest = cities.reduce((most, city) => (city.photos > most.photos ? city : most)).name;
  const features = FEATURES.filter(({ onSpot }) => !onSpot || making[0] === 'demo');
  // A corpus may lack what a feature needs, such as tags or times. The reasons are in the result, to be read.
  const refused: Record<string, string> = {};
  for (const { view, command } of features) {
    try {
      run(view, command(largest));
    } catch (error) {
      const reason = /^error: (.*)/m.exec(error.message)?.[1];
      if (!reason) throw error;
      refused[view] = reason;
    }
  }
  run('Lab, again', ['evaluate']);

  const host = preferredHost();
  if (!executables[host]) return { timings, refused, peakMegabytes };
  const began = performance.now();
  const { page, show, settled, close } = await openWindow({ host, workspace: forWindow });
  await page.getByRole('row', { name: /^PO 0\.\d/ }).waitFor({ timeout: 0 });
  timings['window: first plot'] = (performance.now() - began) / 1000;
  for (const { view, button } of features) {
    const { seconds } = await timed(async () => {
      await show(view);
      if (button) await page.getByRole('button', { name: button }).click();
      await settled(0);
    });
    timings[`window: ${view}`] = seconds;
    console.error(view, seconds);
  }
  await close();
  return { timings, refused, peakMegabytes, host };
}
