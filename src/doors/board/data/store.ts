import { useLayoutEffect, useState } from "preact/hooks";

/** One value that lives outside the components, and the ones that show it. */
export class Store<T> {
  #value: T;
  readonly #listeners = new Set<() => void>();

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set(value: T): void {
    if (Object.is(value, this.#value)) return;
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, show] = useState(store.value);
  useLayoutEffect(() => {
    show(store.value);
    return store.subscribe(() => show(store.value));
  }, [store]);
  return store.value;
}
