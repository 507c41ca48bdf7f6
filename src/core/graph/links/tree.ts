import { type Node, NONE, noNodes } from "../nodes.ts";

/** The parent links as a forest. The members of a loop of parents are all ancestors of each other. */
export interface Tree {
  parent: Int32Array;
  firstChild: Int32Array;
  nextSibling: Int32Array;
  /** Items with a parent or a child, parents first. A loop comes twice, so that what is handed down gets all round. */
  order: Node[];
  /** A descendant's entry number lies from its ancestor's entry up to its exit. Both are 0 outside any family. */
  entry: Int32Array;
  exit: Int32Array;
  looped: Uint8Array;
}

export function buildTree(parent: Int32Array): Tree {
  const count = parent.length;
  const tree: Tree = {
    parent,
    firstChild: noNodes(count),
    nextSibling: noNodes(count),
    order: [],
    entry: new Int32Array(count),
    exit: new Int32Array(count),
    looped: new Uint8Array(count),
  };
  const children: Node[] = [];
  for (let node = count - 1; node >= 0; node--) {
    if (parent[node] === NONE) continue;
    tree.nextSibling[node] = tree.firstChild[parent[node]!]!;
    tree.firstChild[parent[node]!] = node;
    children.push(node);
  }

  const climbed = new Uint8Array(count);
  for (const child of children) {
    if (tree.entry[child]) continue;
    let top = child;
    for (; parent[top] !== NONE && !climbed[top]; top = parent[top]!) climbed[top] = 1;
    if (parent[top] === NONE) numberFamily(tree, top);
    else numberLoop(tree, top);
  }
  return tree;
}

/** Whether `node` is `ancestor` or lies below it. False for an item with neither parent nor child. */
export function contains(tree: Tree, ancestor: Node, node: Node): boolean {
  return tree.entry[ancestor]! <= tree.entry[node]! && tree.entry[node]! < tree.exit[ancestor]!;
}

/** For each item, its nearest ancestor that passes the test. */
export function nearestAbove(tree: Tree, passes: (ancestor: Node) => boolean): Int32Array {
  const { parent, order } = tree;
  const nearest = noNodes(parent.length);
  for (let at = 0; at < order.length; at++) {
    const node = order[at]!;
    const above = parent[node]!;
    if (above === NONE) continue;
    const found = passes(above) ? above : nearest[above]!;
    nearest[node] = found === node ? NONE : found;
  }
  return nearest;
}

function numberFamily(tree: Tree, root: Node): void {
  const { parent, firstChild, nextSibling, order, entry, exit } = tree;
  // In a loop the root is also somebody's child.
  const unlessRoot = (node: Node): Node => (node === root ? nextSibling[root]! : node);
  for (let node = root; ;) {
    entry[node] = order.push(node);
    let next = unlessRoot(firstChild[node]!);
    while (next === NONE) {
      exit[node] = order.length + 1;
      if (node === root) return;
      next = unlessRoot(nextSibling[node]!);
      node = parent[node]!;
    }
    node = next;
  }
}

function numberLoop(tree: Tree, root: Node): void {
  const loop: Node[] = [];
  for (let node = tree.parent[root]!; node !== root; node = tree.parent[node]!) loop.push(node);
  loop.push(root);
  for (const member of loop.reverse()) tree.order.push(member);
  numberFamily(tree, root);
  for (const member of loop) {
    tree.entry[member] = tree.entry[root]!;
    tree.exit[member] = tree.exit[root]!;
    tree.looped[member] = 1;
  }
}
