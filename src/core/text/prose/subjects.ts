// Works out which issue a clause is about.
import { isClosed } from "../closing.ts";
import type { Subject } from "./findings.ts";
import type { Passage } from "../words/passage.ts";
import { type Match, phraseAt } from "../words/phrases.ts";
import { LONGEST_GAP } from "../words/run-start.ts";
import type { ReferenceRun } from "../words/run.ts";
import type { Approach, Stance } from "./stance.ts";
import {
  AUXILIARIES,
  CLAUSE_OPENERS,
  DASHES,
  ISSUE_NOUNS,
  JOINERS,
  LEAD_INS,
  NOTICES,
  OTHERS,
} from "../words/vocabulary.ts";
import { textAt } from "../words/word.ts";

/** Some other issue, which the text does not number. */
const UNNAMED: Subject = [];

/** Follows who a line is talking about, from left to right. */
export class Subjects {
  readonly #passage: Passage;
  /** The subject of the whole line: that of its list item, table row or section. */
  #line: Subject;
  /** The subject of the sentence so far. One that was named in brackets counts only up to the word at `#until`. */
  #sentence: Subject = null;
  #until = Infinity;
  /** What "it" would mean. */
  #earlier: Subject = null;
  /** The latest run, and whether a phrase or a closing keyword took it as its object. */
  #last: { run: ReferenceRun; taken: boolean } | null = null;
  #previous: { subject: Subject; stance: Stance } | null = null;

  constructor(passage: Passage, subject: Subject) {
    this.#passage = passage;
    this.#line = subject;
  }

  get hasPhrase(): boolean {
    return this.#previous !== null;
  }

  get line(): Subject {
    return this.#line;
  }

  endSentence(): void {
    this.#earlier = this.#sentence;
    this.#sentence = this.#previous = null;
  }

  /** Notes references that no phrase has taken. */
  mention(run: ReferenceRun): void {
    const { words, line } = this.#passage;
    const taken = isClosed(words, run.start);
    this.#last = { run, taken };
    if (taken || run.ids.length === 0) return;

    let at = run.start - 1;
    while (at > run.start - 4 && (ISSUE_NOUNS.has(textAt(words, at)) || textAt(words, at) === "both")) at--;
    const before = words[at];
    if (before && before.close >= 0) {
      // "- Write the API (#12) — depends on #11" is an entry for #12.
      if (line.opens === "item" && before.close === run.end && !this.#previous) this.#line ??= run.ids;
      else if (!this.#sentence) [this.#sentence, this.#until] = [run.ids, at === 0 ? Infinity : before.close];
    } else if (before?.kind !== "word" || /^(?:because|since|but|while|whereas|that|so)$/.test(before.text)) {
      if (!this.#sentence || this.#until < run.start || words[run.next]?.kind === "word") this.#sentence = run.ids;
      this.#until = Infinity;
    }
  }

  /** Notes a phrase, and the references that it took. */
  take(subject: Subject, stance: Stance, match: Match, run: ReferenceRun | null): void {
    const { words, phrases } = this.#passage;
    this.#previous = { subject, stance };
    if (!run) return;
    this.#last = { run, taken: true };
    // What follows a dash is the reference's title, unless it is the next phrase of a list of links.
    const titled = DASHES.has(textAt(words, run.next)) || textAt(words, run.next) === ":";
    if (titled && (match.phrase.topic === "related" || !phraseAt(phrases, words, run.next + 1))) {
      [this.#sentence, this.#until] = [UNNAMED, Infinity];
    }
  }

  /** "Not blocked by #1 or dependent on #2" denies both. */
  stanceOf({ head, stance }: Approach, match: Match): Stance {
    const joiner = head === match.start - 1 ? textAt(this.#passage.words, head) : "";
    const carried = this.#previous?.stance;
    if (joiner === "or" && carried) return carried;
    return joiner === "and" && carried === "past" && /ed$|ing$/.test(textAt(this.#passage.words, match.start))
      ? carried
      : stance;
  }

  /** The references that stand straight before the phrase as its subject, if any do. */
  adjacent({ head }: Approach): ReferenceRun | null {
    const last = this.#last;
    return last && !last.taken && head >= last.run.end - 1 && head < last.run.next ? last.run : null;
  }

  /** The references that a pronoun at `at` stands for: "#12, which must land first". */
  antecedent(at: number): ReferenceRun | null {
    // In "#11 depends on #12, which must land first", it is #11 that waits.
    const run = this.#last?.taken && this.#previous?.subject ? null : this.#last?.run;
    const isPronoun = /^(?:which|that|those|they|them|both)$/.test(textAt(this.#passage.words, at));
    return run && isPronoun && at >= run.end && at < run.next + 2 * LONGEST_GAP ? run : null;
  }

  /** Whether the word at `at` comes straight after the references that a phrase took. */
  followsObject(at: number): boolean {
    const last = this.#last;
    return last !== null && last.taken && this.#previous !== null && at >= last.run.end && at <= last.run.next;
  }

  /** The subject that the line has, leaving `run` aside. */
  besides(run: ReferenceRun): Subject {
    return this.#line?.[0] === run.ids[0] ? null : this.#line;
  }

  subjectOf(approach: Approach, match: Match, labelled: boolean): Subject {
    const { words } = this.#passage;
    const { head } = approach;
    if (approach.own) return null;
    // "Scorecard #4 requires this" numbers something else.
    if (this.#isNumbering(this.adjacent(approach))) return UNNAMED;
    if (labelled && !this.adjacent(approach))
      return this.#line ?? (this.#sentence === UNNAMED ? null : this.#defaultSubject(match));

    const text = textAt(words, head);
    const last = this.#last;
    const touches = (index: number): boolean => last !== null && index >= last.run.end - 1 && index < last.run.next;
    if (last && /^(?:which|that|who)$/.test(text)) {
      const before = head - (/^[-—,(]$/.test(textAt(words, head - 1)) ? 2 : 1);
      if (touches(before) || (text === "that" && words[head - 1]?.kind !== "word")) return last.run.ids;
    }
    // Under "Out of scope", "Export, which needs #12" is other work.
    if (text === "which" && this.#passage.isDigression) return UNNAMED;
    if (last && touches(head)) {
      const startsAfresh = head === match.start - 1 && (last.taken || words[match.start]!.capital);
      if (!startsAfresh) return last.run.ids;
    }
    if (last && !last.taken && text === "(" && touches(head - 1)) return last.run.ids;
    if (this.#isAnother(head, match)) return UNNAMED;
    if (text === "it" || textAt(words, head + 1) === "it's") return this.#defaultSubject(match) ?? this.#earlier;
    if (this.#previous && /^(?:and|but|or|,)$/.test(text) && this.#sentence !== UNNAMED) return this.#previous.subject;
    return this.#defaultSubject(match);
  }

  #isNumbering(run: ReferenceRun | null): boolean {
    const { words } = this.#passage;
    const noun = run && words[run.start]!.form === "short" ? words[run.start - 1] : undefined;
    if (noun?.kind !== "word" || !noun.capital || !/^[a-z]+$/.test(noun.text) || run!.ids.length === 0) return false;
    const isSmall = run!.ids.every((id) => id.split("#")[1]!.length <= 2);
    return (
      isSmall &&
      ![ISSUE_NOUNS, LEAD_INS, AUXILIARIES, CLAUSE_OPENERS, JOINERS, NOTICES].some((set) => set.has(noun.text))
    );
  }

  #defaultSubject(match: Match): Subject {
    return (match.start < this.#until ? this.#sentence : null) ?? this.#line;
  }

  /** "That issue", "the other PR", "they". */
  #isAnother(head: number, match: Match): boolean {
    const { words } = this.#passage;
    const text = textAt(words, head);
    if (/^(?:they|those|latter|others)$/.test(text)) return true;
    if (text === "that" && textAt(words, head + 1) === "one" && head + 1 < match.start) return true;
    const before = textAt(words, head - 1);
    const points = OTHERS.has(before) || (before === "up" && textAt(words, head - 2) === "follow");
    return points && ISSUE_NOUNS.has(text);
  }
}
