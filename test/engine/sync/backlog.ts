import type { FakeItem, FakeRepo } from "../../fake-github/index.ts";

const VERBS = ["Add", "Fix", "Document", "Speed up", "Rework", "Test", "Migrate", "Validate"];
const AREAS = ["billing", "search", "sign-in", "export", "webhook", "admin", "upload", "audit log"];
const PARTS = ["API", "settings page", "retry logic", "schema", "error messages", "background job", "cache"];
const PHRASES = ["Blocked by", "Depends on", "**Blocked by:**", "Requires"];
const PRIORITIES = [["P0"], ["P1"], ["P1"], ["P2"], ["priority: high"], ["priority: low"], [], [], [], []];
const KINDS = ["bug", "enhancement", "documentation", "chore"];

const SHARE_WITH_BLOCKERS = 0.4;
/** Work mostly waits on work that was filed shortly before it. */
const BLOCKER_REACH = 50;

/** A linear congruential generator: the same seed gives the same backlog on every machine. */
function dice(seed: number) {
  let state = seed >>> 0;
  const fraction = () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
  const below = (bound: number) => Math.floor(fraction() * bound);
  return { fraction, below, pick: <T>(choices: readonly T[]) => choices[below(choices.length)]! };
}

function describeWork(area: string, part: string): string {
  return [
    `The ${area} ${part} has not kept up with the last two releases, and support hears about it every week.`,
    "## What to do",
    `- [ ] Write down how the ${part} behaves today\n- [ ] Make the change behind a flag\n- [ ] Update the ${area} guide`,
    "## How to check",
    `Run \`npm test -- ${area}\` and try it on the staging site with an account that has no data yet.`,
  ].join("\n\n");
}

interface Options {
  seed?: number;
  share?: number;
  /** How many of the issues are by outsiders, each by another. */
  outsiders?: number;
}

/** `teammate` accepts the issue of every so many outsiders, and writes one after each of those. */
const ACCEPTED_EVERY = 10;

/**
 * Seeds `count` open issues, 30 days old, and gives them in order. About 40% have one to three blockers, each native or
 * written in the body. Every blocker is an earlier issue of the backlog, so there is no cycle.
 */
export function seedBacklog(repo: FakeRepo, count: number, options: Options = {}): FakeItem[] {
  const { seed = 1, share = SHARE_WITH_BLOCKERS, outsiders = 0 } = options;
  const spacing = Math.floor(count / Math.max(1, outsiders));
  const { fraction, below, pick } = dice(seed);
  const issues: FakeItem[] = [];
  while (issues.length < count) {
    const earlier = issues.slice(-BLOCKER_REACH);
    const wanted = earlier.length > 0 && fraction() < share ? 1 + below(3) : 0;
    const blockers = [...new Set(Array.from({ length: wanted }, () => pick(earlier)))];
    const native = blockers.filter(() => fraction() < 0.5);
    const written = blockers.filter((blocker) => !native.includes(blocker)).map(({ number }) => `#${number}`);

    const [area, part] = [pick(AREAS), pick(PARTS)];
    const links = written.length > 0 ? `\n\n${pick(PHRASES)} ${written.join(", ")}` : "";
    const [turn, place] = [Math.floor(issues.length / spacing), issues.length % spacing];
    const accepted = turn < outsiders && turn % ACCEPTED_EVERY === 0;
    const outside = turn < outsiders && place === 0;
    issues.push(
      repo.seedIssue({
        author: outside ? `outsider-${turn}` : accepted && place === 1 ? "teammate" : "maintainer",
        title: `${pick(VERBS)} the ${area} ${part}`,
        body: describeWork(area, part) + links,
        labels: [
          pick(KINDS),
          ...pick(PRIORITIES),
          ...(outside && accepted ? [{ name: "accepted", by: "teammate" }] : []),
        ],
        blockedBy: native,
      }),
    );
  }
  return issues;
}

/** Whether it is an outsider's that nobody has accepted. */
export function isUnaccepted(issue: FakeItem): boolean {
  return issue.author!.startsWith("outsider-") && !issue.labels().includes("accepted");
}
