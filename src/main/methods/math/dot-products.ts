import { Heap, padded } from './heap.ts';
import kernel from './matmul.wasm.ts';

let heap: Heap | undefined;

/** Every row of `a` times every row of `b` (a · bᵀ), by row of `a`. */
export function dotProducts(a: Float32Array, b: Float32Array, width: number): Float32Array {
  const memory = (heap ??= new Heap(kernel));
  const [rows, columns] = [a.length / width, b.length / width];
  return memory.scoped(() => {
    const right = memory.transposed(memory.matrix(padded(columns), width, b));
    const wide = memory.values(memory.product(memory.matrix(rows, width, a), right));
    const products = new Float32Array(rows * columns);
    for (let row = 0; row < rows; row++)
      products.set(wide.subarray(row * right.columns, row * right.columns + columns), row * columns);
    return products;
  });
}
