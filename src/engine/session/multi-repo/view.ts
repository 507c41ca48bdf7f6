import { assess, assessOffline } from "../../sync/assess.ts";
import { toId } from "../../../core/model/id.ts";
import { freshView, withMirror, withRun } from "../open-queue.ts";
import { GITHUB, placesOf, type Source, type Context } from "../context.ts";
import { joinViews } from "./join-views.ts";
import type { View } from "../../sync/view.ts";

/** A repository as it sees itself, and a way to judge it again with the links that the others' text gives it. */
interface Member {
  alone: View;
  among: (neighbours: () => View[]) => View | Promise<View>;
}

/** Several repositories as one queue. Each mirror keeps only what its own repository knows. */
export async function severalView(
  context: Context,
  { repos, offline }: Extract<Source, { kind: "repos" }>,
  numbers: readonly number[],
): Promise<View> {
  placesOf(context, repos);
  const members: Member[] = [];
  for (const repo of repos) {
    const one = { ...context, source: GITHUB, repo };
    members.push(offline ? stored(one) : await synced(one, numbers));
  }
  const views: View[] = [];
  for (const { among } of members) views.push(await among(() => members.map(({ alone }) => alone)));
  return joinViews(views);
}

function stored(context: Context): Member {
  return withMirror(context, (held, now) => {
    const copy = { ...held, mirror: held.mirror.copy() };
    return { alone: assessOffline(held, now), among: (neighbours) => assessOffline({ ...copy, neighbours }, now) };
  });
}

function synced(context: Context, numbers: readonly number[]): Promise<Member> {
  return withRun(context, async (run) => {
    const alone = await freshView(run, numbers);
    const mirror = run.mirror.copy();
    const asked = numbers.map((number) => toId(alone.queue.snapshot.repo, number));
    return { alone, among: (neighbours) => assess({ ...run, mirror, neighbours }, asked) };
  });
}
