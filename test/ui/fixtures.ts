import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { demoCopy } from '../support/engine.ts';
import { executables, openWindow } from '../support/window.ts';

export { expect };

/** `open(workspace?)` starts the workbench, on its own copy of the demo by default. Any uncaught error in the page fails the test. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async open({}, provide, testInfo) {
    const { host } = testInfo.project.metadata;
    // In CI a missing browser is a failure, not a skip.
    testInfo.skip(!executables[host] && !process.env.CI, `No ${host} to test in.`);
    const windows = [];
    await provide(async (workspace, env = {}) => {
      windows.push(await openWindow({ host, workspace: workspace ?? demoCopy(), env }));
      return windows.at(-1);
    });
    await Promise.all(windows.map((window) => window.close()));
    expect(windows.flatMap((window) => window.errors)).toEqual([]);
  },
});

/** What axe finds wrong with the page, a line each. Its other mode opens a window, which Electron's page may not. */
async function violations(page) {
  const found = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** Judges the page at rest: a result is dimmed while a newer one is on its way, and then fails the contrast check. */
export const expectAccessible = (page, message) =>
  expect.poll(() => violations(page), { message }).toEqual([]);
