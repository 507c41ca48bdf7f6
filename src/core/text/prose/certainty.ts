import type { Clause } from "./clause.ts";
import { sentenceStart } from "../words/passage.ts";
import { phraseAt } from "../words/phrases.ts";
import type { Certainty, Scan } from "./scan.ts";
import { isOpening } from "./stance.ts";
import { ISSUE_NOUNS, MACHINERY, NOTICES, SYMPTOMS, WORK_NOUNS } from "../words/vocabulary.ts";
import { textAt } from "../words/word.ts";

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
      return /^(?:|the|further|all)$/.test(determiner) &&
        !/^(?:requests?|bugs?|items?)$|s$/.test(text.replace("progress", ""))
        ? "likely"
        : "unlikely";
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
