import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

// CommonJS for Node 18 and Chrome 114, so that the window runs on Electron 25 as well as on 45.
const shell = (input: string, outDir: string) => ({
  build: {
    target: 'node18',
    outDir,
    rolldownOptions: { input, output: { format: 'cjs' as const, entryFileNames: '[name].cjs' } },
  },
});

export default defineConfig({
  main: shell('src/main/desktop/main.ts', 'out/desktop'),
  preload: shell('src/preload/bridge.ts', 'out/preload'),
  renderer: {
    plugins: [react()],
    build: { target: 'chrome114', minify: true, chunkSizeWarningLimit: 4000, reportCompressedSize: false },
  },
});
