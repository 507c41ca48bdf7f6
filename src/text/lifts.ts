// What a comment takes back: "No longer blocked by #1", "Unblocked", "/unblock #1".
import { hasOnly } from "./languages/all.ts";
import { type Passage, sentenceEnd, written } from "./passage.ts";
import { skipLeadIns } from "./run-start.ts";
import { readRun } from "./run.ts";
import { textAt } from "./words.ts";

const UNBLOCKED =
  /^(?:(?:update|status|edit) : )?(?:(?:this|it|it's|issue|task|pr|one|is|has|been|now|finally) )*(?:unblocked|no longer (?:blocked|on hold|waiting)|(?:not|isn't) (?:blocked|on hold) (?:anymore|any more|any longer)|off hold)(?: now| again)?(?:$| [-—,:(]| (?:since|as|because|now that|thanks)\b)|^(?:this is )?(?:now )?unblocked by\b/;

/** Reads a line that says that the task is free, or is the command for it. A denied phrase is read with its clause. */
export function readLift(passage: Passage): void {
  const { words, findings } = passage;
  if (textAt(words, 0) === "/" && textAt(words, 1) === "unblock") {
    const start = skipLeadIns(words, 2);
    if (words.length === 2) findings.lift("all");
    for (let at = start; at < words.length; at++) {
      if (words[at]!.kind !== "reference") continue;
      const run = readRun(passage, at, null);
      findings.lift(run.ids);
      at = run.end;
    }
    return;
  }
  const end = sentenceEnd(words, 0);
  const sentence = words.slice(0, end).map(({ text }) => text);
  if (
    end === 0 ||
    textAt(words, end) === "?" ||
    sentence.some((text) => /^(?:once|when|if|after|until|but)$/.test(text))
  )
    return;
  if (
    UNBLOCKED.test(sentence.join(" ")) ||
    (words[0]!.kind === "word" && hasOnly(written(passage, 0, end), "unblocked"))
  )
    findings.lift("all");
}
