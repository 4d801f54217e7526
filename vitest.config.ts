import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/scratch.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    // Node runs the sources itself: a module runner's indirection slows the kernels several times.
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
});
