// Compiles an AssemblyScript kernel NAME.as.ts to NAME.wasm.ts, a module that holds its bytes,
// so that methods load no files. Files named _*.as.ts are parts that kernels beside them import.
import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const source = process.argv[2];
const flags = ['-O3', '--noAssert', '--uncheckedBehavior', 'always', '--runtime', 'stub', '--use', 'abort='];
const { error } = await asc.main([source, '-o', 'kernel.wasm', '--enable', 'simd,relaxed-simd', ...flags], {
  stderr: process.stderr,
  writeFile(_name, bytes) {
    const base64 = Buffer.from(bytes).toString('base64');
    writeFileSync(
      source.replace(/as\.ts$/, 'wasm.ts'),
      `export default new WebAssembly.Module(Buffer.from('${base64}', 'base64'));\n`,
    );
  },
});
if (error) process.exit(1);
