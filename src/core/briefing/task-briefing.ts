import { type Blocker, textSource } from "../graph/facts.ts";
import { blockerClause, linkSource } from "../graph/reasons/blocker-reasons.ts";
import { hintsOf, plainNamer, titleOf } from "../graph/reasons/disclose.ts";
import type { Discussion } from "../model/discussion.ts";
import type { Id } from "../model/id.ts";
import { call, COMMAND_LINE, type Wording } from "../model/message.ts";
import { capitalised } from "../model/spelling.ts";
import { liveClaim, roundOf, type Queue, type Verdict } from "../graph/queue.ts";
import { fit, section, type Section, textSection } from "./budget.ts";
import { echo, flatten, plain, prose } from "./echo.ts";
import { noted, reference, titled } from "./naming.ts";
import type { Quoted } from "./quoted.ts";
import {
  countEarlierRecords,
  inheritanceSections,
  ownSummarySections,
  predecessorSection,
  quotedRecords,
  wordSections,
} from "./record-sections.ts";
import { storySections } from "./story.ts";
import {
  assignment,
  blockerLine,
  itemLine,
  leaseEnd,
  openBlockers,
  standingNotes,
  stateInWords,
  stepSections,
} from "./task-status.ts";
import { counted, figure, lines } from "../model/wording.ts";
import { STATE } from "../model/states.ts";
import { reworkSections, type Feedback } from "./rework-briefing.ts";
import { rejectionSections, stackSections, type Objections } from "./landing-sections.ts";

interface TaskBriefingOptions {
  /** Whether it is a sticky comment. Each change is then an edit, so it leaves out what unrelated work changes. */
  posted: boolean;
  /** It is posted as a reply and never edited, so it can afford to give the checks. */
  reply?: boolean;
  /** A word such as `passing`, for a pull request whose standing the queue lacks. */
  checks?: ReadonlyMap<Id, string>;
  /** For an agent. Null or absent if the comments could not be read. */
  discussion?: Discussion | null;
  /** For an agent on rework. Null or absent if it could not be read. */
  feedback?: Feedback | null;
  /** For an agent: what was said on each rejected pull request that could be read. */
  objections?: ReadonlyMap<Id, Objections>;
  /** For an agent: the tasks under way that change some of the same files, and a queue that holds them. */
  overlaps?: { queue: Queue; ids: readonly Id[] };
  /** For an agent: every record, and not only the last ones. */
  full?: boolean;
  wording?: Wording;
}

/** GitHub allows no longer title. */
const LONGEST_TITLE = 256;

/** What someone needs to start or resume one issue or pull request, in whatever state. */
export function taskBriefing(queue: Queue, id: Id, options: TaskBriefingOptions): string {
  const verdict = queue.verdict(id);
  if (!verdict) return `${reference(queue, id)} is not in this queue.`;
  const { item } = verdict.facts;
  const isSticky = options.posted && !options.reply;
  const freer = isSticky ? lastCleared(queue, verdict) : undefined;
  const reasons = reasonsToTell(queue, verdict);
  const rework = options.posted ? undefined : roundOf(queue, verdict);
  // On its own issue, the ticked boxes stand just above.
  const steps = stepSections(queue, [verdict.id]).slice(0, isSticky ? 1 : undefined);
  // Each of readyq's own takes its share of the budget, and an empty one is left out.
  const sections = [
    textSection("Why", isSticky ? [] : reasons),
    waitsOn(queue, verdict),
    hints(queue, verdict),
    overlapping(options),
    ...(rework ? reworkSections(rework.pull, rework.round, options.feedback ?? null) : []),
    ...(options.posted ? [] : stackSections(queue, verdict)),
    ...(options.posted ? [] : rejectionSections(queue, verdict, options.objections)),
    ...(options.posted ? [] : storySections(queue, verdict, options.discussion ?? null)),
    predecessorSection(verdict),
    ...(options.posted ? recordsAsProse(queue, verdict) : recordsWhole(queue, verdict, options)),
    ...steps,
    cleared(queue, verdict, freer),
    pullRequests(queue, verdict, options),
    section("Tasks it completes", queue.closes(verdict.id), (task) => ({ line: itemLine(queue, task) })),
    children(queue, verdict),
    dependents(queue, verdict),
  ];
  // A title is often the whole task, so an agent gets it with no escapes.
  const named =
    titleOf(queue, id) !== null && !options.posted
      ? `${reference(queue, id)} ${flatten(item.title)}`
      : titled(queue, verdict.id, undefined, 3 * LONGEST_TITLE);
  const title = `# ${item.kind === "pr" ? "Pull request" : "Task"} ${named}`;
  const opening = isSticky
    ? [whatChanged(queue, verdict, freer), lines(...reasons)]
    : [title, particulars(queue, verdict, options)];
  return fit({ opening, sections, modest: isSticky }, queue.snapshot.settings.briefing.tokens).text;
}

/** For a ready task, the blocker that was closed last, its own or its parent's. */
function lastCleared(queue: Queue, { id, state, parent }: Verdict): Blocker | undefined {
  const closedAt = ({ standsFor }: Blocker): number => queue.facts(standsFor)?.item.closedAt ?? 0;
  const blockers =
    state === "ready" && queue.base(id) === null
      ? [id, ...(parent ? [parent] : [])].flatMap((one) => queue.blockers(one))
      : [];
  return blockers.filter(({ resolved }) => resolved).sort((a, b) => closedAt(b) - closedAt(a))[0];
}

/** The first line of the comment on the task itself, which is all that a notification shows. */
function whatChanged(queue: Queue, { state, facts }: Verdict, freer: Blocker | undefined): string {
  const words = `**${capitalised(STATE[state].words)}.**`;
  const claim = liveClaim({ state, facts });
  if (claim) return `${words} Claimed by ${echo(claim.agent, 130)}.`;
  if (state === "in-progress" && assignment(facts)) return `${words} It is ${assignment(facts)}.`;
  if (state !== "ready" || queue.base(facts.item.id) !== null) return words;
  if (!freer) return `${words} Nothing blocks it any more.`;
  const ending = stateInWords(queue, freer.standsFor, freer.status);
  return `${words} Its last blocker was ${ending}: ${titled(queue, freer.standsFor, textSource(freer))}`;
}

/** Reasons that the opening or a list of blockers gives as well. */
const TOLD_ELSEWHERE =
  /^(?:Claimed by `[^`]*`|It has (?:an assignee|\d+ assignees)|Nothing blocks it|All \d+ of its blockers are resolved|.* by \d+ more, \d+ in all)\.$/;

function reasonsToTell(queue: Queue, { id }: Verdict): string[] {
  const name = plainNamer(queue);
  // Why a dropped blocker still blocks is not in its line.
  const clauses = [...queue.blockers(id), ...(queue.inherited(id)?.blockers ?? [])]
    .filter(({ status, resolved }) => resolved || status !== "not-planned")
    .map((blocker) => ` by ${blockerClause(blocker, name, queue.snapshot.repo)}.`);
  return queue
    .reasons(id, name)
    .filter((reason) => !TOLD_ELSEWHERE.test(reason) && !clauses.some((clause) => reason.endsWith(clause)))
    .map((reason) => prose(reason));
}

function recordsAsProse(queue: Queue, verdict: Verdict): Section[] {
  return [...wordSections(verdict), ...ownSummarySections(queue, [verdict.id]), ...inheritanceSections(queue, verdict)];
}

function recordsWhole(queue: Queue, verdict: Verdict, options: TaskBriefingOptions): Quoted[] {
  const { full = false, wording = COMMAND_LINE } = options;
  const records = quotedRecords(queue, verdict, full);
  const earlier = full ? 0 : countEarlierRecords(verdict);
  if (earlier === 0) return records;
  const command = wording.word(call("prime", { task: String(verdict.facts.item.number ?? verdict.id), full: true }));
  return [
    ...records,
    { heading: "Earlier records", lead: `${command} adds ${counted(earlier, "earlier record")}.`, text: null },
  ];
}

function overlapping({ overlaps }: TaskBriefingOptions): Section {
  return {
    ...section("Work under way on the same files", overlaps?.ids ?? [], (id) => {
      const { queue } = overlaps!;
      const claim = liveClaim(queue.verdict(id)!);
      return { line: itemLine(queue, id, claim !== null && `claimed by ${echo(claim.agent, 50)}`) };
    }),
    lead: "Changes to those files may conflict when the work is merged.",
  };
}

function particulars(queue: Queue, verdict: Verdict, options: TaskBriefingOptions): string {
  const { id, state, rank, priority, parent, facts } = verdict;
  const { status, kind } = facts.item;
  const claim = liveClaim(verdict);
  const place = rank !== null && !options.posted ? `, ranked ${figure(rank)} of ${figure(queue.ready.length)}` : "";
  const holder = claim && `${options.posted ? "claimed" : leaseEnd(claim)} by ${echo(claim.agent, 130)}`;
  const taken = state === "closed" ? [] : [assignment(facts), holder].filter(Boolean);
  const pull = kind === "pr" ? pullNotes(queue, id, options) : [];
  return lines(
    `State: ${state === "closed" ? stateInWords(queue, id, status) : STATE[state].words}${place}.`,
    `Priority: ${priority} (0 is the most urgent).${facts.size ? ` Size: ${facts.size}.` : ""}`,
    parent && `Parent: ${titled(queue, parent)}.`,
    pull.length > 0 && `Pull request: ${pull.join("; ")}.`,
    taken.length > 0 && `It is ${taken.join(" and ")}.`,
  );
}

function pullNotes(queue: Queue, id: Id, { posted, reply, checks }: TaskBriefingOptions): string[] {
  const facts = queue.facts(id);
  const pull = facts?.item.pull;
  // Each change of a sticky comment is a write, and the pull request's own handoff says how it stands.
  const isSticky = posted && !reply;
  const standing = isSticky ? [pull?.draft ? "draft" : ""] : standingNotes(queue, id);
  const result = isSticky ? undefined : checks?.get(id);
  return [
    pull && facts.local && facts.trusted ? `branch ${echo(pull.branch, 160)}` : "",
    pull?.fork ? "from a fork" : "",
    ...standing,
    result ? `checks ${prose(result, 40)}` : "",
  ].filter(Boolean);
}

function hints(queue: Queue, { facts, state }: Verdict): Section {
  const found = state === "closed" ? [] : hintsOf(queue, facts);
  return {
    ...section("Possible blockers", found, (hint) => ({ line: `- ${plain(hint, 160)}` })),
    lead: "This text names no issue, and the settings say `unlinked-blockers: hint`, so it has no effect on the state.",
  };
}

function waitsOn(queue: Queue, { id }: Verdict): Section {
  return section(
    queue.base(id) === null ? "Waits on" : "Stacked on",
    openBlockers(queue, id),
    ({ blocker, through }) => {
      const source = prose(linkSource(blocker, plainNamer(queue), queue.snapshot.repo));
      return {
        line: blockerLine(queue, blocker, through ? `inherited from ${reference(queue, through)}; ${source}` : source),
      };
    },
  );
}

/** Without `told`, which the opening has named. */
function cleared(queue: Queue, { id }: Verdict, told: Blocker | undefined): Section {
  // A dropped blocker comes first: whatever the task expected of it was never built.
  const blockers = queue
    .blockers(id)
    .filter(({ resolved, standsFor }) => resolved && standsFor !== told?.standsFor)
    .sort((a, b) => Number(b.status === "not-planned") - Number(a.status === "not-planned"));
  return section(told ? "Cleared earlier" : "Cleared blockers", blockers, (blocker) => ({
    line: blockerLine(queue, blocker),
  }));
}

function pullRequests(queue: Queue, verdict: Verdict, options: TaskBriefingOptions): Section {
  return section("Pull requests", queue.closers(verdict.id), ({ id, counts }) => ({
    line: noted(titled(queue, id), [...pullNotes(queue, id, options), !counts && "does not affect the state"]),
  }));
}

function children(queue: Queue, verdict: Verdict): Section {
  // Which closed children are in the mirror depends on its age, so they would make the text unsteady.
  const open = queue.children(verdict.id).filter((id) => queue.facts(id)?.item.status === "open");
  return section("Open children", open, (id) => ({ line: itemLine(queue, id) }));
}

function dependents(queue: Queue, verdict: Verdict): Section {
  const done = verdict.state === "closed";
  const freed = new Set(done ? [] : queue.frees(verdict.id));
  const waiting = queue.dependents(verdict.id).toSorted((a, b) => Number(freed.has(b)) - Number(freed.has(a)));
  return section(done ? "Linked as waiting on it" : "Waiting on it", waiting, (id) => ({
    line: freed.has(id) ? noted(titled(queue, id), ["ready once this is done"]) : itemLine(queue, id),
  }));
}
