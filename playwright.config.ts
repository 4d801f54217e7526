import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/ui',
  globalSetup: './test/support/scratch.ts',
  // No test measures time, so these only end one that hangs.
  timeout: 300_000,
  expect: { timeout: 120_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'chromium', testIgnore: '**/*.electron.spec.ts', metadata: { host: 'chromium' } },
    { name: 'electron', testMatch: '**/*.electron.spec.ts', metadata: { host: 'electron' } },
    { name: 'packaged', testDir: 'test/packaged', timeout: 600_000 },
  ],
});
