// Decides how far a clause reaches for its objects, and records what it says of them.
import type { Clause } from "./clause.ts";
import { liftObjects } from "./comment-lines.ts";
import { idsOf, isEmpty, type Objects, readObjects } from "./objects.ts";
import { type Passage, sentenceEnd } from "../words/passage.ts";
import { isBlocking, tailStart } from "../words/phrases.ts";
import { isLeadIn, isMember, skipLeadIns } from "../words/run-start.ts";
import { readRun, type ReferenceRun } from "../words/run.ts";
import { type Certainty, opensLine, type Scan, type Statement } from "./scan.ts";
import { record } from "./names.ts";
import { bareNumbers, valueStart } from "./value.ts";
import { COMPLETIONS, MACHINERY, REPORTS, WORK_NOUNS } from "../words/vocabulary.ts";
import { textAt } from "../words/word.ts";

const CODE = /^(?:in|from|for|my|branch|code|changes|commits?|done|made|started|introduced|first|last|latest)$/;

export function readClauseObjects(
  scan: Scan,
  clause: Clause,
  direct: ReferenceRun | null,
  certainty: Certainty,
): Objects {
  const { passage, outcome } = scan;
  const { words, findings } = passage;
  const { phrase, start, end, approach, subject, stance, labelled } = clause;
  const to = phrase.tail.length > 0 ? tailStart(words, phrase, end) : valueEnd(passage, clause);
  const counts = stance === "stated" && (scan.none !== phrase.topic || (labelled && start > scan.first));
  const numbers =
    !direct && labelled && isBlocking(phrase.topic) && !phrase.dates ? bareNumbers(passage, end + 1) : null;
  // "…#12, so merge that first".
  const meant =
    phrase.tail.length > 0 && to <= end + 2 && textAt(words, end) !== "it" ? scan.subjects.antecedent(end) : null;
  const first = direct ?? numbers ?? (meant && { ...meant, end: to, next: to });
  let objects: Objects = { runs: first ? [first] : [], planIds: [], entries: [], next: first?.next ?? end };
  const lifts = passage.part === "comment" && stance === "denied" && phrase.topic === "blockedBy";

  if ((counts || lifts) && looksFurther(scan, clause, first, certainty)) {
    const wary =
      (phrase.weak === true && !phrase.holds && !labelled && scan.section?.topic !== phrase.topic) ||
      phrase.topic === "parent";
    const found = readObjects(passage, {
      phrase,
      from: end,
      direct: first,
      wary,
      titled: labelled && phrase.holds !== undefined && textAt(words, to - 3) === "(" && isMember(words[to - 2]),
      ...(phrase.tail.length > 0 && { to }),
    });
    // Reading goes on after what was found even if it is no object, so that no part of a line is searched twice.
    objects = first || isObject(scan, clause, found, wary) ? found : { ...objects, next: found.next };
  }
  if (lifts) liftObjects(passage, objects, end, to);

  const statement: Statement = {
    phrase,
    subject,
    certainty: scan.isPart ? "unlikely" : certainty,
    start,
    from: end,
    to,
    isDirect: first !== null && !meant,
    isValue: labelled && (phrase.use !== "state" || certainty === "sure"),
  };
  // "Based on #12's suggestion".
  const isPossessive =
    phrase.topic === "stackedOn" &&
    first !== null &&
    textAt(words, first.end) === "'" &&
    !/^(?:branch|changes|commits?)$/.test(textAt(words, first.end + 2));
  if (counts && !isPossessive) {
    const related = record(passage, statement, objects) && !isEmpty(objects);
    outcome.isLink ||= related && opensLine(scan, approach) && idsOf(objects).length > 0;
    if (related && !findings.isOwn(subject)) outcome.leadIsSubject = true;
  } else if (direct && stance !== "hedged" && stance !== "supposed" && phrase.topic === "blockedBy") {
    return readReplacement(passage, statement, direct) ?? objects;
  }
  return objects;
}

/** Where the words end that may name a blocker. In a title, what follows "[Blocked]" or "Blocked:" is the task's name. */
function valueEnd({ words, part }: Passage, { phrase, start, end }: Clause): number {
  if (part === "title" && phrase.use === "state" && words[end]?.kind === "mark" && start <= 1) return end;
  const stop = sentenceEnd(words, end);
  for (let at = start - 1; at >= 0 && at > start - 4; at--)
    if (words[at]!.close >= end) return Math.min(stop, words[at]!.close);
  return stop;
}

/** Whether references further on in the clause may be objects too. */
function looksFurther(
  { passage, isPart }: Scan,
  clause: Clause,
  direct: ReferenceRun | null,
  certainty: Certainty,
): boolean {
  const { phrase, end, labelled, start, approach } = clause;
  const { words, part } = passage;
  if (direct) return isBlocking(phrase.topic);
  if (phrase.topic === "stackedOn" ? phrase.weak : !isBlocking(phrase.topic) && phrase.topic !== "parent") return false;
  if (isPart && !approach.own) return false;
  // Whatever its subject, a clause that speaks of merging is about the order of work.
  const rest = words.slice(end, sentenceEnd(words, end));
  const ordersWork = rest.some(
    ({ text }, at) =>
      text === "lands" || (/^(?:merged|landed)$/.test(text) && /^(?:be|being|is)$/.test(textAt(rest, at - 1))),
  );
  if (certainty === "unlikely" && !ordersWork) return false;
  if (part === "title" && phrase.use !== "verb" && start <= 1)
    return Boolean(words[valueStart(words, end)]?.planId) && phrase.use === "noun" && !phrase.holds;
  return labelled || phrase.use !== "noun";
}

/** Whether what was found further on is what the phrase is about. */
function isObject({ passage: { words } }: Scan, clause: Clause, found: Objects, wary: boolean): boolean {
  const { phrase, start, end, approach, labelled } = clause;
  const firstAt = Math.min(found.runs[0]?.start ?? Infinity, found.planIds[0] ?? Infinity);
  if (firstAt === Infinity || labelled) return true;
  const leadUp = words.slice(end, firstAt);
  // A pull request is built on another's code, and not on "the results in #12".
  if (phrase.topic === "stackedOn") {
    const isCode = leadUp.every(
      (word) => word.kind === "mark" || isLeadIn(word) || WORK_NOUNS.has(word.text) || CODE.test(word.text),
    );
    if (leadUp.some(({ text }) => REPORTS.has(text))) return false;
    return isCode || leadUp.at(-1)?.text === "(" || /^(?:pr|branch)$/.test(leadUp.at(-1)?.text ?? "");
  }
  // A program "blocks the thread" and is "waiting for the server". "The settings page (#12)" is a title.
  const isProgram =
    phrase.topic === "blocks"
      ? textAt(words, start).startsWith("block") && phrase.weak
      : phrase.holds === "loosely" && !approach.own;
  const isTitle =
    phrase.topic === "blocks" && /^(?:page|screen|settings) \($/.test(`${leadUp.at(-2)?.text} ${leadUp.at(-1)?.text}`);
  if (isProgram && !isTitle && leadUp.some(({ text }) => MACHINERY.has(text))) return false;
  const rest = words.slice(found.next, sentenceEnd(words, found.next));
  // "Part of the code from #12 was reverted".
  if (phrase.topic === "parent") return rest[0]?.kind !== "word";
  if (!wary || phrase.language || skipLeadIns(words, end) === firstAt) return true;
  // "We need a better message (#41)" describes the work, unless it says that something comes first.
  const isOrdered = [...leadUp, ...rest].some(
    ({ text }) => /^(?:first|before)$/.test(text) || (COMPLETIONS.has(text) && text !== "in"),
  );
  return (
    isOrdered ||
    !(/^(?:we|i)$/.test(textAt(words, approach.head)) || /^(?:an?|more|some|better)$/.test(textAt(words, end)))
  );
}

/** What takes the place of a run that was denied: "not blocked by #1 but by #2". */
function readReplacement(passage: Passage, statement: Statement, denied: ReferenceRun): Objects | null {
  const { words } = passage;
  const { phrase } = statement;
  let turn = denied.start;
  while (turn < denied.next + 2 && !/^(?:but|only|just|now)$/.test(textAt(words, turn))) {
    turn = Math.max(turn, words[turn]?.close ?? 0) + 1;
  }
  const start = skipLeadIns(words, /^(?:by|on)$/.test(textAt(words, turn + 1)) ? turn + 2 : turn + 1);
  if (turn >= denied.next + 2 || words[start]?.kind !== "reference" || words[start + 1]?.kind === "word") return null;
  const run = readRun(passage, start, phrase);
  const objects: Objects = { runs: [run], planIds: [], entries: [], next: run.next };
  record(passage, statement, objects);
  return objects;
}
