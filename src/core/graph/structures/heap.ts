/** Numbers, the lowest first. */
export class Heap {
  readonly #values: number[] = [];

  get size(): number {
    return this.#values.length;
  }

  peek(): number | undefined {
    return this.#values[0];
  }

  push(value: number): void {
    const values = this.#values;
    let at = values.length;
    for (; at > 0 && values[(at - 1) >> 1]! > value; at = (at - 1) >> 1) values[at] = values[(at - 1) >> 1]!;
    values[at] = value;
  }

  /** It must not be empty. */
  pop(): number {
    const values = this.#values;
    const lowest = values[0]!;
    const moved = values.pop()!;
    if (values.length === 0) return lowest;
    let at = 0;
    for (let child = 1; child < values.length; child = 2 * at + 1) {
      if (child + 1 < values.length && values[child + 1]! < values[child]!) child++;
      if (values[child]! >= moved) break;
      values[at] = values[child]!;
      at = child;
    }
    values[at] = moved;
    return lowest;
  }
}
