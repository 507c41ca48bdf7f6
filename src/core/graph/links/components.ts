import type { Waits } from "./waits.ts";

interface Components {
  /** Vertices that wait on each other share a number. Numbers start at 1. */
  component: Int32Array;
  /** Every vertex, those of one component together, after all the components that it waits on. */
  order: Int32Array;
}

/** Tarjan's strongly connected components, with a stack of its own so that depth is no limit. */
export function findComponents({ size, start, on }: Waits): Components {
  const component = new Int32Array(size);
  const order = new Int32Array(size);
  const reached = new Int32Array(size);
  const low = new Int32Array(size);
  const cursor = start.slice();
  const path = new Int32Array(size);
  const pending = new Int32Array(size);
  let clock = 0;
  let waiting = 0;
  let placed = 0;

  function search(root: number): void {
    let depth = 0;
    path[0] = root;
    while (depth >= 0) {
      const vertex = path[depth]!;
      if (reached[vertex] === 0) {
        reached[vertex] = low[vertex] = ++clock;
        pending[waiting++] = vertex;
      }
      if (cursor[vertex]! < start[vertex + 1]!) {
        const next = on[cursor[vertex]!]!;
        if (reached[next] === 0) {
          // The cursor stays, so that this edge is looked at again on the way back.
          path[++depth] = next;
          continue;
        }
        if (component[next] === 0 && low[next]! < low[vertex]!) low[vertex] = low[next]!;
        cursor[vertex]!++;
        continue;
      }
      depth--;
      if (low[vertex] !== reached[vertex]) continue;
      while (component[vertex] === 0) {
        const member = pending[--waiting]!;
        component[member] = reached[vertex]!;
        order[placed++] = member;
      }
    }
  }

  for (let root = 0; root < size; root++) if (reached[root] === 0) search(root);
  return { component, order };
}
