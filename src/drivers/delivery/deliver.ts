// Takes what an agent left in a working tree to a pull request. Each step reads the state first, so a delivery that
// was cut off can simply be run again.
import { isFailure } from "../../adapters/github/github.ts";
import * as commits from "../../adapters/host/git/commits.ts";
import type { Clone } from "../../adapters/host/git/git.ts";
import { outgoing, refuseSecretsIn } from "../../adapters/host/git/outgoing.ts";
import { deleteBranch, fetchRemotes, forkOwner, push, type Remotes } from "../../adapters/host/git/remote.ts";
import { titleOf } from "../../core/graph/reasons/disclose.ts";
import { startOf, unfinishedBranch, type Start } from "../../core/graph/record/start.ts";
import { turnBehind } from "../../core/graph/states/rework.ts";
import type { Item } from "../../core/model/item.ts";
import type { Secrets } from "../../core/model/secrets.ts";
import { asUserError, UserError } from "../../core/model/user-error.ts";
import { listed } from "../../core/model/wording.ts";
import { claimStatus } from "../../engine/claims/claim-status.ts";
import type { KeptClaim } from "../../engine/claims/keeper.ts";
import { readTaskAndThread } from "../../engine/claims/refresh-task.ts";
import type { Context } from "../../engine/session/context.ts";
import { withTaskSession } from "../../engine/session/task-session.ts";
import { baseOf, branchesToFetch, isShared, pullFrom } from "./branches.ts";
import { gather, takeInPushed, type Problem } from "./gather.ts";
import { inertTitle, offerPull, turnOnAutoMerge } from "./pull-request.ts";
import { noteRefusal } from "./refusal.ts";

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

/** The task, as far as it bears on a delivery. */
interface Standing {
  number: number;
  title: string;
  start: Start;
  /** The most that may come of the work: a task that is on hold or handed off gets a draft, and a closed one a push. */
  allows: "ready" | "draft" | "push";
  claimedAt: number;
  /** The open pull requests that agents have opened for it. */
  pulls: Item[];
  /** Whether a pull request is known to be another task's. */
  isForeign: (pull: Item) => boolean;
  stacks: boolean;
  secrets: Secrets;
}

/** One delivery under way. */
interface Delivering {
  context: Context;
  request: DeliveryRequest;
  tree: Clone;
  problems: Problem[];
  result: Delivery;
}

/** Stops a delivery with a problem. */
class Stop extends UserError {
  readonly problem: Problem;

  constructor(text: string, output?: string, passing = false) {
    super(passing ? "github-failed" : "conflict", text);
    this.problem = { text, output };
  }
}

/** `context.cwd` is the working tree. Whatever is not pushed stays there, and the result says why. */
export async function deliver(context: Context, request: DeliveryRequest): Promise<Delivery> {
  const result: Delivery = { pushed: null, pull: null, problem: null, passing: false };
  const problems: Problem[] = [];
  let tree: Clone | undefined;
  try {
    tree = await commits.takeOver(context);
    await pushAndOffer({ context, request, tree, problems, result });
  } catch (caught) {
    const error = asUserError(caught);
    const local = { text: "git failed, so the work was not pushed.", output: error.message };
    problems.push(
      error instanceof Stop ? error.problem : error.code === "storage-failed" ? local : { text: error.message },
    );
    result.passing = error instanceof Stop ? error.code === "github-failed" : isFailure(error, "transient", "limited");
  }
  const told = problems
    .map(({ text, output }) => (output ? `${text}\n${output.slice(-MOST_OUTPUT)}` : text))
    .join("\n");
  if (tree) await noteRefusal(tree, told || null);
  if (told) context.notice?.(`${request.task} is not delivered in full. ${told}`);
  return { ...result, problem: problems.map(({ text }) => text).join(" ") || null };
}

const MOST_OUTPUT = 2000;

async function pushAndOffer(delivering: Delivering): Promise<void> {
  const { context, request, tree, problems, result } = delivering;
  let task = await readStanding(context, request);
  const current = await commits.currentBranch(tree);
  const wanted = branchesToFetch(
    task.start,
    request.branch,
    current,
    task.start.isRework ? task.start.branch : null,
    ...task.pulls.map(({ pull }) => pull!.branch),
  );
  let remotes = await fetchOrStop(tree, wanted);
  const base = baseOf(task.start, remotes);
  if (!base) throw new Stop(`The remote ${remotes.source.name} has no default branch, so nothing was pushed.`);
  const { branch, pull } = await chooseTarget(delivering, task, remotes, current);

  const scanned = new Set<string>();
  const scan = async (commit: string, name?: string): Promise<void> => {
    for (const one of (await outgoing(tree, remotes, commit)).filter((other) => !scanned.has(other))) {
      await refuseSecretsIn(tree, one, task.secrets, one === commit ? name : undefined).catch((error: UserError) => {
        throw error.code === "bad-input" ? new Stop(HOLDS_SECRET, error.message) : error;
      });
      scanned.add(one);
    }
  };
  const message = request.finished ? task.title : `Unfinished: ${task.title}`;
  const gathered = await gather({
    tree,
    given: request.branch,
    branch,
    message,
    fleeting: context.fleeting ?? false,
    scan,
  });
  problems.push(...gathered.problems);
  let { tip } = gathered;
  const hasChanges = await commits.changesFiles(tree, base.commit, tip);
  const hasNews = (await outgoing(tree, remotes, tip)).length > 0;
  if (!hasChanges && !hasNews && gathered.strays.length === 0) return;
  const marked = await commits.markedFiles(tree, base.commit, tip);
  if (marked.length > 0)
    problems.push({ text: "Conflict markers are left.", output: `They are in ${listed(marked, String)}.` });

  for (const commit of [tip, ...gathered.strays]) await scan(commit);
  // Hooks can take minutes.
  task = await readStanding(context, request);
  const pushTo = async (name: string, commit: string): Promise<string | null> =>
    remotes.target.heads.get(name) === commit ? null : push(tree, remotes.target, commit, name);
  const pushAside = async (commit: string, isStray: boolean): Promise<string> => {
    const usual = unfinishedBranch(branch);
    const there = remotes.target.heads.get(usual);
    const fits = !isStray && (there === undefined || (await commits.contains(tree, commit, there)));
    const name = fits ? usual : `${usual}-${commit.slice(0, 7)}`;
    const refusal = await pushTo(name, commit);
    if (refusal !== null) throw new Stop(REFUSED, refusal);
    return name;
  };
  for (const stray of gathered.strays)
    problems.push({ text: `That work is on the branch ${await pushAside(stray, true)}.` });

  const isOpen = pull?.status === "open";
  const isFinished = (): boolean => request.finished && problems.length === 0 && task.allows === "ready";
  if (isOpen) result.pull = { number: pull.number!, url: pull.url, draft: pull.pull!.draft };
  // Half of a mending must not reach a pull request that a person or auto-merge may merge at any moment.
  if (pull && (!isOpen || (!pull.pull!.draft && !isFinished()))) {
    const isPushed = isOpen
      ? await commits.contains(tree, remotes.target.heads.get(branch) ?? pull.pull!.head, tip)
      : !hasNews;
    result.pushed = isPushed ? branch : await pushAside(tip, false);
    if (!isPushed && !isOpen)
      problems.push({
        text: `Pull request #${pull.number} was closed, so the later work is on the branch ${result.pushed}.`,
      });
    return;
  }
  if (!hasChanges && !hasNews) return;

  for (let tries = 1; ; tries++) {
    const pushed = remotes.target.heads.get(branch);
    if (pushed && !(await commits.contains(tree, tip, pushed))) {
      if (!gathered.isClean || !(await takeInPushed(tree, pushed, branch))) {
        result.pushed = await pushAside(tip, false);
        throw new Stop(
          `Somebody else's commits on ${branch} need merging with this work, which is on ${result.pushed}.`,
        );
      }
      tip = (await commits.commitOf(tree, "HEAD"))!;
      await scan(tip);
    }
    const refusal = await pushTo(branch, tip);
    if (refusal === null) break;
    remotes = await fetchOrStop(tree, wanted);
    // Only a push that crossed another is worth trying again.
    if (remotes.target.heads.get(branch) === pushed || tries === 3) throw new Stop(REFUSED, refusal);
  }
  result.pushed = branch;
  const aside = remotes.target.heads.get(unfinishedBranch(branch));
  if (aside && (await commits.contains(tree, tip, aside)))
    await deleteBranch(tree, remotes.target, unfinishedBranch(branch));
  if (task.allows === "push" || !hasChanges) return;

  const isStacked = base.name !== remotes.source.defaultBranch;
  const owner = await forkOwner(tree, remotes);
  const offer = {
    task: task.number,
    agent: request.agent,
    title: task.title,
    branch,
    owner,
    base: base.name,
    isStacked,
    ready: isFinished(),
  };
  await withTaskSession(
    context,
    async (session) => {
      const offered = await offerPull(session, offer, pull);
      result.pull = { number: offered.number!, url: offered.url, draft: offered.pull!.draft };
      if (!request.autoMerge || !offer.ready) return;
      const whyNot =
        offered.pull!.base === remotes.source.defaultBranch
          ? await turnOnAutoMerge(session, offered, task.stacks)
          : `It would merge into ${offered.pull!.base}, which is not the default branch.`;
      if (whyNot) session.notice(`Auto-merge is not on for #${offered.number}. ${whyNot}`);
    },
    "work",
  );
}

const HOLDS_SECRET =
  "The work holds a secret, so none of it was pushed. It must be taken out of the files and of any commit that has it.";
const REFUSED = "The push was refused, so the work is only where the agent ran.";

async function fetchOrStop(tree: Clone, branches: readonly string[]): Promise<Remotes> {
  const remotes = await fetchRemotes(tree, branches);
  if (!remotes) throw new Stop("The clone has no remote, so nothing was pushed.");
  const failure = remotes.target.failure ?? remotes.source.failure;
  if (failure !== null) throw new Stop("The git remote is out of reach, so nothing was pushed.", failure, true);
  return remotes;
}

/** Throws if the task is somebody else's by now. */
function readStanding(context: Context, { task, agent }: KeptClaim): Promise<Standing> {
  return withTaskSession(
    context,
    async (session): Promise<Standing> => {
      const { thread, ...view } = await readTaskAndThread(session, task);
      const { queue, verdict } = view;
      const status = claimStatus(view, thread.ledger, agent);
      const claim = thread.ledger.turns.findLast(({ ending }) => ending?.how !== "withdrawn")?.claim;
      if (status.how === "lost" || claim?.agent !== agent)
        throw new Stop(`The claim is no longer this agent's, so nothing was pushed. The work is where the agent ran.`);
      const goesOn = status.how === "finished" || (status.how === "holding" && verdict.state !== "blocked");
      const number = verdict.facts.item.number!;
      return {
        number,
        title: session.rest.secrets.mask(inertTitle(titleOf(queue, verdict.id), number)),
        start: startOf(queue, verdict),
        allows: verdict.state === "closed" ? "push" : goesOn ? "ready" : "draft",
        claimedAt: claim.at,
        pulls: queue
          .closers(verdict.id)
          .map(({ id }) => queue.facts(id)!.item)
          .filter((pull) => pull.pull?.fork === false && turnBehind(pull, verdict.facts.item, thread.ledger)),
        isForeign: ({ id }) => queue.closes(id).length > 0 && !queue.closes(id).includes(verdict.id),
        stacks: queue.snapshot.settings.pullRequests.stack > 0,
        secrets: session.rest.secrets,
      };
    },
    "work",
  );
}

/**
 * The branch to push, with its pull request. It is the one that the agent was given, unless the work already has a
 * pull request from another: the one under rework, or one that the agent has opened.
 */
async function chooseTarget(
  { context, request, tree }: Delivering,
  { start, pulls, claimedAt, isForeign }: Standing,
  remotes: Remotes,
  current: string | null,
): Promise<{ branch: string; pull: Item | undefined }> {
  const opened: string[] = [];
  for (const { pull } of pulls) if (await commits.contains(tree, "HEAD", pull!.head)) opened.push(pull!.branch);
  const known = [...(start.isRework ? [start.branch!] : []), ...opened];
  const switched = current !== null && current !== request.branch && remotes.target.heads.has(current) ? [current] : [];

  for (const branch of new Set([...known, ...switched, request.branch, start.own])) {
    if (isShared(branch, start, remotes)) continue;
    const last = await pullFrom(context, remotes, branch);
    const pull = (last?.closedAt ?? Infinity) >= claimedAt ? last : undefined;
    const isOwn = [...known, request.branch, start.own].includes(branch) || (pull && pull.createdAt >= claimedAt);
    if (isOwn && !(pull && isForeign(pull) && branch !== start.own)) return { branch, pull };
  }
  throw new Stop(`${start.own} is a branch that readyq never pushes to, so nothing was pushed.`);
}
