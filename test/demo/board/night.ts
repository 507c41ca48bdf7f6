// What agents leave on GitHub in a night, written straight into the fake so that it takes no time.
import { writeEntry } from "../../../src/core/text/record/comments.ts";
import type { FakeItem, FakeRepo } from "../../fake-github/index.ts";

const MINUTE = 60_000;
const minutesAgo = (minutes: number) => ({ at: Date.now() - minutes * MINUTE });
const lastClaims = new WeakMap<FakeItem, number>();

interface Attempt {
  agent?: string;
  client?: string;
  /** How many minutes ago it began. */
  ago: number;
  /** Without it, the attempt still runs. */
  ending?: "finished" | "failed" | "timed-out" | "asked" | "limited";
  minutes?: number;
  cost?: number;
  /** A pull request from it counts as this agent's. */
  branch?: string;
  /** Its handoff, or its question. */
  text?: string;
}

export function seedAttempt(issue: FakeItem, attempt: Attempt): void {
  const { agent = "ann", client, ago, ending, minutes = 10, cost, branch, text = "The tests still fail." } = attempt;
  const post = (content, when: number) =>
    issue.comment(writeEntry({ agent, nonce: `${agent}-${when}`, ...content }, issue.number), minutesAgo(when));
  const claim = post(
    {
      kind: "claim",
      after: lastClaims.get(issue) ?? null,
      lease: 120 * MINUTE,
      renewals: 0,
      git: branch && { branch, pushed: null, unpushedCommits: 0, uncommittedFiles: 0 },
      session: client && { client, id: "session" },
      ended: ending === "finished" ? "review" : undefined,
      attempt: ending && { ending, client, seconds: minutes * 60, cost },
    },
    ago,
  );
  lastClaims.set(issue, claim.id);
  if (ending === undefined || ending === "finished") return;
  const failed = ending === "failed" || ending === "timed-out" || undefined;
  post({ kind: "handoff", claim: claim.id, text, failed, asks: ending === "asked" || undefined }, ago - minutes);
}

export function seedQuestion(issue: FakeItem, text: string, attempt: Partial<Attempt> = {}): FakeItem {
  seedAttempt(issue, { ago: 60, ending: "asked", text, ...attempt });
  return issue;
}

/** As many failures as `claims.attempts` allows by default. */
export function seedFailures(issue: FakeItem, attempt: Partial<Attempt> = {}): FakeItem {
  for (const ago of [300, 240, 180]) seedAttempt(issue, { ago, ending: "failed", ...attempt });
  return issue;
}

const VERBS = ["Paginate", "Cache", "Index", "Validate", "Translate", "Test", "Log errors in", "Speed up", "Document"];
const THINGS = ["the order list", "product search", "the basket", "invoices", "the address book", "stock levels"];

/** Six agents work one attempt after another, until `until` minutes ago. One attempt in seven does not finish. */
export function seedNight(repo: FakeRepo, { attempts = 100, until = 5, hasFixedNames = true } = {}): void {
  const reached = [0, 0, 0, 0, 0, 0].map((_, lane) => until + lane);
  for (let at = 0; at < attempts; at++) {
    const lane = at % reached.length;
    const minutes = 6 + ((at * 37) % 43);
    const ago = (reached[lane] += minutes + 1);
    const ending = at % 7 === 3 ? (["failed", "limited", "timed-out"] as const)[at % 3] : "finished";
    const title = `${VERBS[at % VERBS.length]} ${THINGS[Math.floor(at / VERBS.length) % THINGS.length]}`;
    const issue = repo.seedIssue({ title });
    const agent = hasFixedNames ? `night-${lane + 1}` : `run-${(0xa1b2c3d4 + at * 7919).toString(16)}`;
    seedAttempt(issue, { agent, client: lane < 4 ? "claude" : "codex", ago, minutes, ending, cost: minutes / 20 });
    if (ending === "finished") issue.close(minutesAgo(ago - minutes));
  }
}
