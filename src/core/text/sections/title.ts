// Tells what a heading, a label or a table key stands for.
import type { Passage } from "../words/passage.ts";
import { isBlocking, type Phrase, phraseAt } from "../words/phrases.ts";
import { saysNone } from "../prose/value.ts";
import {
  ASIDES,
  COMPANIONS,
  HEDGES,
  ISSUE_NOUNS,
  JOINERS,
  LEAD_INS,
  NEGATIONS,
  PAST,
  QUALIFIERS,
} from "../words/vocabulary.ts";
import type { Word } from "../words/word.ts";
import { firstWord } from "../words/run-start.ts";

const LONGEST_TITLE = 24;

/** `mixed` is a title that names two types of link, as "Blocked by / Blocks" does. */
export type Title = Phrase | "mixed" | null;

/** The phrase that makes up the whole line, but for words that change nothing: "🔗 Hard dependencies (issues):". */
export function titleOf({ words, phrases, line, pullRequest }: Passage, isKey = false): Title {
  // "/unblock" is a command.
  if (words.length > LONGEST_TITLE || line.text.startsWith("/")) return null;
  let found: Phrase | null = null;
  let joined = false;
  let holds = true;
  for (let at = firstWord(words); at < words.length;) {
    const word = words[at]!;
    const match = phraseAt(phrases, words, at);
    // In "Blocked by tasks", the second phrase is only a noun.
    const isNoun = ISSUE_NOUNS.has(word.text) && match?.end === at + 1 && found !== null;
    // As a heading, "Must be done first" is about the list below it.
    const lacksSubject = match?.phrase.follows && (line.heading === 0 || at > 0 || words.at(-1)!.text !== "first");
    if (match && !isNoun && match.phrase.use !== "item" && !lacksSubject && match.phrase.tail.length === 0) {
      const { phrase } = match;
      if (phrase.topic === "stackedOn" && !pullRequest) return null;
      if (found?.topic === "status" && phrase.language && !line.text.endsWith(":")) return null;
      // "Blocked" alone on a line is a statement.
      const isLabel = isKey || line.heading > 0 || line.text.endsWith(":");
      if (phrase.use === "state" && (phrase.holds !== "plainly" || !isLabel)) return null;
      holds &&= phrase.holds !== undefined;
      if (found && found.topic !== phrase.topic && (joined || isBlocking(found.topic))) {
        return isBlocking(found.topic) || isBlocking(phrase.topic) ? "mixed" : found;
      }
      if (!found || found.weak || found.topic !== phrase.topic) found = phrase;
      at = match.end;
    } else if (word.close >= 0 && found) {
      const note = words.slice(at + 1, word.close);
      if (note.some((inside) => inside.kind === "reference" || inside.planId)) return null;
      if (isBlocking(found.topic) && contradicts({ words, phrases }, at, found)) return "mixed";
      at = word.close + 1;
    } else if (word.kind === "mark") {
      if (word.text === "." || (found && word.text !== "/" && word.text !== "&" && saysNone(words, at))) return null;
      joined ||= /^[/&,+]$/.test(word.text);
      at++;
    } else if (word.kind === "word" && isFiller(word.text, found !== null)) {
      // The L of "Size: L" is a value, though it is also a French article.
      if (found?.topic === "size" && word.text === "l") return null;
      joined ||= JOINERS.has(word.text);
      holds &&= !COMPANIONS.has(word.text);
      at++;
    } else return null;
  }
  // Under "Risks and blockers" or "Blockers / Dependencies", not every item says that the task waits.
  if (!found?.holds || holds) return found;
  const { holds: _, ...loose } = found;
  return loose;
}

function isFiller(text: string, afterPhrase: boolean): boolean {
  if (QUALIFIERS.has(text) || COMPANIONS.has(text) || JOINERS.has(text)) return true;
  return afterPhrase && (ISSUE_NOUNS.has(text) || LEAD_INS.has(text) || /^(?:numbers?|links?|list|date)$/.test(text));
}

/** "Dependencies (soft)", "Dependencies (blocks)". A form's "(optional)" only means that it may be left empty. */
function contradicts({ words, phrases }: Pick<Passage, "words" | "phrases">, bracket: number, phrase: Phrase): boolean {
  const first = words[bracket + 1]!.text;
  if (first !== "optional" && (HEDGES.has(first) || NEGATIONS.has(first) || PAST.has(first))) return true;
  const inner = phraseAt(phrases, words, bracket + 1);
  if (!inner || inner.end !== words[bracket]!.close || first === "blocking") return false;
  return inner.phrase.topic !== phrase.topic;
}

/** Whether a title that is no phrase heads a group within the section of `phrase`, as "Phase 1" does under "Tasks". */
export function isGroupOf(phrase: Phrase, words: Word[]): boolean {
  if (words.some(({ text }) => ASIDES.has(text))) return false;
  if (phrase.topic === "children" || phrase.topic === "related") return true;
  return isBlocking(phrase.topic) && words.some(({ text }) => text !== "the" && QUALIFIERS.has(text));
}
