import { LONG_LAG } from "../../../adapters/github/graphql/changes.ts";
import { stampsCost } from "../../../adapters/github/graphql/costs.ts";
import { isIn, type Id } from "../../../core/model/id.ts";
import type { Item, Time } from "../../../core/model/item.ts";
import { readInFull, readNewest } from "./refresh.ts";
import { known, type Run } from "../run.ts";

/** Whether an issue was too new for lists that ended at this number at this time. One transferred in is not new. */
export function mayBeUnlisted(issue: Item, highestListed: number, at: Time): boolean {
  return issue.number! > highestListed && issue.createdAt >= at - LONG_LAG;
}

/**
 * Deleted and transferred issues just leave the lists. When GitHub's count of open issues and the mirror's disagree,
 * this compares them, latest first, until they agree. `afford` throws if that may cost too many points.
 */
export async function findLostIssues(run: Run, afford: (points: number) => void): Promise<void> {
  const { open } = known(run).repository;
  if (open.issues > openIssues(run).length) await readNewest(run);
  if (agreesWith(run, open.issues)) return;

  afford(stampsCost(open.issues));
  run.progress("Looking for deleted and transferred issues");
  const listed = new Set<Id>();
  for await (const { stamps, total, last } of run.github.openIssueStamps()) {
    for (const { id } of stamps) listed.add(id);
    const listedDownTo = last ? -Infinity : stamps.at(-1)!.updatedAt;
    const unlisted = openIssues(run).filter(
      ({ id, updatedAt }) => updatedAt > listedDownTo && !listed.has(id) && !run.fresh.has(id),
    );
    const unmirrored = stamps.filter(({ id }) => run.mirror.items.get(id)?.status !== "open");
    await readInFull(
      run,
      [...unlisted, ...unmirrored].map(({ id }) => id),
    );
    if (agreesWith(run, total)) return;
  }
}

function openIssues(run: Run): Item[] {
  const { repo } = known(run).repository;
  return [...run.mirror.items.values()].filter(
    (item) => item.kind === "issue" && item.status === "open" && isIn(repo, item.id),
  );
}

function agreesWith(run: Run, count: number): boolean {
  const { issues, at } = known(run).repository;
  const highestListed = Math.max(0, ...issues.newest);
  const mirrored = openIssues(run);
  const uncounted = mirrored.filter((issue) => run.fresh.has(issue.id) && mayBeUnlisted(issue, highestListed, at));
  return count <= mirrored.length && count >= mirrored.length - uncounted.length;
}
