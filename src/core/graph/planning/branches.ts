// Walks a drawing along its links, to find the part that concerns one task.
import type { Arrow, Drawing } from "./drawing.ts";

/** A link, seen from one of its ends. */
export interface Branch {
  to: string;
  how: "blocked by" | "blocks" | "part of" | "child";
  link: Arrow;
}

export type Branches = Map<string, Branch[]>;

/** Every link from both of its ends. */
export function branchesOf({ nodes, links }: Drawing): Branches {
  const branches: Branches = new Map(nodes.map(({ id }) => [id, []]));
  for (const link of links) {
    if (link.type === "blockedBy") {
      branches.get(link.blocked)!.push({ to: link.blocker, how: "blocked by", link });
      branches.get(link.blocker)!.push({ to: link.blocked, how: "blocks", link });
    } else {
      branches.get(link.child)!.push({ to: link.parent, how: "part of", link });
      branches.get(link.parent)!.push({ to: link.child, how: "child", link });
    }
  }
  return branches;
}

/** What a task waits on, or what waits on it. Having gone up to a parent, neither goes down to its other children. */
export function walk(all: Branches, root: string, direction: "blocked by" | "blocks"): Branches {
  const taken = new Map<string, Set<Branch>>();
  const reached = { directly: new Set<string>([root]), fromChild: new Set<string>() };
  const pending: { id: string; came: Branch["how"] | null }[] = [{ id: root, came: null }];
  const used = new Set<Arrow>();
  for (const { id, came } of pending) {
    if (!taken.has(id)) taken.set(id, new Set());
    for (const branch of all.get(id)!) {
      if (!leadsOn(direction, came, branch.how) || used.has(branch.link)) continue;
      used.add(branch.link);
      taken.get(id)!.add(branch);
      const seen = branch.how === "part of" ? reached.fromChild : reached.directly;
      if (!seen.has(branch.to)) pending.push({ id: branch.to, came: branch.how });
      seen.add(branch.to);
    }
  }
  return new Map([...taken].map(([id, branches]) => [id, [...branches]]));
}

function leadsOn(direction: Branch["how"], came: Branch["how"] | null, how: Branch["how"]): boolean {
  // Children wait on what blocks their parent, but not on the parent itself.
  if (how === "child") return came !== "part of" && (direction === "blocked by" || came !== null);
  return how === direction || how === "part of";
}

/** The part of a drawing that bears on one task, or that it bears on. */
export function around(drawing: Drawing, root: string): Drawing {
  const all = branchesOf(drawing);
  const branches = [...walk(all, root, "blocked by").values(), ...walk(all, root, "blocks").values()].flat();
  const ids = new Set([root, ...branches.map(({ to }) => to)]);
  const links = new Set(branches.map(({ link }) => link));
  return {
    nodes: drawing.nodes.filter(({ id }) => ids.has(id)),
    links: drawing.links.filter((link) => links.has(link)),
  };
}
