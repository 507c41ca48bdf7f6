// Decides whether a task's pull request goes back to an agent. The claims' markers record what was offered, so the
// same trouble is never offered twice.
import { isBot, type Comment, type Item, type Login } from "../../model/item.ts";
import type { ChangeRequest, PullRequest, Remark, ReworkCause, Standing } from "../../model/pull.ts";
import type { Facts, Reviewed, Rework } from "../facts.ts";
import type { Ledger, Turn } from "../record/ledger.ts";

/** The pull request's standing, unless that is of an earlier head. */
export function standingOf({ pull }: Item): Standing | undefined {
  return pull?.standing?.head === pull?.head ? pull?.standing : undefined;
}

/** `facts` are a pull request's. */
export function toPullRequest({ item, reviewed }: Facts): PullRequest {
  const standing = standingOf(item);
  return {
    number: item.number!,
    url: item.url,
    branch: item.pull!.branch,
    draft: item.pull!.draft,
    checks: standing?.checks ?? "unknown",
    review: reviewed?.review ?? "none",
    conflicts: standing?.conflicts ?? null,
  };
}

export function judgeReviews(pull: Item, isInsider: (login: Login | null) => boolean): Reviewed | undefined {
  const standing = standingOf(pull);
  if (!standing) return undefined;
  const toRequest = (kind: ChangeRequest["kind"], remark: Remark): ChangeRequest => ({
    kind,
    id: remark.id,
    author: remark.author!,
    at: remark.at,
    isSincePush: remark.commit === standing.head || remark.at > standing.committedAt,
  });

  const reviews = standing.reviews.filter(({ author }) => isInsider(author));
  const refusals = reviews.filter(({ approves }) => !approves);
  // An agent answers a thread from the account that opened the pull request, and its answer asks for nothing.
  const lastWords = standing.threads.flatMap(
    ({ comments }) =>
      comments.findLast(({ author }, place) => isInsider(author) && (place === 0 || author !== pull.author)) ?? [],
  );
  return {
    review: refusals.length > 0 ? "changes-requested" : reviews.length > 0 ? "approved" : "none",
    requests: [...refusals.map((one) => toRequest("review", one)), ...lastWords.map((one) => toRequest("thread", one))],
  };
}

/** The turn that a pull request came from: its claim recorded the branch, or its account opened it during the turn. */
export function turnBehind(pull: Item, task: Item, { turns, records }: Ledger): Turn | undefined {
  return turns.findLast(({ id, claim, ending }) => {
    if (!claim || claim.at > pull.createdAt || ending?.how === "withdrawn") return false;
    const written = [claim, ...records.filter((record) => record.claim === id)];
    if (written.some(({ git }) => git?.branch === pull.pull!.branch)) return true;
    if (ending && ending.at < pull.createdAt) return false;
    // A job's agent may open it with the token of an app of its own.
    if (claim.dispatched && isBot(pull.author)) return true;
    return pull.author !== null && pull.author === task.comments.find((comment) => comment.id === id)?.author;
  });
}

const COMMAND = /^\s*\/rework(?![\w-])/i;

/** The `/rework` comments on a pull request, and on its task since it was opened. The caller must check their authors. */
export function reworkCommands(task: Item, pull: Item): Comment[] {
  const comments = [...task.comments.filter(({ createdAt }) => createdAt >= pull.createdAt), ...pull.comments];
  return comments.filter(({ body }) => COMMAND.test(body)).sort((a, b) => a.id - b.id);
}

interface Case {
  task: Facts;
  pull: Facts;
  /** The insiders' `/rework` comments on either. */
  commands: readonly Comment[];
  attempts: number;
}

/** Undefined if nothing is wrong, or the pull request is not an agent's to mend. */
export function findRework({ task, pull, commands, attempts }: Case): Rework | undefined {
  const { item } = pull;
  const standing = standingOf(item);
  // An agent can push only to this repository's branches.
  if (!standing || item.pull!.draft || item.pull!.fork) return undefined;
  const { ledger } = task.work;
  const begun = ledger.turns.filter((turn) => turn.claim?.rework?.pull === item.number && !wasCutShort(turn, ledger));
  // An agent that vanished may never have tried, so its causes stay on offer. Its round counts, which ends a loop.
  const rounds = begun.filter(({ ending }) => ending?.how !== "lapsed");
  const requests = requestsOn(pull, commands).filter(
    (one) => one.isSincePush || wasUnheard(one, rounds, standing.head),
  );
  // A person's pull request is lent by `/rework`, until somebody pushes to it outside a round.
  const isLent =
    requests.some(({ kind }) => kind === "command") ||
    rounds.some(({ ending }) => standing.committedAt <= (ending?.at ?? Infinity));
  if (!isLent && !turnBehind(item, task.item, ledger)) return undefined;

  const troubles = [
    ...(standing.conflicts ? ["conflict"] : []),
    ...(standing.failed.some(({ onBase }) => !onBase) ? ["checks"] : []),
    ...requests.map(keyOf),
  ];
  if (troubles.length === 0) return undefined;

  const wasOffered = (trouble: string): boolean =>
    rounds.some(
      ({ claim }) =>
        claim!.rework!.causes.includes(trouble) &&
        (reworkCauseOf(trouble) === "review" || claim!.rework!.head === standing.head),
    );
  const fresh = troubles.filter((trouble) => !wasOffered(trouble));
  const round = { pull: item.number!, head: standing.head, causes: fresh };

  // A person's `/rework` starts the count again. A bot's does not, or two bots could keep each other busy.
  const restart = Math.max(0, ...commands.filter(({ author }) => !isBot(author)).map(({ id }) => id));
  const isAskedAnew = requests.some((request) => !isBot(request.author) && fresh.includes(keyOf(request)));
  const pushedNothing = rounds.findLast(({ id }) => id > restart)?.claim!.rework!.head === standing.head;
  if (fresh.length === 0 && !pushedNothing) return undefined;
  if (begun.filter(({ id }) => id > restart).length >= attempts)
    return { pull: item.id, causes: [], round, stuck: "rounds" };
  if (pushedNothing && !isAskedAnew) return { pull: item.id, causes: [], round, stuck: "no-push" };
  return { pull: item.id, causes: [...new Set(fresh.map(reworkCauseOf))], round };
}

function requestsOn({ item, reviewed }: Facts, commands: readonly Comment[]): ChangeRequest[] {
  const pushedAt = standingOf(item)!.committedAt;
  const asked = commands.map(({ id, author, createdAt: at }): ChangeRequest => ({
    kind: "command",
    id,
    author: author!,
    at,
    isSincePush: at >= pushedAt,
  }));
  return [...(reviewed?.requests ?? []), ...asked];
}

/** Whether it was made while an agent was at work on a round, whose push therefore did not answer it. */
function wasUnheard(request: ChangeRequest, rounds: readonly Turn[], head: string): boolean {
  const pushed = rounds.filter(({ claim }) => claim!.rework!.head !== head);
  return (
    pushed.some(({ claim, ending }) => ending?.how === "review" && claim!.at < request.at && request.at <= ending.at) &&
    !pushed.some(({ claim }) => claim!.rework!.causes.includes(keyOf(request)))
  );
}

/** Such a round is not counted: it never began, was interrupted, asked a question, or was ended by a person. */
function wasCutShort({ id, claim, ending }: Turn, { records }: Ledger): boolean {
  if (!ending || ending.failed) return false;
  if (["withdrawn", "asked", "forced"].includes(ending.how)) return true;
  if (claim!.attempt) return claim!.attempt.interrupted === true && claim!.attempt.ending !== "finished";
  // The hooks and a dispatched job may record no attempt. What they end without a failure was interrupted.
  return ending.how !== "review" && records.some((record) => record.claim === id && record.automatic);
}

function keyOf({ kind, id }: ChangeRequest): string {
  return `${kind}:${id}`;
}

/** The cause that an entry of a round's `causes` stands for. */
export function reworkCauseOf(trouble: string): ReworkCause {
  return trouble === "conflict" || trouble === "checks" ? trouble : "review";
}
