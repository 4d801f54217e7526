/** Call it before a removal. The function that it gives lists the values that the removal took away. */
export function watch(read: () => string[]): () => Set<string> {
  const before = new Set(read());
  return () => (before.size > 0 ? before.difference(new Set(read())) : before);
}
