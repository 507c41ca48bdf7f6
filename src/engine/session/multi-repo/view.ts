import { assess, assessOffline } from "../../sync/assess.ts";
import { toId } from "../../../core/model/id.ts";
import { freshView, withMirror, withEngine } from "../open-engine.ts";
import { GITHUB, locateAll, type Source, type Context } from "../context.ts";
import { joinViews } from "./join-views.ts";
import type { View } from "../../sync/view.ts";

/** One repository's own view, and a way to evaluate it again with the links that the others' text gives it. */
interface Member {
  alone: View;
  withNeighbours: (neighbours: () => View[]) => View | Promise<View>;
}

/** Several repositories as one queue. Each mirror keeps only what its own repository knows. */
export async function multiRepoView(
  context: Context,
  { repos, offline }: Extract<Source, { kind: "repos" }>,
  numbers: readonly number[],
): Promise<View> {
  locateAll(context, repos);
  const members: Member[] = [];
  for (const repo of repos) {
    const one = { ...context, source: GITHUB, repo };
    members.push(offline ? stored(one) : await synced(one, numbers));
  }
  const views: View[] = [];
  for (const { withNeighbours } of members) views.push(await withNeighbours(() => members.map(({ alone }) => alone)));
  return joinViews(views);
}

function stored(context: Context): Member {
  return withMirror(context, (mirrored, now) => {
    const copy = { ...mirrored, mirror: mirrored.mirror.copy() };
    return {
      alone: assessOffline(mirrored, now),
      withNeighbours: (neighbours) => assessOffline({ ...copy, neighbours }, now),
    };
  });
}

function synced(context: Context, numbers: readonly number[]): Promise<Member> {
  return withEngine(context, async (engine) => {
    const alone = await freshView(engine, numbers);
    const mirror = engine.mirror.copy();
    const asked = numbers.map((number) => toId(alone.queue.snapshot.repo, number));
    return { alone, withNeighbours: (neighbours) => assess({ ...engine, mirror, neighbours }, asked) };
  });
}
