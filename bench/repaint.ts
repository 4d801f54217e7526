// What the cases that time the Lab's controls share.
import type { Page } from '@playwright/test';
import { executables } from '../test/support/window.ts';
import { Skipped } from './harness.ts';

export const MOVES = 20;

/** Electron if there is one, else Chromium. */
export const preferredHost = (): 'electron' | 'chromium' => (executables.electron ? 'electron' : 'chromium');

export function requireHost(): 'electron' | 'chromium' {
  if (!executables[preferredHost()])
    throw new Skipped('There is no Electron or Chromium to run the window in.');
  return preferredHost();
}

/**
 * From the input event that `move` causes to the frame after the Lab shows the new scores, timed inside the page.
 * With `method`, a provisional score of that method is enough.
 */
export async function repaintSeconds(
  page: Page,
  move: () => Promise<unknown>,
  method?: string,
): Promise<number> {
  const watch = await page.evaluateHandle((label) => {
    const table = (): Element | null => document.querySelector('main table');
    const stale = (): boolean => table()?.closest('[data-stale=true]') !== null;
    const scored = (): boolean =>
      [...table()!.querySelectorAll('tbody tr')].every(
        (row) => (label && !row.textContent.startsWith(label)) || !row.textContent.includes('–'),
      );
    const seconds = new Promise<number>((resolve) => {
      let moved = 0;
      let wentStale = false;
      const note = (event: Event): unknown => (wentStale ? null : (moved = event.timeStamp));
      for (const name of ['keydown', 'change']) addEventListener(name, note, { capture: true, once: true });
      const observer = new MutationObserver(() => {
        wentStale ||= stale();
        if (!wentStale || stale() || !scored()) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - moved) / 1000)));
      });
      observer.observe(document.body, {
        subtree: true,
        attributes: true,
        childList: true,
        characterData: true,
      });
    });
    return { seconds };
  }, method);
  await move();
  return watch.evaluate(({ seconds }) => seconds);
}

/** The 95th percentile of some moves. Each must be to settings that no earlier one had, or its result is merely recalled. */
export async function timeMoves(
  { settled }: { settled(): Promise<void> },
  count: number,
  secondsOf: (step: number) => Promise<number>,
): Promise<number> {
  const seconds: number[] = [];
  for (let step = 0; step < count; step++) seconds.push(await secondsOf(step));
  await settled();
  return p95(seconds);
}

export const p95 = (seconds: number[]): number =>
  seconds.toSorted((a, b) => a - b)[Math.ceil(seconds.length * 0.95) - 1];
