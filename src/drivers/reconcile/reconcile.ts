import * as z from "zod/mini";
import { attentionToList, describeAttention } from "../../core/graph/reasons/describe-attention.ts";
import { jobSummary } from "../../core/briefing/job-summary.ts";
import { plainNamer } from "../../core/graph/reasons/disclose.ts";
import type { Id } from "../../core/model/id.ts";
import { hasLabel } from "../../core/model/item.ts";
import type { Queue, Verdict } from "../../core/graph/queue.ts";
import { describe, type Change } from "../../engine/reconcile/plan/change.ts";
import type { DueCommand } from "../../engine/reconcile/plan/commands-due.ts";
import { reconcile as reconcileRun, type ReconcileOptions, type Reconciled } from "../../engine/reconcile/reconcile.ts";
import type { Engine } from "../../engine/sync/engine.ts";
import { restsUntil } from "../../engine/claims/candidates.ts";
import { TaskSession } from "../../engine/session/task-session.ts";
import type { Dispatched } from "../dispatch/dispatch.ts";
import { VerbSteps, type StepOptions } from "./reconcile-steps.ts";
import { withEngine } from "../../engine/session/open-engine.ts";
import { accountWritesPathOf, type Context } from "../../engine/session/context.ts";
import { command } from "../../verbs/declare/verb.ts";
import { count, filterFields, flag, described } from "../../verbs/declare/inputs.ts";

export interface ReconcileReport {
  repo: string;
  /** Issue numbers, the first and third in rank order. */
  ready: number[];
  blocked: number[];
  /** Best first. */
  rework: number[];
  newlyReady: number[];
  next: number | null;
  briefing: string;
  /** The claims that this run made for jobs. */
  claimed: Dispatched[];
  changes: { id: Id | null; what: string; why: string; done: boolean }[];
  pendingWrites: number;
  /** Why nothing was written, although this was no dry run. */
  withheld: string | null;
  warnings: string[];
  requests: number;
}

const MOST_ISSUE_WARNINGS = 20;
const NO_REPORT = "For the report of the last 24 hours, run this workflow by hand, or `readyq report`.\n";

export const limitFields = {
  maxWrites: described(count(400), "the most writes to a repository in any hour (default: 400)"),
  writesPerMinute: described(count(60), "the most writes to a repository in any minute; 0 is unpaced (default: 60)"),
};

export const reconcile = command({
  summary: "set the labels and briefings, as the Action does",
  effect: "changes",
  input: {
    dryRun: described(flag, "print the plan and write nothing"),
    ...limitFields,
    /** The items that woke the run. */
    numbers: z._default(z.array(z.int()), []),
    /** Whether a later run will find this one's mirror, and whether it must leave quota for a scheduled one. */
    lasting: z._default(z.boolean(), true),
    yields: flag,
    /** A person started it, and so will read its summary. */
    isByHand: flag,
    /** Whether its summary ends with the report. */
    reports: flag,
    claim: count(0),
    scope: z.optional(z.object(filterFields)),
    /** Who caused the event, and the id of its comment. */
    sender: z.optional(z.string()),
    comment: z.optional(z.int()),
  },
  run: (context, { maxWrites, writesPerMinute, claim, scope, sender, comment, isByHand, reports, ...options }) => {
    const limits = { perHour: maxWrites, perMinute: writesPerMinute };
    return withEngine(context, async (engine): Promise<ReconcileResult> => {
      const result = await reconcileIn(context, engine, { ...options, limits }, { claim, scope, sender, comment });
      if (!reports) return result;
      // Most runs change nothing and are never read, so they do not even load the report's code.
      const isQuiet = !isByHand && result.report.changes.length + result.report.claimed.length === 0;
      const news = isQuiet
        ? NO_REPORT
        : await (await import("./summary-report.ts")).reportFor(context, engine, result.view, isByHand);
      const summary = (): string => `${result.summary()}\n${news}`;
      return { ...result, report: { ...result.report, requests: engine.github.requests() }, summary };
    });
  },
});

interface ReconcileResult extends Pick<Reconciled, "view" | "done" | "interrupted"> {
  report: ReconcileReport;
  summary: () => string;
}

export async function reconcileIn(
  context: Context,
  engine: Engine,
  options: Omit<ReconcileOptions, "steps">,
  request: StepOptions,
): Promise<ReconcileResult> {
  const stepNotices: string[] = [];
  const openSession = (): TaskSession =>
    new TaskSession({ ...context, notice: (text) => stepNotices.push(String(text)) }, engine, true);
  const steps = new VerbSteps(engine, openSession, request);
  const accountWritesPath = accountWritesPathOf(context);
  const result = await reconcileRun(engine, { ...options, steps, accountWritesPath });
  const { view, briefing, withheld, done, pending, offered } = result;
  const { queue } = view;
  const numbers = (verdicts: readonly Verdict[]): number[] => verdicts.map(({ facts }) => facts.item.number!);
  const isLabelled = (id: Id): boolean =>
    hasLabel(engine.mirror.items.get(id) ?? queue.facts(id)!.item, queue.snapshot.settings.labels.ready);
  const rows = (changes: readonly Change[], made: boolean): ReconcileReport["changes"] =>
    changes.map((change) => ({ id: change.id, what: describe(change), why: change.why, done: made }));
  const { claimed } = steps;
  // A fault may have kept the run from reading its own claims back.
  const isFree = ({ facts }: Verdict): boolean => !claimed.some(({ number }) => number === facts.item.number);
  const free = queue.ready.filter(isFree);
  const ready = numbers(free);
  const commandRows = (due: readonly DueCommand[], made: boolean): ReconcileReport["changes"] =>
    due.map(({ facts, command }) => ({
      id: facts.item.id,
      what: `answer /${command.name}`,
      why: "An insider asked.",
      done: made,
    }));
  const commands = commandRows(steps.waiting(view), false);
  const report: ReconcileReport = {
    repo: queue.snapshot.repo,
    ready,
    blocked: numbers(queue.verdicts.filter(({ state, facts }) => state === "blocked" && facts.item.kind === "issue")),
    rework: numbers(queue.claimable.filter((verdict) => verdict.state === "rework" && isFree(verdict))),
    newlyReady: numbers(free.filter(({ id }) => offered.has(id) && isLabelled(id))),
    next: numbers(free.filter((verdict) => restsUntil(verdict, queue) === null))[0] ?? null,
    briefing,
    claimed,
    changes: [...commandRows(steps.answered, true), ...rows(done, true), ...commands, ...rows(pending, false)],
    pendingWrites: commands.length + pending.length,
    withheld,
    warnings: [...view.notices, ...result.warnings, ...stepNotices, ...issueWarnings(queue)],
    requests: engine.github.requests(),
  };
  const notices = withheld ? [withheld, ...report.warnings] : report.warnings;
  const summary = (): string => jobSummary(queue, { changes: report.changes, notices });
  return { report, summary, view, done, interrupted: result.interrupted };
}

/** Links that cannot be as their author meant them. The briefing lists the rest of what needs attention. */
function issueWarnings(queue: Queue): string[] {
  const faults = attentionToList(queue).filter(
    ({ kind }) => kind === "missing-blocker" || kind === "too-many-references" || kind === "cycle",
  );
  const more = faults.length - MOST_ISSUE_WARNINGS;
  const name = plainNamer(queue);
  const listed = faults.slice(0, MOST_ISSUE_WARNINGS).map((entry) => describeAttention(queue, entry, name));
  if (more > 0) listed.push(`${more} more links need attention. \`readyq blocked\` gives each task's reason.`);
  return listed;
}
