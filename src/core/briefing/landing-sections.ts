// What a briefing says of where work is to start: on a stack, or afresh after a rejection.
import type { Queue, Verdict } from "../graph/queue.ts";
import type { Rejection } from "../graph/record/ledger.ts";
import { isOfRejectedWork } from "../graph/record/work.ts";
import type { ReviewText } from "../model/pull.ts";
import { STATE } from "../model/states.ts";
import { counted, dated, lines } from "../model/wording.ts";
import { stepsOf } from "../text/record/steps.ts";
import { echo } from "./echo.ts";
import { reference, titled } from "./naming.ts";
import type { Quoted } from "./quoted.ts";

/** What was said on a rejected pull request: insiders' words only, oldest first. */
export interface Objections {
  said: Pick<ReviewText, "author" | "body" | "at" | "place">[];
  withheld: number;
}

/** Each costs three requests to read. */
const MOST_REJECTIONS = 3;

/** The rejections that whoever starts the task must know of, newest first. */
export function rejectionsToTell({ state, facts: { work } }: Verdict): Rejection[] {
  const isStarting = !STATE[state].delivered && !(work.claim && work.ledger.turns.at(-1)?.claim?.rework);
  return isStarting ? (work.ledger.rejections ?? []).slice(-MOST_REJECTIONS).reverse() : [];
}

/** `objections` are by pull request, and lack those that could not be read. */
export function rejectionSections(
  queue: Queue,
  verdict: Verdict,
  objections?: ReadonlyMap<string, Objections>,
): Quoted[] {
  const { ledger } = verdict.facts.work;
  const start = queue.base(verdict.id) === null ? "the default branch" : "the branch that the task is stacked on";
  const hasTicks = stepsOf(verdict.facts).some(({ done }) => done);
  return rejectionsToTell(verdict).flatMap(({ pull, branch, at, turn, lostBase }, place): Quoted[] => {
    const heard = objections?.get(pull);
    const summary = ledger.records.findLast(
      (record) => record.kind === "summary" && isOfRejectedWork(ledger, record) && record.id > turn && record.at <= at,
    );
    const word = lostBase ? "Closed" : "Rejected";
    const lead = lines(
      `It was closed without being merged on ${dated(at)}, so none of its work is in the code.`,
      place === 0 && `Start again from ${start}, not from ${echo(branch, 260)}, and open a new pull request.`,
      lostBase &&
        `Nobody rejected it: GitHub closed it when its base branch was deleted. Cherry-pick its own commits from ${echo(branch, 260)} if they still fit.`,
      place === 0 && hasTicks && "Steps that were ticked for it are not done.",
      !heard && `What was said on it was not read: ${queue.facts(pull)!.item.url}`,
      heard?.said.length === 0 && !lostBase && "No insider has said why.",
      heard && heard.withheld > 0 && `Left out: ${counted(heard.withheld, "comment")} by strangers or bots.`,
      summary && "Its agent described it so:",
    );
    const quote = ({ author, body, place: file }: Objections["said"][number]): Quoted => {
      const where = file ? ` at ${echo(file.line === null ? file.path : `${file.path}:${file.line}`, 300)}` : "";
      return {
        heading: `On the ${word.toLowerCase()} ${reference(queue, pull)}${where}, by ${echo(author!)}`,
        text: body,
      };
    };
    return [
      { heading: `${word}: pull request ${titled(queue, pull)}`, lead, text: summary?.text ?? null },
      ...(heard?.said.map(quote) ?? []),
    ];
  });
}

export function stackSections(queue: Queue, { id, facts }: Verdict): Quoted[] {
  const base = queue.base(id);
  if (base === null || queue.closers(id).some(({ counts }) => counts) || facts.merged) return [];
  const branch = echo(base, 260);
  const lead = lines(
    `Its blockers' work is in ${branch}, and not yet in the default branch. Start from that branch, and push nothing to it.`,
    `Open your pull request with ${branch} as its base, and say in it that it closes this task.`,
    queue.blockers(id).some(({ resolved }) => resolved) &&
      "If that branch lacks the work of a cleared blocker, merge the default branch into yours.",
  );
  return [{ heading: "Where to start", lead, text: null }];
}
