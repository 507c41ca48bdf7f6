// What starting and delivering both ask about a task's branches.
import { contains } from "../../adapters/host/git/commits.ts";
import type { Clone } from "../../adapters/host/git/git.ts";
import { forkOwner, type Remotes } from "../../adapters/host/git/remote.ts";
import type { Start } from "../../core/graph/record/start.ts";
import { locate, type Context } from "../../engine/session/context.ts";
import { withTaskSession } from "../../engine/session/task-session.ts";
import { isTrunk } from "../../core/model/branches.ts";
import type { Item } from "../../core/model/item.ts";

/** The patterns to fetch. `*` takes in the unfinished work beside a branch, and the branches after a rejection. */
export function branchesToFetch({ own, base }: Start, ...others: (string | null)[]): string[] {
  const first = own.replace(/-after-\d+$/, "");
  const branches = [...new Set([first, ...others])].filter((branch) => branch !== null);
  return [...branches.flatMap((branch) => [branch, `${branch}-*`]), ...(base ? [base] : [])];
}

/** Whether the branch is never the task's to push to. */
export function isShared(branch: string, start: Start, remotes: Remotes | null): boolean {
  return (
    isTrunk(start.trunks, branch) ||
    [remotes?.source.defaultBranch, remotes?.target.defaultBranch, start.base, ...start.formerBases].includes(branch)
  );
}

/** The branch that the work is to be merged into. The one below in a stack may have been merged and deleted since. */
export function baseOf({ base }: Start, { source }: Remotes): { name: string; commit: string } | null {
  const name = base !== null && source.heads.has(base) ? base : source.defaultBranch;
  const commit = name === undefined ? undefined : source.heads.get(name);
  return commit === undefined ? null : { name: name!, commit };
}

/** Whether `tip` is only the work below it in a stack, which after a squash looks like a change of its own. */
export async function isOnFormerBase(
  tree: Clone,
  { formerBases }: Start,
  { source }: Remotes,
  tip: string,
): Promise<boolean> {
  for (const base of formerBases) if (await contains(tree, `refs/remotes/${source.name}/${base}`, tip)) return true;
  return false;
}

/** The open pull request from a branch, or else the last that was closed. */
export async function pullFrom(context: Context, remotes: Remotes, branch: string): Promise<Item | undefined> {
  const owner = await forkOwner(context, remotes);
  const home = { repo: locate(context).repo, private: true };
  const pulls = await withTaskSession(context, ({ rest }) => rest.pullsFrom(home, branch, owner), "work");
  return pulls.find(({ status }) => status === "open") ?? pulls[0];
}
