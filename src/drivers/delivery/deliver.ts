// Takes what an agent left in a working tree to a pull request. Each step reads the state first, so a delivery that
// was cut off can simply be run again.
import { changesFiles, contains, currentBranch, markedFiles, takeOver } from "../../adapters/host/git/commits.ts";
import type { Clone } from "../../adapters/host/git/git.ts";
import { forkOwner } from "../../adapters/host/git/remote.ts";
import { unfinishedBranch } from "../../core/graph/record/start.ts";
import type { Item } from "../../core/model/item.ts";
import { Secrets } from "../../core/model/secrets.ts";
import { listed } from "../../core/model/wording.ts";
import type { KeptClaim } from "../../engine/claims/keeper.ts";
import type { Context } from "../../engine/session/context.ts";
import { withTaskSession } from "../../engine/session/task-session.ts";
import { baseOf, branchesToFetch, isOnFormerBase } from "./branches.ts";
import { gather } from "./gather.ts";
import { Outbox } from "./outbox.ts";
import { inFull, noteProblems, problemOf, Stop, type Problem } from "./problem.ts";
import { offerPull, turnOnAutoMerge } from "./pull-request.ts";
import { chooseTarget, mayBeReady, readOwnTask, type Target } from "./target.ts";

export interface DeliveryRequest extends KeptClaim {
  /** The branch that `prepareWork` gave the agent. */
  branch: string;
  /** The agent ended of its own accord, and without an error. */
  finished: boolean;
  autoMerge?: boolean;
}

export interface Delivery {
  /** The branch that holds the work on the remote. */
  pushed: string | null;
  pull: { number: number; url: string; draft: boolean } | null;
  /** Why it is not delivered as was asked. It quotes neither files nor git, so it may be posted. */
  problem: string | null;
  /** The problem is an outage or a rate limit, so another try may succeed. */
  passing: boolean;
}

/** What a handoff says of a delivery. Nothing else tells a person of work that was set aside. */
export function deliveryInWords({ pushed, problem }: Delivery): string | null {
  const isAside = pushed?.endsWith(unfinishedBranch("")) && !problem?.includes(pushed);
  return [problem, isAside && `The unfinished work is on the branch ${pushed}.`].filter(Boolean).join(" ") || null;
}

/** How far a delivery has come. */
interface Progress {
  pushed?: string;
  pull?: Item;
  problems: Problem[];
}

/** `context.cwd` is the working tree. Whatever is not pushed stays there, and the result says why. */
export async function deliver(context: Context, request: DeliveryRequest): Promise<Delivery> {
  const progress: Progress = { problems: [] };
  const { problems } = progress;
  const note = (error: unknown): void => void problems.push(problemOf(error));
  const secrets = new Secrets(context.env, context.token);
  const tree = await takeOver(context).catch(note);
  if (tree) {
    await pushAndOffer(context, request, tree, progress).catch(note);
    await noteProblems(tree, inFull(problems, secrets)).catch(note);
  }
  if (problems.length > 0) context.notice?.(`${request.task} is not delivered in full. ${inFull(problems, secrets)}`);
  const { pushed = null, pull } = progress;
  return {
    pushed,
    pull: pull ? { number: pull.number!, url: pull.url, draft: pull.pull!.draft } : null,
    problem: problems.map(({ text }) => text).join(" ") || null,
    passing: problems.some(({ passing }) => passing),
  };
}

async function pushAndOffer(
  context: Context,
  request: DeliveryRequest,
  tree: Clone,
  progress: Progress,
): Promise<void> {
  const { problems } = progress;
  const task = await readOwnTask(context, request);
  const { start, number, title } = task;
  const [given, current] = [request.branch, await currentBranch(tree)];
  const others = [given, current, start.isRework ? start.branch : null, ...task.pulls.map((pull) => pull.branch)];
  const outbox = await Outbox.open(tree, branchesToFetch(start, ...others), task.secrets);
  const base = baseOf(start, outbox.remotes);
  if (!base) throw new Stop({ text: "The remote has no default branch, so nothing was pushed." });
  const { branch, pull } = await chooseTarget(context, task, outbox.remotes, { given, current });

  const { tip, strays, isClean, problem } = await gather({
    tree,
    given,
    branch,
    message: request.finished ? title : `Unfinished: ${title}`,
    fleeting: context.fleeting ?? false,
    scan: (commit, name) => outbox.scan(commit, name),
  });
  if (problem) problems.push(problem);
  const hasChanges =
    (await changesFiles(tree, base.commit, tip)) && !(await isOnFormerBase(tree, start, outbox.remotes, tip));
  const hasWork = hasChanges || !(await outbox.isPushed(tip));
  if (!hasWork && strays.length === 0) return;
  const marked = await markedFiles(tree, base.commit, tip);
  if (marked.length > 0)
    problems.push({ text: "Conflict markers are left.", output: `They are in ${listed(marked, String)}.` });

  // Hooks and the scan can take minutes, so the claim is checked again after them.
  for (const commit of [tip, ...strays]) await outbox.scan(commit);
  const latest = await readOwnTask(context, request);
  for (const stray of strays)
    problems.push({ text: `That work is on the branch ${await outbox.save(branch, stray)}.` });
  if (!hasWork) return;
  if (latest.allows === "save") {
    if (await outbox.isPushed(tip)) return;
    progress.pushed = await outbox.save(branch, tip);
    throw new Stop({ text: `Another agent took the task after the handoff, so this work is on ${progress.pushed}.` });
  }

  const ready = request.finished && problems.length === 0 && mayBeReady(latest, pull);
  if (pull?.status === "open") progress.pull = pull;
  // Half a mending must not reach a pull request that a person or auto-merge may merge at any moment.
  if (pull && (pull.status !== "open" || (!pull.pull!.draft && !ready)))
    return pushBeside(tree, outbox, { branch, pull }, tip, progress);
  if (!(await outbox.advance(branch, tip, isClean))) {
    progress.pushed = await outbox.setAside(branch, tip);
    throw new Stop({
      text: `Somebody else's commits on ${branch} need merging with this work, which is on ${progress.pushed}.`,
    });
  }
  progress.pushed = branch;
  if (latest.allows === "push" || !hasChanges) return;

  const { defaultBranch } = outbox.remotes.source;
  const owner = await forkOwner(tree, outbox.remotes);
  const offer = {
    task: number,
    agent: request.agent,
    title,
    branch,
    owner,
    base: base.name,
    isStacked: base.name !== defaultBranch,
    ready,
  };
  await withTaskSession(
    context,
    async (session) => {
      progress.pull = await offerPull(session, offer, pull);
      // Rework leaves auto-merge as it is, since a person may have turned it off.
      if (request.autoMerge && ready && !start.isRework)
        await turnOnAutoMerge(session, progress.pull, defaultBranch, task.stacks);
    },
    "work",
  );
}

/** For work that must not go on its pull request's branch. */
async function pushBeside(
  tree: Clone,
  outbox: Outbox,
  { branch, pull }: Required<Target>,
  tip: string,
  progress: Progress,
): Promise<void> {
  const isThere = await contains(tree, outbox.remotes.target.heads.get(branch) ?? pull.pull!.head, tip);
  progress.pushed = isThere ? branch : await outbox.setAside(branch, tip);
  if (!isThere && pull.status !== "open")
    progress.problems.push({
      text: `Pull request #${pull.number} was closed, so the later work is on the branch ${progress.pushed}.`,
    });
}
