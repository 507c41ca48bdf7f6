import { LONG_LAG, timesCost } from "../../../adapters/github/github.ts";
import { idsOf, type Id } from "../../../core/model/id.ts";
import type { Item, Time } from "../../../core/model/item.ts";
import { readInFull, readNewest } from "./refresh.ts";
import { countOpenIssues, isOpenIssue } from "../near/ties.ts";
import { metaOf, type Engine } from "../engine.ts";

/** Whether an issue was too new for a list read `at` that time. An issue that was transferred in is not new. */
export function mayBeUnlisted(issue: Item, highestListed: number, at: Time): boolean {
  return issue.number! > highestListed && issue.createdAt >= at - LONG_LAG;
}

/**
 * Deleted and transferred issues just leave the lists. When GitHub's count of open issues and the mirror's disagree,
 * this compares them, latest first, until they agree. `afford` throws if that may cost too many points.
 */
export async function findLostIssues(engine: Engine, afford: (points: number) => void): Promise<void> {
  const { open } = metaOf(engine).repository;
  if (open.issues > countOpenIssues(engine)) await readNewest(engine);
  if (agreesWith(engine, open.issues)) return;

  afford(timesCost(open.issues));
  engine.progress("Looking for deleted and transferred issues");
  const listed = new Set<Id>();
  for await (const { times, total, last } of engine.github.openIssueTimes()) {
    for (const { id } of times) listed.add(id);
    const listedDownTo = last ? -Infinity : times.at(-1)!.updatedAt;
    const unlisted = openIssues(engine).filter(
      ({ id, updatedAt }) => updatedAt > listedDownTo && !listed.has(id) && !engine.fresh.has(id),
    );
    const unmirrored = times.filter(({ id }) => engine.mirror.items.get(id)?.status !== "open");
    await readInFull(engine, idsOf([...unlisted, ...unmirrored]));
    if (agreesWith(engine, total)) return;
  }
}

export function openIssues(engine: Engine): Item[] {
  const { repo } = metaOf(engine).repository;
  return [...engine.mirror.items.values()].filter((item) => isOpenIssue(repo, item));
}

function agreesWith(engine: Engine, count: number): boolean {
  const { repo, issues, at } = metaOf(engine).repository;
  const highestListed = Math.max(0, ...issues.newest);
  const mirrored = countOpenIssues(engine);
  const uncounted = [...engine.fresh]
    .flatMap((id) => engine.mirror.items.get(id) ?? [])
    .filter((item) => isOpenIssue(repo, item) && mayBeUnlisted(item, highestListed, at));
  return count <= mirrored && count >= mirrored - uncounted.length;
}
