/** Puts off `compute` until its answer is first asked for, then keeps the answer. */
export function lazy<T extends object>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}
