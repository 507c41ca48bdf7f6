import type { Subject } from "./findings.ts";
import { approachIn } from "../languages/approach.ts";
import { sentenceStart } from "../words/passage.ts";
import { isBlocking, type Match, phraseAt } from "../words/phrases.ts";
import { isLeadIn, LONGEST_GAP, skipLeadIns } from "../words/run-start.ts";
import type { Certainty, Scan } from "./scan.ts";
import { type Approach, approachTo, isOpening, isQuestion, type Stance } from "./stance.ts";
import {
  AWAITED,
  BLOCK_KINDS,
  CAUSES,
  FINITE_VERBS,
  HEDGES,
  ISSUE_NOUNS,
  MACHINERY,
  NEGATIONS,
  NOTICES,
  PAUSES,
  SIDE_ISSUES,
  SYMPTOMS,
  WORK_NOUNS,
} from "../words/vocabulary.ts";
import { textAt, type Word } from "../words/word.ts";

const ADDS = /^(?:add|implement|introduce|build)s?$/;

/** A phrase as its sentence uses it. */
export interface Clause extends Match {
  approach: Approach;
  subject: Subject;
  stance: Stance;
  /** Whether it is set off as a label, by a colon or by bold type. */
  labelled: boolean;
}

/** Adds the subject and stance to a match. Null where its words have another sense in this sentence. */
export function toClause(scan: Scan, match: Match): Clause | null {
  const { passage, subjects } = scan;
  const { words, line } = passage;
  const { phrase, start, end } = match;
  if (phrase.topic === "status" || (phrase.topic === "stackedOn" && !passage.pullRequest)) return null;
  // "Epic 2" is a plan's id.
  const isNumbered = words[start + 1]?.kind === "word" && /^\d/.test(textAt(words, start + 1));
  if (phrase.use === "noun" && ISSUE_NOUNS.has(textAt(words, start)) && isNumbered) return null;
  const before = textAt(words, start - 1);
  if (words[start]!.after === "hyphen" && !/^(?:hard|non|soft)$/.test(before)) return null;
  if (words[end]?.after === "hyphen" || hasOtherSense(words, match)) return null;

  const afterNote = words[end] && words[end].close >= 0 ? words[end].close + 1 : end;
  const bold = line.bold?.end === words[end - 1]!.end;
  const labelled = textAt(words, afterNote) === ":" || (bold && isOpening(words, start));
  const approach = phrase.language ? approachIn(phrase.language, passage, match) : approachTo(words, start);
  if (phrase.topic === "stackedOn" && addsOnTop(words, match)) approach.own = true;
  const opening = isOpening(words, start) || (labelled && subjects.hasPhrase && words[start]!.capital);

  if (phrase.use === "item" && (start !== scan.first || scan.section?.topic !== phrase.topic)) return null;
  if ((phrase.use === "opener" || phrase.use === "state") && !hasNoOtherSubject(scan, match, approach)) return null;
  // In "blocked requests" and "pending invoices", the word is an adjective.
  if (phrase.weak && textAt(words, end - 1) === "pending" && !namesCause(words, end)) return null;
  if (phrase.use === "state" && words[end]?.kind === "word" && !CAUSES.has(textAt(words, end))) return null;
  if (phrase.use === "title" && !labelled) return null;
  if ((phrase.use === "noun" || phrase.use === "title") && !opening && !subjects.adjacent(approach)) {
    if (approach.stance === "stated" || !labelled) return null;
  }

  let stance = subjects.stanceOf(approach, match);
  const note = words.slice(end, Math.min(afterNote, end + 8));
  if (labelled && isBlocking(phrase.topic) && note.some(({ text }) => HEDGES.has(text) || NEGATIONS.has(text)))
    stance = "denied";
  if (stance === "stated" && !labelled && isQuestion(words, end)) stance = "supposed";
  // Where a task came from is always in the past, and a doubt matters only where it would hold work up.
  if (stance === "past" && phrase.topic === "discoveredFrom") stance = "stated";
  if (stance === "hedged" && !isBlocking(phrase.topic) && phrase.topic !== "stackedOn") stance = "stated";
  return { phrase, start, end, approach, stance, labelled, subject: subjects.subjectOf(approach, match, labelled) };
}

function hasNoOtherSubject({ passage, subjects }: Scan, { phrase, end }: Match, approach: Approach): boolean {
  const { words, ordinal } = passage;
  const { head, own } = approach;
  if (own || words[head]?.kind !== "word" || words[head + 1]!.after === "symbol" || subjects.adjacent(approach))
    return true;
  const text = textAt(words, head);
  // "Groundwork required for #9", "this helper is needed for #9".
  const determiner = textAt(words, head - 1);
  if (phrase.topic === "blocks" && textAt(words, end - 1) !== "to") {
    if (determiner === "this" || text === "it" || (WORK_NOUNS.has(text) && determiner !== "the")) return true;
    // What a body's first line calls for is the task: "A token helper is required for #9."
    const isPlain = words[end]?.kind === "reference" && words[end + 1]?.kind !== "word";
    if (ordinal === 0 && isPlain && /^(?:is|are)$/.test(textAt(words, head + 1))) return true;
  }
  if (phrase.tail.length > 0 || phrase.topic === "blocks") return /^(?:so|please|let's)$/.test(text);
  return /^(?:status|it|and|but|so|branch|pr|work|implementation|patch|changes|draft)$/.test(text);
}

/** Whether it is the pull request that puts something on top of another: "This PR sketches retries on top of #9". */
function addsOnTop(words: Word[], { start, end }: Match): boolean {
  if (textAt(words, end - 2) !== "top") return false;
  const before = words.slice(sentenceStart(words, start), start).map(({ text }) => text);
  if (before.some((text) => NEGATIONS.has(text) || HEDGES.has(text) || SIDE_ISSUES.has(text))) return false;
  return (
    (/^an?$/.test(before[0] ?? "") && before.length <= 4 && WORK_NOUNS.has(before.at(-1)!)) ||
    before.slice(-LONGEST_GAP - 1).some((text) => ADDS.test(text)) ||
    (/^this (?:pr |change |patch |branch )?[a-z]+s /.test(before.join(" ")) &&
      !before.some((text) => FINITE_VERBS.has(text) && text !== "is"))
  );
}

function namesCause(words: Word[], from: number): boolean {
  const at = skipLeadIns(words, textAt(words, from) === ":" ? from + 1 : from);
  const cause = words.slice(from, from + 3);
  if (words[at]?.kind === "reference" || words[at]?.planId) return true;
  return (
    cause.some(({ text }) => AWAITED.has(text)) &&
    !words.slice(from, from + 5).some(({ text }) => FINITE_VERBS.has(text) || text === "are")
  );
}

/** "Code blocks", "first fix attempt", "noticed while waiting for", "as required by", "reverts part of", "was added as part of". */
function hasOtherSense(words: Word[], { phrase, start, end }: Match): boolean {
  const [before, text] = [textAt(words, start - 1), textAt(words, start)];
  if (text.startsWith("block") && phrase.weak) return BLOCK_KINDS.has(before);
  if (text === "first" && phrase.weak) return words[end]?.kind === "word" && !isLeadIn(words[end]);
  if (text === "waiting" && before === "while") return !PAUSES.has(textAt(words, start - 2));
  if (text === "required") return before === "as";
  if (text !== "part") return false;
  if (before === "as") return /ed$|^(?:done|built|made|found|out|in)$/.test(textAt(words, start - 2));
  return /^(?:reverts?|undoes|which|what|that|this|the|any)$/.test(before);
}

/**
 * How clearly a clause is about the task of its line. References straight after a phrase count whatever the subject is,
 * but "requests are blocked by the proxy from #26" must give neither a link nor a name.
 */
export function certaintyOf(scan: Scan, clause: Clause): Certainty {
  const certainty = certaintyInSentence(scan, clause);
  // Under "Acceptance criteria", the subject that "Blocked by the rate limiter" leaves out is as likely a user.
  const isImplied = !clause.approach.own && !clause.labelled && clause.phrase.use !== "state";
  return certainty === "sure" && isImplied && scan.passage.isDigression ? "likely" : certainty;
}

function certaintyInSentence(scan: Scan, { approach, start, labelled, phrase }: Clause): Certainty {
  const { words, line, part } = scan.passage;
  const { head, own } = approach;
  const from = Math.max(scan.first, sentenceStart(words, start));
  const text = textAt(words, head);
  // In "blocked by #12, waiting for review" it is #12 that waits.
  if (scan.subjects.followsObject(head) && phrase.holds && !labelled && (phrase.use === "state" || text !== "and"))
    return "unlikely";
  if (own) return /^(?:while|as|because)$/.test(textAt(words, head - 1)) && text !== "this" ? "unlikely" : "sure";
  // "T003 Add the screen (depends on T002)" is a line of a plan. In a title, the id is the task's own.
  if (part !== "title" && words.slice(from, start).some(({ planId }) => planId) && !scan.previous) return "unlikely";

  // "Upstream dependency:" is one label. A "release blocker" blocks something else.
  const isQualified = labelled && phrase.use === "noun" && text !== "release" && isOpening(words, start);
  if (words[head]?.kind === "word" && head >= from && words[head + 1]!.after !== "symbol" && !isQualified) {
    if (/^(?:and|but|so)$/.test(text)) return scan.previous ?? (textAt(words, from) === "this" ? "likely" : "unlikely");
    if (text === "draft" || (textAt(words, head - 1) === "these" && text === "changes")) return "likely";
    if (text === "status" || (labelled && NOTICES.has(text))) return "sure";
    const determiner = head === from ? "" : textAt(words, head - 1);
    if (WORK_NOUNS.has(text) || ISSUE_NOUNS.has(text)) {
      if (determiner === "this") return "sure";
      const isOtherThing = /^(?:requests?|bugs?|items?)$|s$/.test(text.replace("progress", ""));
      return /^(?:|the|further|all)$/.test(determiner) && !isOtherThing ? "likely" : "unlikely";
    }
    // "This endpoint depends on…" is about the task's product, and "this crash depends on…" about its cause.
    if (determiner === "this") return SYMPTOMS.has(text) || MACHINERY.has(text) ? "unlikely" : "likely";
    return text === "it" && head === from ? "likely" : "unlikely";
  }
  if (head >= from && words[head]!.kind !== "mark" && words[head]!.kind !== "word") {
    return words[head]!.kind === "code" ? "unlikely" : words[head]!.kind === "struck" ? "sure" : "likely";
  }

  const isItem = line.depth > 0 && scan.section?.topic !== "status" && scan.section?.topic !== "blockedBy";
  const before = words.slice(from, head + 1).filter(({ kind }) => kind !== "mark");
  // "Blocked" alone in a list may be one of a program's states, or of a form's choices.
  if (before.length === 0 && textAt(words, from - 1) === ";") return "likely";
  if (before.length === 0) return phrase.use === "state" && (isItem || line.checked !== null) ? "likely" : "sure";
  const label = phraseAt(scan.passage.phrases, words, from);
  if (label?.phrase.topic === "status" && label.end === head) return "sure";
  if (before.every((word) => NOTICES.has(word.text)) || (labelled && !isItem)) return "sure";
  if (part === "title") return /^[([]$/.test(text) ? "sure" : "likely";
  if (scan.previous) return scan.previous;
  return !isItem || scan.subject !== null || labelled || NOTICES.has(textAt(words, from)) ? "likely" : "unlikely";
}
