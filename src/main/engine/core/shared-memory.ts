// Large inputs that many kernels read go to the workers without being copied.

type Numbers = Int32Array | Float16Array | Float32Array | Float64Array;

/** A copy of plain data in which every typed array is replaced. */
function mapArrays<Value>(value: Value, replace: (array: Numbers) => Numbers): Value {
  if (ArrayBuffer.isView(value)) return replace(value as unknown as Numbers) as Value;
  if (Array.isArray(value)) return value.map((item) => mapArrays(item, replace)) as Value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, part]) => [name, mapArrays(part, replace)]),
  ) as Value;
}

const aligned = (array: Numbers): number => Math.ceil(array.byteLength / 8) * 8;

/** A copy whose typed arrays all lie in one shared buffer. */
export function inSharedMemory<Value>(value: Value): Value {
  let bytes = 0;
  mapArrays(value, (array) => {
    bytes += aligned(array);
    return array;
  });
  const buffer = new SharedArrayBuffer(bytes);
  return mapArrays(value, (array) => {
    const Kind = array.constructor as new (
      buffer: SharedArrayBuffer,
      offset: number,
      length: number,
    ) => Numbers;
    const copy = new Kind(buffer, (bytes -= aligned(array)), array.length);
    copy.set(array);
    return copy;
  });
}
