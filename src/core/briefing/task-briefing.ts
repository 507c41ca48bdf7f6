import { hintsOf, plainNamer } from "../graph/reasons/disclose.ts";
import type { Id } from "../model/id.ts";
import { liveClaim, type Queue, type Verdict } from "../graph/queue.ts";
import { withoutComments } from "../text/visible.ts";
import { fit, section, type Section, textSection } from "./budget.ts";
import { echo, passages, plain, prose, quotedLines } from "./echo.ts";
import { noted, reference, titled } from "./naming.ts";
import { inheritanceSections, ownSummarySections, predecessorSection, wordSections } from "./record-sections.ts";
import {
  assignment,
  blockerLine,
  itemLine,
  leaseEnd,
  openBlockers,
  stateInWords,
  stepSections,
} from "./task-status.ts";
import { figure, lines } from "../model/wording.ts";
import { STATE } from "../model/states.ts";

interface TaskBriefingOptions {
  /** Whether it is a sticky comment. Each change is then an edit, so it leaves out what unrelated work changes. */
  posted: boolean;
  /** It is posted as a reply and never edited, so it can afford to give the checks. */
  reply?: boolean;
  /** For each pull request, a word such as `passing`. */
  checks?: ReadonlyMap<Id, string>;
}

/** What someone needs to start or resume one issue or pull request, in whatever state. */
export function taskBriefing(queue: Queue, id: Id, options: TaskBriefingOptions): string {
  const verdict = queue.verdict(id);
  if (!verdict) return `${reference(queue, id)} is not in this queue.`;
  const { item } = verdict.facts;
  const title = `# ${item.kind === "pr" ? "Pull request" : "Task"} ${titled(queue, verdict.id)}`;
  const reasons = queue.reasons(verdict.id, plainNamer(queue)).map((reason) => prose(reason));
  // Each takes its share of the budget, and an empty one is left out.
  const sections = [
    textSection("Why", reasons),
    hints(queue, verdict),
    description(verdict, options),
    predecessorSection(verdict),
    ...wordSections(verdict),
    ...stepSections(queue, [verdict.id]),
    ...ownSummarySections(queue, [verdict.id]),
    ...blockers(queue, verdict),
    ...inheritanceSections(queue, verdict),
    pullRequests(queue, verdict, options),
    section("Tasks it completes", queue.closes(verdict.id), (task) => ({ line: itemLine(queue, task) })),
    children(queue, verdict),
    dependents(queue, verdict),
  ];
  const opening = [title, particulars(queue, verdict, options)];
  return fit({ opening, sections }, queue.snapshot.settings.briefing.tokens).text;
}

function particulars(queue: Queue, verdict: Verdict, options: TaskBriefingOptions): string {
  const { id, state, rank, priority, parent, facts } = verdict;
  const { status, kind } = facts.item;
  const claim = liveClaim(verdict);
  const place = rank !== null && !options.posted ? `, ranked ${figure(rank)} of ${figure(queue.ready.length)}` : "";
  const taken =
    state === "closed" ? [] : [assignment(facts), claim && !options.posted && leaseEnd(claim)].filter(Boolean);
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
  const result = posted && !reply ? undefined : checks?.get(id);
  return [
    pull?.draft ? "draft" : "",
    pull && facts.local && facts.trusted ? `branch ${echo(pull.branch, 160)}` : "",
    pull?.fork ? "from a fork" : "",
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

/** A comment stands below the body, but an agent that is handed a briefing has not seen it. */
function description({ facts }: Verdict, { posted }: TaskBriefingOptions): Section {
  // Whoever accepted the issue did not see its comments. Its checkboxes are listed as steps.
  const visible = facts.trusted && !posted ? withoutComments(facts.item.body) : "";
  const texts = passages(visible.split(/\r?\n/)).filter((text) => !/^\[[ xX]\] /.test(text));
  return textSection("Description", quotedLines(texts), 3);
}

function blockers(queue: Queue, { id }: Verdict): Section[] {
  // A dropped blocker comes first: whatever the task expected of it was never built.
  const cleared = queue
    .blockers(id)
    .filter((blocker) => blocker.resolved)
    .sort((a, b) => Number(b.status === "not-planned") - Number(a.status === "not-planned"));
  return [
    section("Waits on", openBlockers(queue, id), ({ blocker, through }) => ({
      line: blockerLine(queue, blocker, through && `inherited from ${reference(queue, through)}`),
    })),
    section("Cleared blockers", cleared, (blocker) => ({ line: blockerLine(queue, blocker) })),
  ];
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
