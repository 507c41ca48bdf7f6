// Turns whatever an agent left in a working tree into one commit that the task's branch can move to without force.
import * as commits from "../../adapters/host/git/commits.ts";
import { askGit, requireGit, type Clone } from "../../adapters/host/git/git.ts";
import { isCheckedOutElsewhere } from "../../adapters/host/git/worktree.ts";
import type { Problem } from "./problem.ts";

export interface Gathering {
  tree: Clone;
  /** The branch that the agent was given, and the one that is to be pushed. */
  given: string;
  branch: string;
  message: string;
  /** The disk ends with this job, so what cannot be committed would be lost. */
  fleeting: boolean;
  /** Throws if the commit holds a secret. `name` is what the message calls it. */
  scan: (commit: string, name: string) => Promise<void>;
}

export interface Gathered {
  tip: string;
  /** Commits that `tip` lacks, each of which needs a branch of its own. */
  strays: string[];
  problem: Problem | null;
  /** The working tree is clean and at `tip`, so more can be merged there. */
  isClean: boolean;
}

export async function gather(gathering: Gathering): Promise<Gathered> {
  const { tree, given, branch, message, fleeting } = gathering;
  const givenTip = await commits.commitOf(tree, `refs/heads/${given}`);
  const head = (): Promise<string> => requireGit(tree, "rev-parse", "HEAD");
  // Until a rebase ends, its branch keeps all the commits that it had.
  if ((await commits.halfDone(tree)) === "rebase") {
    const problem = { text: "A rebase was left half done." };
    return {
      tip: givenTip ?? (await head()),
      strays: [await commits.snapshot(tree, message)],
      problem,
      isClean: false,
    };
  }
  // Any other branch, such as the default one, must not gain readyq's commits.
  if (![given, branch].includes((await commits.currentBranch(tree)) ?? given))
    await requireGit(tree, "update-ref", "--no-deref", "HEAD", "HEAD");

  const problem = await commitLeftovers(gathering);
  const merged =
    givenTip === null ||
    (problem ? await commits.contains(tree, "HEAD", givenTip) : await takeIn(tree, givenTip, given));
  const strays = [
    ...(merged ? [] : [await head()]),
    ...(problem && fleeting ? [await commits.snapshot(tree, message)] : []),
  ];
  if (!merged) {
    const text = `The agent left its branch, and its work elsewhere conflicts with ${given}.`;
    return { tip: givenTip, strays, problem: problem ?? { text }, isClean: false };
  }
  const tip = await head();
  const tracked = (await commits.commitOf(tree, `refs/heads/${branch}`)) ?? tip;
  const mayMove =
    (await commits.contains(tree, tip, tracked)) && !(await isCheckedOutElsewhere(tree, branch, tree.cwd));
  if (!problem && (await commits.currentBranch(tree)) !== branch)
    await commits.checkOut(tree, mayMove ? branch : given, tip);
  return { tip, strays, problem, isClean: !problem };
}

async function commitLeftovers({ tree, message, scan }: Gathering): Promise<Problem | null> {
  if (!(await commits.isDirty(tree)) && (await commits.halfDone(tree)) === null) return null;
  // A secret is easier to take out of a file than out of a commit. A merge's snapshot would blame the other side's lines.
  if ((await commits.halfDone(tree)) === null)
    await scan(await commits.snapshot(tree, message), "the uncommitted work");
  const output = await commits.commitAll(tree, message);
  return output === null ? null : { text: "git or one of its hooks refused to commit what the agent left.", output };
}

/** Merges into a clean working tree. False, with nothing changed, if that needs an agent. */
async function takeIn(tree: Clone, commit: string, name: string): Promise<boolean> {
  const merged = await commits.merge(tree, commit, name);
  if (merged === "conflicts") await requireGit(tree, "merge", "--abort");
  return merged === "done";
}

/**
 * Makes the head contain the branch as the remote has it. What the agent itself has rebased or amended joins only the
 * history, and what others have pushed is merged.
 */
export async function takeInPushed(tree: Clone, pushed: string, branch: string): Promise<boolean> {
  const current = await commits.currentBranch(tree);
  const seen = current === null ? new Set() : await commits.formerTips(tree, `refs/heads/${current}`);
  const lacking = (await askGit(tree, "rev-list", "--topo-order", `HEAD..${pushed}`, "--"))?.split("\n") ?? [];
  const rewritten = lacking.find((commit) => seen.has(commit));
  if (rewritten) await commits.merge(tree, rewritten, `${branch} as it was before it was rewritten`, true);
  return takeIn(tree, pushed, branch);
}
