/** Puts off `compute` until its answer is first asked for, then keeps the answer. */
export function lazy<T extends object>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}

/** Keeps the answer for each text, where a few texts come many times over. */
export function memoized<T>(compute: (text: string) => T): (text: string) => T {
  const answers = new Map<string, T>();
  return (text) => (answers.has(text) ? answers : answers.set(text, compute(text))).get(text)!;
}
