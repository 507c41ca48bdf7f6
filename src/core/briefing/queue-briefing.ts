import { call, COMMAND_LINE, ifOffered, type Message, say, word, type Wording } from "../model/message.ts";
import { attentionToList, describeAttention } from "../graph/reasons/describe-attention.ts";
import { plainNamer } from "../graph/reasons/disclose.ts";
import type { Id } from "../model/id.ts";
import { listedVerdicts, liveClaim, type Queue, type Verdict } from "../graph/queue.ts";
import { stepsOf } from "../text/record/steps.ts";
import { blockedSections, heldSection, reviewSection } from "./queue-sections.ts";
import { needsSection } from "./needs-section.ts";
import { fit, section, type Section } from "./budget.ts";
import { echo, plain, prose } from "./echo.ts";
import { noted, references, titled } from "./naming.ts";
import { assignment, leaseEnd, pullRequestsOf, stateInWords } from "./task-status.ts";
import { inState, tally, triageSection, whereTheRestAre } from "./state-counts.ts";
import { counted } from "../model/wording.ts";
import { STATE, type State, STATES } from "../model/states.ts";
import type { Snapshot } from "../graph/snapshot.ts";

interface QueueBriefingOptions {
  /** The few most recently closed issues, newest first, and how many closed issues there are in all. */
  closed: { ids: Id[]; total: number };
  /** Whether it goes to GitHub, where it must hold nothing that changes by the clock. */
  posted: boolean;
  /** Whose claims to list first. */
  agent?: string;
  wording?: Wording;
}

/** The briefing for someone who has just arrived, and the tasks that it lists. */
export function queueBriefing(queue: Queue, options: QueueBriefingOptions): { text: string; ids: Id[] } {
  const { snapshot } = queue;
  const { wording = COMMAND_LINE } = options;
  const open = listedVerdicts(queue).filter(({ state }) => STATE[state].inQueue);
  const issues = open.filter(({ facts }) => facts.item.kind === "issue");
  const needs = needsSection(queue);
  // Null for a state that the overview only counts.
  const sections: Record<State, Section[] | null> = {
    ready: [readySection(queue)],
    rework: [reworkSection(queue)],
    "in-progress": [inProgressSection(queue, inState(issues, "in-progress"))],
    "in-review": [reviewSection(queue, inState(open, "in-review"), needs.ids)],
    blocked: blockedSections(queue, inState(open, "blocked")),
    held: [heldSection(queue, inState(issues, "held"), needs.ids)],
    triage: null,
    epic: null,
    ignored: [],
    closed: [],
  };
  const unlisted = STATES.filter((state) => sections[state] === null);
  return fit(
    {
      opening: [`# Task queue${snapshot.repo && ` of ${echo(snapshot.repo)}`}`, overview(issues, unlisted)],
      sections: [
        { ...ownSection(queue, issues, options), shares: 3 },
        needs.section,
        section("Needs attention", attentionToList(queue), (entry) => ({
          line: prose(describeAttention(queue, entry, plainNamer(queue))),
        })),
        ...STATES.flatMap((state) => sections[state] ?? []),
        triageSection(queue, inState(issues, "triage"), wording),
        closedSection(queue, options.closed),
      ],
      closing: howToTake(snapshot, wording),
    },
    snapshot.settings.briefing.tokens,
  );
}

/** The numbers of the ready tasks that a posted briefing lists, in rank order. */
export function readyInBriefing(text: string): number[] {
  const listed = text.split(/^## /m).find((part) => part.startsWith("Ready (")) ?? "";
  return Array.from(listed.matchAll(/^#(\d+) /gm), (match) => Number(match[1]));
}

function overview(issues: readonly Verdict[], unlisted: readonly State[]): string {
  const aside = tally(issues, unlisted);
  return `${counted(issues.length, "open task")}${aside && `, including ${aside}`}. A ready task is unblocked and free to take.`;
}

function ownSection(queue: Queue, issues: readonly Verdict[], { agent, posted }: QueueBriefingOptions): Section {
  const own = issues.filter((verdict) => agent !== undefined && liveClaim(verdict)?.agent === agent);
  return section(own.length > 1 ? "Your tasks" : "Your task", own, ({ id, state, facts }) => {
    const steps = stepsOf(facts);
    const next = steps.find((step) => !step.done);
    return {
      id,
      line: noted(titled(queue, id), [
        STATE[state].words,
        !posted && leaseEnd(facts.work.claim!),
        steps.length > 0 && `${steps.filter((step) => step.done).length} of ${counted(steps.length, "step")} done`,
        next && `next is ${plain(next.text, 60)}`,
      ]),
    };
  });
}

function readySection(queue: Queue): Section {
  const name = plainNamer(queue);
  const rest = whereTheRestAre(queue);
  return {
    ...section("Ready", queue.ready, ({ id, facts }) => ({
      id,
      line: noted(titled(queue, id), [
        ...queue.rankReasons(id, name).map((reason) => prose(reason, 120)),
        facts.size && `size ${facts.size}`,
        queue.base(id) !== null && `stacked on ${echo(queue.base(id)!, 160)}`,
      ]),
    })),
    lead: "Best first: by priority (0 is the most urgent, 2 the default), then by how much waits behind each.",
    whenEmpty: rest ? `Nothing is ready. ${rest}` : "Nothing is ready, since no task is open.",
    shares: 3,
  };
}

function inProgressSection(queue: Queue, tasks: readonly Verdict[]): Section {
  const ordered = tasks.toSorted((a, b) => a.priority - b.priority);
  return section("In progress", ordered, ({ id, facts }) => {
    const { claim } = facts.work;
    const drafts = pullRequestsOf(queue, id);
    return {
      id,
      line: noted(titled(queue, id), [
        claim && `claimed by ${echo(claim.agent, 50)}`,
        assignment(facts),
        drafts.length > 0 && `draft pull request ${references(queue, drafts, 2)}`,
      ]),
    };
  });
}

function closedSection(queue: Queue, closed: QueueBriefingOptions["closed"]): Section {
  return {
    ...section("Recently closed", closed.ids, (id) => {
      const status = queue.facts(id)?.item.status ?? "completed";
      return { id, line: noted(titled(queue, id), [status !== "completed" && stateInWords(queue, id, status)]) };
    }),
    total: Math.max(closed.total, closed.ids.length),
    shares: 0.5,
  };
}

/** The queue briefing's last section, for a door that has these verbs. It states what happens and gives no orders. */
function howToTake({ repo, settings }: Snapshot, wording: Wording): string {
  const section = (text: Message): string => word(say`${ifOffered(say`## How to take a task\n\n${text}`)}`, wording);
  if (repo === "") {
    return section(
      say`This is an export, so tasks are taken in their own tracker. ${call("prime", { task: "ID", from: null })} prints one task's briefing.`,
    );
  }
  const taking = settings.assigned === "ready" ? "Opening" : "Assigning yourself or opening";
  const commands = say`${call("next", { claim: true })} claims the best ready task, and ${call("attach", { task: null })} claims task N and prints its briefing.`;
  return section(
    say`${commands} Without the CLI, a comment \`/claim\` on the task claims it. ${taking} a pull request that says "Closes #N" also takes it off this list.`,
  );
}

function reworkSection(queue: Queue): Section {
  const entries = section("Rework", inState(queue.claimable, "rework"), ({ id }) => ({
    id,
    line: noted(titled(queue, id), [prose(queue.reasons(id, plainNamer(queue))[0]!)]),
  }));
  return { ...entries, lead: "Free to take, and handed out before ready tasks of the same priority." };
}
