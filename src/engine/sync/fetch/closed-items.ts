// Finds the closed items that matter although no open item links to them. After that, catching up keeps them current.
import { isIn, idsOf, type Id } from "../../../core/model/id.ts";
import { findMarker } from "../../../core/text/marker.ts";
import type { Comment, Item } from "../../../core/model/item.ts";
import { readInFull } from "./refresh.ts";
import type { ClosedTitle } from "../interpret/resolve-names.ts";
import { metaOf, type Engine } from "../engine.ts";
import { openIssues } from "./lost-issues.ts";

/** Reads the pull requests that close an open issue and were merged into another branch, which GitHub does not link. */
export async function findMergedElsewhere(engine: Engine): Promise<void> {
  const { mirror } = engine;
  const { repository, settings, searchedMerges } = metaOf(engine);
  const { defaultBranch, mergedPulls, url } = repository;
  if (defaultBranch === undefined || searchedMerges === defaultBranch) return;

  const issues = openIssues(engine);
  if (mergedPulls && issues.length > 0) {
    engine.progress("Reading merged pull requests");
    const oldest = issues.reduce((time, { createdAt }) => Math.min(time, createdAt), Infinity);
    const open = new Set(issues.map(({ id }) => id));
    const read = engine.readings.reader(settings.phrases, new URL(url).host);
    const closing = (await engine.github.mergedElsewhere(defaultBranch, oldest)).filter(({ id, body, closes }) =>
      [...closes, ...read({ id, kind: "pr", title: "", body }).closes].some((task) => open.has(task)),
    );
    const unread = idsOf(closing).filter((id) => mirror.items.get(id)?.outline !== false);
    await readInFull(engine, unread);
  }
  mirror.record({ meta: { searchedMerges: defaultBranch } });
}

/** Reads the closed pull requests of the open issues that were ever claimed: a rejection shows nowhere else. */
export async function findClosedClosers(engine: Engine): Promise<void> {
  const { mirror } = engine;
  const { repository, settings, searchedClosers } = metaOf(engine);
  // GitHub may not close the task of a stacked pull request, even once that is merged into the default branch.
  const wanted = settings.pullRequests.stack > 0 ? "all" : "unmerged";
  if (searchedClosers === wanted) return;
  const mayExist = repository.unmergedPulls || (wanted === "all" && repository.mergedPulls);
  const isClaim = ({ body }: Comment): boolean => findMarker(body)?.kind === "claim";
  const claimed = mayExist ? openIssues(engine).filter(({ comments }) => comments.some(isClaim)) : [];
  const pulls = claimed.length > 0 ? await engine.github.closedPullsAround(claimed) : [];
  const unread = pulls.filter(
    ({ id, merged }) => (wanted === "all" || !merged) && mirror.items.get(id)?.outline !== false,
  );
  await readInFull(engine, idsOf(unread));
  mirror.record({ meta: { searchedClosers: wanted } });
}

/** Reads the closed pull requests from the branches that stacked work was built on. True if it searched for any. */
export async function lookUpBranches(engine: Engine, wanted: readonly string[]): Promise<boolean> {
  const { mirror, github } = engine;
  const { repository, searchedBranches = [] } = metaOf(engine);
  const unsearched = wanted.filter((branch) => !searchedBranches.includes(branch));
  for (const branch of unsearched) {
    const pulls = await github.rest.pullsFrom(repository, branch);
    await readInFull(engine, idsOf(pulls.filter(({ id }) => !mirror.items.has(id))));
  }
  // The mirror forgets the pull requests of a branch that is no longer wanted.
  if (unsearched.length > 0 || wanted.length < searchedBranches.length)
    mirror.record({ meta: { searchedBranches: [...wanted] } });
  return unsearched.length > 0;
}

/** Lists the titles of closed issues unless the mirror has them. True if it did. */
export async function lookUpClosedTitles(engine: Engine): Promise<boolean> {
  if (engine.mirror.meta.closedTitles) return false;
  engine.progress("Reading the titles of closed issues");
  const issues = metaOf(engine).repository.closed.total === 0 ? [] : await engine.github.closedTitles();
  engine.mirror.record({ meta: { closedTitles: Object.fromEntries(issues.map(({ id, ...title }) => [id, title])) } });
  return true;
}

/** Copies the titles of the mirror's closed issues into `closedTitles`, before the mirror forgets those issues. */
export function updateClosedTitles(engine: Engine, items: Iterable<Item>): void {
  const { repository, closedTitles } = metaOf(engine);
  if (!closedTitles) return;
  const titles: Record<Id, ClosedTitle> = { ...closedTitles };
  for (const id of engine.mirror.absences.keys()) delete titles[id];
  for (const { id, kind, status, title, author, native } of items) {
    if (kind !== "issue" || !isIn(repository.repo, id)) continue;
    if (status === "open") delete titles[id];
    else titles[id] = { title, author, parent: native.parent };
  }
  engine.mirror.record({ meta: { closedTitles: titles } });
}
