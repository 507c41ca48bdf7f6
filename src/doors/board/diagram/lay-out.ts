import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel, type Point } from "@dagrejs/dagre";
import type { Arrow, Box, TaskGraph } from "../../server/contract.ts";

export const BOX = { width: 200, height: 76 };

export interface Picture {
  width: number;
  height: number;
  /** Along the flow, which is then the order of Tab. */
  boxes: (Box & { left: number; top: number; isCritical: boolean; isBlocking: boolean })[];
  lines: { key: string; path: string; look: "critical" | "blocks" | "resolved" | "parent" }[];
}

/** It is always worked out from left to right. For `isTall`, x and y change places on the way out. */
export function layOut(
  { nodes, links }: Pick<TaskGraph, "nodes" | "links">,
  criticalPath: readonly string[],
  isTall: boolean,
): Picture {
  const turn = ({ x, y }: Point): Point => (isTall ? { x: y, y: x } : { x, y });
  const size = turn({ x: BOX.width, y: BOX.height });
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ rankdir: "LR", align: "UL", nodesep: 18, ranksep: isTall ? 40 : 56, marginx: 24, marginy: 24 });
  const places = new Map(criticalPath.length > 1 ? criticalPath.map((id, at) => [id, at]) : []);
  const isCritical = ([first, second]: [string, string]): boolean =>
    places.has(first) && places.get(second) === places.get(first)! + 1;

  for (const { id } of nodes) graph.setNode(id, { width: size.x, height: size.y });
  // The weight keeps the critical path straight.
  for (const link of links) graph.setEdge(...endsOf(link), { weight: isCritical(endsOf(link)) ? 8 : 1 }, link.type);
  layout(graph);

  const centreOf = (id: string): Point => ({ x: graph.node(id).x!, y: graph.node(id).y! });
  const inOrder = nodes.toSorted((a, b) => centreOf(a.id).x - centreOf(b.id).x || centreOf(a.id).y - centreOf(b.id).y);
  const blocking = new Set(links.flatMap((link) => (link.type === "blockedBy" && !link.resolved ? link.blocker : [])));
  const boxes = inOrder.map((box) => {
    const { x, y } = turn(centreOf(box.id));
    return {
      ...box,
      left: x - BOX.width / 2,
      top: y - BOX.height / 2,
      isCritical: places.has(box.id),
      isBlocking: blocking.has(box.id),
    };
  });
  const lines = links.map((link): Picture["lines"][number] => {
    const ends = endsOf(link);
    const [from, to] = [centreOf(ends[0]), centreOf(ends[1])];
    const side = (to.x > from.x ? size.x : -size.x) / 2;
    const between = graph.edge(...ends, link.type).points!.slice(1, -1);
    const usual = link.type === "parent" ? "parent" : link.resolved ? "resolved" : "blocks";
    // In a cycle, the line that runs back would lie on the one that runs forward.
    const drop = side < 0 ? size.y / 4 : 0;
    const start = { x: from.x + side, y: from.y + drop };
    const end = { x: to.x - side, y: to.y + drop };
    return {
      key: `${link.type} ${ends.join(" ")}`,
      path: curve([start, ...passages(between, side), end], turn),
      look: isCritical(ends) ? "critical" : usual,
    };
  });
  const { width, height } = graph.graph();
  const corner = turn({ x: width!, y: height! });
  return { width: corner.x, height: corner.y, boxes, lines };
}

/** dagre gives a point in each gap and in each row of boxes that a line crosses. It runs level through the rows. */
function passages(points: readonly Point[], side: number): Point[] {
  return points
    .filter((_, at) => at % 2 === 1)
    .flatMap(({ x, y }) => [
      { x: x - side, y },
      { x: x + side, y },
    ]);
}

function curve(points: readonly Point[], turn: (point: Point) => Point): string {
  const spot = (x: number, y: number): string => {
    const turned = turn({ x, y });
    return `${turned.x} ${turned.y}`;
  };
  const steps = points.map(({ x, y }, at) => {
    const before = points[at - 1];
    if (!before) return `M${spot(x, y)}`;
    const middle = (before.x + x) / 2;
    return `C${spot(middle, before.y)} ${spot(middle, y)} ${spot(x, y)}`;
  });
  return steps.join("");
}

/** More than this cannot be read, and takes seconds to lay out. */
const MOST_BOXES = 50;
const PATH_REACH = 10;

/** What must be done first, then what waits for it. A parent waits for its children. */
function endsOf(link: Arrow): [string, string] {
  return link.type === "blockedBy" ? [link.blocker, link.blocked] : [link.child, link.parent];
}

/** The root, the stretch of the critical path around it, and then whatever is fewest links away. */
export function nearest({ nodes, links, root, criticalPath }: TaskGraph): Pick<TaskGraph, "nodes" | "links"> {
  if (nodes.length <= MOST_BOXES || root === null) return { nodes, links };
  const neighbours = new Map<string, string[]>(nodes.map(({ id }) => [id, []]));
  for (const [first, second] of links.map(endsOf)) {
    neighbours.get(first)?.push(second);
    neighbours.get(second)?.push(first);
  }

  const at = Math.max(criticalPath.indexOf(root), 0);
  const kept = new Set([root, ...criticalPath.slice(Math.max(at - PATH_REACH, 0), at + PATH_REACH + 1)]);
  const reached = new Set([root]);
  for (const id of reached) {
    if (kept.size >= MOST_BOXES) break;
    kept.add(id);
    for (const other of neighbours.get(id) ?? []) reached.add(other);
  }
  return {
    nodes: nodes.filter(({ id }) => kept.has(id)),
    links: links.filter((link) => endsOf(link).every((id) => kept.has(id))),
  };
}
