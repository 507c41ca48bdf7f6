import { commitOf, contains } from "../../adapters/host/git/commits.ts";
import type { Clone } from "../../adapters/host/git/git.ts";
import { outgoing, refuseSecretsIn } from "../../adapters/host/git/outgoing.ts";
import { deleteBranch, fetchRemotes, push, type Remotes } from "../../adapters/host/git/remote.ts";
import { unfinishedBranch } from "../../core/graph/record/start.ts";
import type { Secrets } from "../../core/model/secrets.ts";
import { asUserError } from "../../core/model/user-error.ts";
import { takeInPushed } from "./gather.ts";
import { Stop } from "./problem.ts";

const HOLDS_SECRET =
  "The work holds a secret, so none of it was pushed. It must be taken out of the files, and of any commit that has it.";
const REFUSED = "The push was refused, so the work is only where the agent ran.";
const PUSH_TRIES = 3;

/** The only way by which a delivery's commits leave the machine: each is scanned for secrets first. */
export class Outbox {
  remotes: Remotes;
  readonly #tree: Clone;
  readonly #branches: readonly string[];
  readonly #secrets: Secrets;
  readonly #scanned = new Set<string>();

  /** `branches` are the patterns to fetch. */
  static async open(tree: Clone, branches: readonly string[], secrets: Secrets): Promise<Outbox> {
    return new Outbox(tree, branches, secrets, await fetchOrStop(tree, branches));
  }

  private constructor(tree: Clone, branches: readonly string[], secrets: Secrets, remotes: Remotes) {
    this.#tree = tree;
    this.#branches = branches;
    this.#secrets = secrets;
    this.remotes = remotes;
  }

  /** Whether the remote has the commit, on whichever branch. */
  async isPushed(commit: string): Promise<boolean> {
    return (await outgoing(this.#tree, this.remotes, commit)).length === 0;
  }

  /** Stops at a secret in `tip` or in an unpushed commit before it. `name` is what the message calls `tip`. */
  async scan(tip: string, name?: string): Promise<void> {
    for (const commit of await outgoing(this.#tree, this.remotes, tip)) {
      if (this.#scanned.has(commit)) continue;
      await refuseSecretsIn(this.#tree, commit, this.#secrets, commit === tip ? name : undefined).catch((error) => {
        const { code, message } = asUserError(error);
        throw code === "bad-input" ? new Stop({ text: HOLDS_SECRET, output: message }) : error;
      });
      this.#scanned.add(commit);
    }
  }

  /**
   * Moves the remote's branch to `tip`. If others have pushed, and `mayMerge` says that the working tree is clean and at
   * `tip`, their commits are merged first. False if that cannot be done without an agent.
   */
  async advance(branch: string, tip: string, mayMerge: boolean): Promise<boolean> {
    for (let tries = 1, head = tip; ; tries++) {
      const pushed = this.remotes.target.heads.get(branch);
      if (pushed && !(await contains(this.#tree, head, pushed))) {
        if (!mayMerge || !(await takeInPushed(this.#tree, pushed, branch))) return false;
        head = (await commitOf(this.#tree, "HEAD"))!;
      }
      const output = await this.#push(branch, head);
      if (output === null) return this.#dropUnfinished(branch, head).then(() => true);
      this.remotes = await fetchOrStop(this.#tree, this.#branches);
      // Only a push that crossed another is worth trying again.
      if (this.remotes.target.heads.get(branch) === pushed || tries === PUSH_TRIES)
        throw new Stop({ text: REFUSED, output });
    }
  }

  /** Pushes work that cannot go on `branch` to where the next agent's worktree finds it, and gives that branch. */
  async setAside(branch: string, tip: string): Promise<string> {
    const there = this.remotes.target.heads.get(unfinishedBranch(branch));
    if (there && !(await contains(this.#tree, tip, there))) return this.save(branch, tip);
    return this.#pushOrStop(unfinishedBranch(branch), tip);
  }

  /** Pushes a commit to a branch of its own, which no worktree takes in by itself, and gives that branch. */
  save(branch: string, commit: string): Promise<string> {
    return this.#pushOrStop(`${unfinishedBranch(branch)}-${commit.slice(0, 7)}`, commit);
  }

  async #pushOrStop(branch: string, commit: string): Promise<string> {
    const output = await this.#push(branch, commit);
    if (output !== null) throw new Stop({ text: REFUSED, output });
    return branch;
  }

  async #push(branch: string, commit: string): Promise<string | null> {
    if (this.remotes.target.heads.get(branch) === commit) return null;
    await this.scan(commit);
    return push(this.#tree, this.remotes.target, commit, branch);
  }

  async #dropUnfinished(branch: string, tip: string): Promise<void> {
    const aside = this.remotes.target.heads.get(unfinishedBranch(branch));
    if (aside && (await contains(this.#tree, tip, aside)))
      await deleteBranch(this.#tree, this.remotes.target, unfinishedBranch(branch));
  }
}

async function fetchOrStop(tree: Clone, branches: readonly string[]): Promise<Remotes> {
  const remotes = await fetchRemotes(tree, branches);
  if (!remotes) throw new Stop({ text: "The clone has no remote, so nothing was pushed." });
  const output = remotes.target.failure ?? remotes.source.failure;
  if (output === null) return remotes;
  throw new Stop({ text: "The git remote is out of reach, so nothing was pushed.", output, passing: true });
}
