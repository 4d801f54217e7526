import { defineConfig } from 'vite';

// The command line, the engine's process and its workers run on Node 24, outside Electron.
export default defineConfig({
  build: {
    ssr: true,
    target: 'node24',
    outDir: 'out/engine',
    rolldownOptions: {
      input: {
        cli: 'src/main/cli/entry.ts',
        keeper: 'src/main/engine/keeper.ts',
        process: 'src/main/engine/process.ts',
        worker: 'src/main/engine/worker.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
  // Bundled, these load in a fraction of the time that their many small files take.
  ssr: { noExternal: ['zod', 'commander', 'lru-cache', 'kdbush'] },
});
