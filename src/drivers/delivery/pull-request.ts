// Opens the pull request that closes a task, or brings the one that is there up to date.
import { isFailure } from "../../adapters/github/github.ts";
import { echo, oneLine } from "../../core/briefing/echo.ts";
import type { Item } from "../../core/model/item.ts";
import { SECOND } from "../../core/model/time.ts";
import { asUserError, UserError } from "../../core/model/user-error.ts";
import { CLOSES } from "../../core/text/closing.ts";
import { locate } from "../../engine/session/context.ts";
import { rewriteText } from "../../engine/session/rewrite.ts";
import type { TaskSession } from "../../engine/session/task-session.ts";

export interface Offer {
  task: number;
  agent: string;
  title: string;
  branch: string;
  /** The account that has the branch, if it is in a fork. */
  owner: string | null;
  base: string;
  /** The base is another pull request's branch. */
  isStacked: boolean;
  ready: boolean;
}

/** A task's title as a subject line. A commit's subject has no code spans, so nothing live may stay in it. */
export function inertTitle(title: string | null, task: number): string {
  const line = oneLine(title ?? "", 200)
    .replace(/(?<![\p{L}\p{N}])@(?=\w)/gu, "＠")
    .replace(/(?:#|\bgh-|\/(?:issues|pull|discussions)\/)(?=\d)/gi, " no. ")
    .replace(/\[((?:skip|no) ci|(?:ci|actions) skip|skip actions)\]/gi, "($1)");
  return line.replace(/ +/g, " ").trim() || `Work on issue ${task}`;
}

/** `known` is the branch's open pull request, if there is one. A draft may become ready, but never the other way. */
export async function offerPull(session: TaskSession, offer: Offer, known: Item | undefined): Promise<Item> {
  const pull = known ?? (await openPull(session, offer));
  const closing = new RegExp(String.raw`\b${CLOSES}:? +(?:[\w.-]+/[\w.-]+#|#|\S+/issues/)${offer.task}\b`, "i");
  const change = (body: string): string => (closing.test(body) ? body : `Closes #${offer.task}\n\n${body}`.trimEnd());
  if (change(pull.body) !== pull.body)
    await rewriteText(session, session.rest.itemText(pull, "body"), { name: `the body of #${pull.number}`, change });

  const base = offer.isStacked ? offer.base : pull.pull!.base;
  if (base !== pull.pull!.base) await session.rest.setBase(pull, offer.base);
  const draft = pull.pull!.draft && !offer.ready;
  if (draft !== pull.pull!.draft) await session.rest.markReady(pull);
  return { ...pull, pull: { ...pull.pull!, base, draft } };
}

const LISTING_PAUSES = [1, 3, 6].map((seconds) => seconds * SECOND);

/** GitHub refuses a second pull request for a branch, so a try whose reply was lost does no harm. */
async function openPull(
  session: TaskSession,
  { task, agent, title, branch, owner, base, ready }: Offer,
): Promise<Item> {
  const home = { repo: locate(session.context).repo, private: true };
  const body = `Closes #${task}\n\nreadyq opened this for the agent ${echo(agent)}. The issue's comments have the record of the work.`;
  const wanted = { title, body, head: owner ? `${owner}:${branch}` : branch, base, draft: !ready };
  for (let tries = 0; ; tries++) {
    try {
      return await session.rest.postPull(home, wanted);
    } catch (error) {
      if (isFailure(error, "forbidden")) throw new UserError(error.code, error.trouble, { advice: MAY_NOT_OPEN });
      const mayExist = isFailure(error, "transient") || /already exists/.test(asUserError(error).message);
      if (!mayExist || tries === LISTING_PAUSES.length) throw error;
    }
    await session.sleep(LISTING_PAUSES[tries]!);
    const listed = (await session.rest.pullsFrom(home, branch, owner)).find(({ status }) => status === "open");
    if (listed) return listed;
  }
}

const MAY_NOT_OPEN =
  "The token needs write access to pull requests. A workflow's token also needs the repository's setting that lets Actions create them.";

/** If it cannot be turned on, a notice says why. The work is delivered either way. */
export async function turnOnAutoMerge(
  session: TaskSession,
  pull: Item,
  defaultBranch: string | undefined,
  stacks: boolean,
): Promise<void> {
  const { base } = pull.pull!;
  const stayOff = (why: string): void => session.notice(`Auto-merge is not on for #${pull.number}. ${why}`);
  if (base !== defaultBranch) return stayOff(`It would merge into ${base}, which is not the default branch.`);
  try {
    // A squash would make each pull request that is stacked on this one conflict with its own base.
    await session.rest.enableAutoMerge(pull, stacks ? "MERGE" : "SQUASH");
  } catch (error) {
    if (isFailure(error, "transient", "limited")) throw error;
    const { message } = asUserError(error);
    stayOff(AUTO_MERGE_REMEDIES.find(([refusal]) => refusal.test(message))?.[1] ?? message);
  }
}

const AUTO_MERGE_REMEDIES: [RegExp, string][] = [
  [
    /(?:clean|unstable) status/i,
    "No required check or review is pending, and readyq merges nothing itself. Require one for the default branch.",
  ],
  [/not allowed for this repo/i, "Allow auto-merge in the repository's settings."],
];
