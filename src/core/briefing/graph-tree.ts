import { type Box, type Branch, type Branches, branchesOf, type Drawing, walk } from "../graph/planning/drawing.ts";
import { oneLine } from "./echo.ts";

/** Deeper branches start again at the margin, so that a long chain stays on the screen. */
const DEEPEST = 10;

export function boxText({ name, title }: Box, length: number): string {
  return `${oneLine(name, 200)} ${oneLine(title ?? "", length)}`.trim();
}

/** The whole drawing from its unblocked ends down, or both directions from `root`. */
export function graphTree(drawing: Drawing, root: string | null): string {
  const boxes = new Map(drawing.nodes.map((box) => [box.id, box]));
  const all = branchesOf(drawing);
  if (root !== null) {
    const [before, after] = (["blocked by", "blocks"] as const).map((direction) =>
      trees(boxes, walk(all, root, direction), [root]),
    ) as [string[], string[]];
    const section = (heading: string, lines: string[]): string =>
      lines.length > 1 ? [`${heading}:`, ...lines.slice(1)].join("\n") : `${heading}: nothing.`;
    return [before[0], section("It waits on", before), section("Waiting on it", after)].join("\n\n");
  }

  const isDownward = ({ how }: Branch): boolean => how === "blocks" || how === "child";
  const downward: Branches = new Map([...all].map(([id, branches]) => [id, branches.filter(isDownward)]));
  const tops = [...all].filter(([, branches]) => branches.every(isDownward)).map(([id]) => id);
  // A cycle has no top, so whatever is left over starts a tree too.
  return trees(boxes, downward, [...tops, ...all.keys()]).join("\n") || "There are no open tasks.";
}

function trees(boxes: ReadonlyMap<string, Box>, branches: Branches, tops: readonly string[]): string[] {
  const lines: string[] = [];
  const shown = new Set<string>();
  const describe = (id: string): string => `${boxText(boxes.get(id)!, 80)} [${boxes.get(id)!.state}]`;

  for (const top of tops) {
    if (shown.has(top)) continue;
    shown.add(top);
    const starts = [top];
    for (const start of starts) {
      lines.push(start === top ? describe(top) : `${boxes.get(start)!.name}, continued`);
      const path = [{ id: start, indent: "", next: 0 }];
      while (path.length > 0) {
        const at = path.at(-1)!;
        const own = branches.get(at.id)!;
        const branch = own[at.next++];
        if (!branch) {
          path.pop();
          continue;
        }
        const { to, how } = branch;
        const isLast = at.next === own.length;
        const line = `${at.indent}${isLast ? "└─" : "├─"} ${how} `;
        if (shown.has(to)) {
          lines.push(`${line}${boxes.get(to)!.name} (see above)`);
          continue;
        }
        shown.add(to);
        const tooDeep = path.length >= DEEPEST && branches.get(to)!.length > 0;
        lines.push(`${line}${describe(to)}${tooDeep ? " (continued below)" : ""}`);
        if (tooDeep) starts.push(to);
        else path.push({ id: to, indent: at.indent + (isLast ? "   " : "│  "), next: 0 });
      }
    }
  }
  return lines;
}
