// The paths that each task is expected to change, so that tasks which overlap are not run together.
import { BY_OUTSIDER, closerKind } from "../links/closers.ts";
import { type Glob, globsMeet, isWild, toGlobs } from "./globs.ts";
import type { Graph } from "../graph.ts";
import type { Id } from "../../model/id.ts";
import { idAt, type Node } from "../nodes.ts";
import { append } from "../structures/append.ts";

/** The files that each open pull request changes, as far as they were read. */
export type PullFiles = ReadonlyMap<Id, readonly string[]>;

/** A place in `Footprints.paths`. */
export type Path = number;

/** Which tasks touch which paths, and which paths overlap. */
export interface Footprints {
  paths: string[];
  /** Only tasks with known files are here. */
  of: Map<Node, Path[]>;
  /** The other paths that each overlaps. */
  overlapping: Path[][];
  /** Each of those pairs once, under the path that starts nearer the root. */
  within: Path[][];
}

/** The pull requests whose files count as a task's. An outsider's fork could otherwise hold up any work. */
export function pullsOf({ nodes, closers }: Graph, task: Node): Id[] {
  const pulls = closers.pulls.get(task) ?? [];
  return pulls.filter((pull) => closerKind(nodes, pull) !== BY_OUTSIDER).map((pull) => idAt(nodes, pull));
}

export function findFootprints(graph: Graph, tasks: Iterable<Node>, pullFiles: PullFiles): Footprints {
  const places = new Map<string, Path>();
  const of = new Map<Node, Path[]>();
  function placeOf(path: string): Path {
    if (!places.has(path)) places.set(path, places.size);
    return places.get(path)!;
  }
  for (const task of tasks) {
    const declared = graph.nodes.facts[task]!.files;
    if (!declared && !graph.closers.kinds[task]) continue;
    const files = [...(declared ?? []), ...pullsOf(graph, task).flatMap((pull) => pullFiles.get(pull) ?? [])];
    if (files.length > 0) of.set(task, [...new Set(files.map(placeOf))]);
  }

  const paths = [...places.keys()];
  const within = findWithin(paths);
  const overlapping = within.map((inner) => [...inner]);
  within.forEach((inner, outer) => inner.forEach((path) => overlapping[path]!.push(outer)));
  return { paths, of, overlapping, within };
}

/** Two globs can meet only if the fixed start of one leads to the other's, so only those pairs are compared. */
function findWithin(paths: readonly string[]): Path[][] {
  const globs = paths.flatMap((text, path) => toGlobs(text).map((glob) => ({ glob, path, starts: startsOf(glob) })));
  const byStart = new Map<string, typeof globs>();
  const within = paths.map(() => new Set<Path>());
  const isFixed = ({ glob, starts }: (typeof globs)[number]): number => Number(starts.length > glob.names.length);
  for (const inner of globs.sort((a, b) => a.starts.length - b.starts.length || isFixed(b) - isFixed(a))) {
    for (const outer of inner.starts.flatMap((start) => byStart.get(start) ?? [])) {
      if (outer.path === inner.path || within[inner.path]!.has(outer.path)) continue;
      if (globsMeet(outer.glob, inner.glob)) within[outer.path]!.add(inner.path);
    }
    const start = inner.starts.at(-1)!;
    append(byStart, start, inner);
  }
  return within.map((inner) => [...inner]);
}

/** The root, and each longer run of names before the first wildcard. */
function startsOf({ names }: Glob): string[] {
  const starts = [""];
  for (const name of names) {
    if (isWild(name)) break;
    starts.push(`${starts.at(-1)}/${name}`);
  }
  return starts;
}

/** The paths that running tasks touch. */
export class Occupancy {
  readonly #footprints: Footprints;
  readonly #users: Int32Array;

  constructor(footprints: Footprints) {
    this.#footprints = footprints;
    this.#users = new Int32Array(footprints.paths.length);
  }

  isFree(path: Path): boolean {
    return this.#users[path] === 0;
  }

  /** One of the task's paths that is in use, if any is. */
  clash(task: Node): Path | undefined {
    return this.#footprints.of.get(task)?.find((path) => !this.isFree(path));
  }

  enter(task: Node): void {
    for (const path of this.#reach(task)) this.#users[path]!++;
  }

  /** Gives the paths that are free again. */
  leave(task: Node): Path[] {
    return this.#reach(task).filter((path) => --this.#users[path]! === 0);
  }

  #reach(task: Node): Path[] {
    const { of, overlapping } = this.#footprints;
    return of.get(task)?.flatMap((path) => [path, ...overlapping[path]!]) ?? [];
  }
}
