import type { Step } from "../../graph/facts.ts";
import type { Id } from "../../model/id.ts";
import { itemIssues } from "./checklist.ts";
import { termsOf } from "../markdown/characters.ts";
import { type EntryResult, newSection, readEntry, type Section } from "./entry.ts";
import type { Subject } from "../prose/findings.ts";
import { has } from "../languages/all.ts";
import { type Block, type Line, SUMMARY } from "../markdown/line.ts";
import { type BodyContext, type Passage, toPassage } from "../words/passage.ts";
import { isBlocking, isField, phraseNamed } from "../words/phrases.ts";
import { firstWord, leadStart } from "../words/run-start.ts";
import { OPENING_LINES } from "../prose/sequence.ts";
import { readTable } from "./table.ts";
import { isGroupOf, type Title, titleOf } from "./title.ts";
import { OTHER_CHECKLISTS } from "../words/vocabulary.ts";

/** Levels go on from the headings': a label's is this, and each depth of list adds one. A lower level encloses a higher. */
const LABEL = SUMMARY + 1;

/** "Task 3: …", "Wave 2", "T003 …". */
const PART_TITLE =
  /^\W*(?:(?:task|issue|story|epic|phase|wave|step|stage|slice|milestone|pr) \d|T\d{2}|[A-Z]{1,10}-\d)/i;

/** Titles of what a program does or should do, and of work for another day. */
const DIGRESSION =
  /^\W*(?:acceptance criteria|(?:expected|actual|current|observed) (?:behaviou?r|results?)|test (?:plan|cases|scenarios)|(?:steps |how )?to reproduce|what happened|out of scope|non-goals|future(?: \w+)?|follow-?ups?(?: work)?|later)\W*$/i;

/** Titles of a list of what was done. Each entry is about a change, and cites its issue. */
const CHANGELOG = /^\W*(?:change ?log|release notes?|what['’]?s (?:changed|new)|(?:breaking )?changes)\W*$/i;

/** A longer line is a label only if it ends in a colon. */
const LONGEST_LABEL = 32;

interface Scope {
  level: number;
  section: Section;
}

/** Walks a body's outline, and keeps track of the headings, labels and list items that each line is under. */
export class Sections {
  readonly #context: BodyContext;
  readonly #scopes: Scope[] = [{ level: -1, section: newSection(null, null) }];
  #started = false;
  #ordinal = 0;
  #hasListed = false;
  /** The items of checklists outside any section that stand for an issue. */
  readonly #checklist: { ids: Id[]; step: Step | null }[] = [];
  /** The headings and labels above the current line that mark it as an aside, a digression or a part of a plan. */
  #titles: { level: number; isAside: boolean; isPart: boolean; digresses: boolean; ordinal: number }[] = [];

  constructor(context: BodyContext) {
    this.#context = context;
  }

  read(block: Block): void {
    if (block.kind === "line") this.#readLine(block);
    else if (block.kind === "end") this.#leave(block.level === Infinity ? LABEL : block.level);
    else if (block.kind === "table") {
      this.#leave(LABEL + 1);
      readTable(this.#context, block, this.#section);
      this.#leave(LABEL);
    } else if (!this.#section.phrase) {
      const tasks = phraseNamed(this.#context.phrases, "tasks");
      this.#leave(0);
      this.#scopes.push({ level: 0, section: newSection(tasks, null) });
    }
    this.#started = true;
  }

  /** Two or more issues in a checklist are children. One alone is as likely a step that mentions an issue. */
  finish(): void {
    if (this.#checklist.length < 2) return;
    const { findings } = this.#context;
    for (const { ids } of this.#checklist) findings.relate(null, "children", ids);
    const links = new Set(this.#checklist.map(({ step }) => step));
    findings.reading.steps = findings.reading.steps.filter((step) => !links.has(step));
  }

  get #section(): Section {
    return this.#scopes.at(-1)!.section;
  }

  #leave(level: number): void {
    while (this.#scopes.at(-1)!.level >= level) this.#scopes.pop();
  }

  #readLine(line: Line): void {
    const level = line.heading || LABEL + line.depth;
    this.#leave(line.heading || line.opens === "item" ? level : level + 1);
    this.#noteTitle(line, level);
    const { phrase, subject } = this.#section;
    const quiet = !phrase && !subject && !this.#mayMatter(line);
    const listed = this.#checklist.length;
    // A paragraph after a list of criteria is the body's last word, and no criterion.
    const title = this.#titles.findLast(({ digresses }) => digresses);
    const isDigression = title !== undefined && (line.depth > 0 || this.#ordinal <= title.ordinal);
    // What the first step waits for, the whole task does, however far down the steps begin.
    const isFirstStep = line.opens === "item" && !this.#hasListed && !this.#titles.some(({ isAside }) => isAside);
    const ordinal = isFirstStep ? Math.min(this.#ordinal, OPENING_LINES) : this.#ordinal;
    this.#hasListed ||= line.opens === "item";
    const isLink = !quiet && this.#readPassage(toPassage(this.#context, line, ordinal, isDigression), level);
    if (line.heading === 0) this.#ordinal++;
    if (line.checked !== null && !isLink && !line.quote && line.text) {
      const step = { text: line.text.replace(/\s+/g, " "), done: line.checked };
      this.#context.findings.reading.steps.push(step);
      if (this.#checklist.length > listed) this.#checklist[listed]!.step = step;
    }
  }

  #noteTitle({ text, heading, bold, opens, depth }: Line, level: number): void {
    const start = text.slice(0, 200);
    const digresses = depth === 0 && DIGRESSION.test(start);
    const isLabel =
      heading > 0 ||
      digresses ||
      (depth === 0 && (text.endsWith(":") || (bold?.start === 0 && bold.end === text.length)));
    // A label reaches as far as its list or its paragraph does.
    const ends = isLabel || opens === "item" ? level : opens === "paragraph" && depth === 0 ? LABEL : Infinity;
    while (this.#titles.length > 0 && this.#titles.at(-1)!.level >= ends) this.#titles.pop();
    // A body's first heading may give the task's own id.
    const isPart =
      ((isLabel || opens === "item") && this.#started && PART_TITLE.test(start)) || (isLabel && CHANGELOG.test(start));
    const isAside = isLabel && (termsOf(start).some((term) => OTHER_CHECKLISTS.has(term)) || has(start, "remarks"));
    if (!isPart && !isAside && !digresses) return;
    const ordinal = this.#ordinal + (heading > 0 ? 0 : 1);
    this.#titles.push({ level, isAside, digresses, ordinal, isPart: isPart && (isLabel || !this.#section.phrase) });
  }

  #mayMatter({ text, spans, heading, checked, bold }: Line): boolean {
    const { part, phrases } = this.#context;
    const mayBeTitle =
      heading > 0 ||
      text.endsWith(":") ||
      bold?.end === text.length ||
      (text.length <= LONGEST_LABEL && checked === null);
    if (mayBeTitle || part === "comment" || spans.some((span) => span.kind === "link")) return true;
    return mayReferToIssue(text) || PART_TITLE.test(text.slice(0, LONGEST_LABEL)) || phrases.cue.test(text);
  }

  /** Returns whether the line is a link and nothing more, and so is no step. */
  #readPassage(passage: Passage, level: number): boolean {
    const { line, words } = passage;
    const title = titleOf(passage);
    // Under "Tasks", "On hold" heads those of the tasks that are.
    const groupsChildren = title !== "mixed" && title?.use === "state" && this.#section.phrase?.topic === "children";
    if (groupsChildren) return true;
    const isLabel = line.heading > 0 || looksLikeLabel(passage);
    const startsWithReference = leadStart(passage, firstWord(words)) >= 0;
    // A lone word under "Priority" or in a checklist is a value or a step, whatever else it could be.
    const isTitle = title !== null && (isLabel || (line.checked === null && !this.#awaitsField()));
    const startsWithName = startsWithReference || (line.opens === null && Boolean(words[0]?.planId));
    const startsAnew = isTitle || (isLabel && !startsWithReference && !this.#awaitsField());
    if (startsAnew || this.#outlivesLabel(line, level, startsWithName)) this.#leave(level);

    const outer = this.#section;
    if (isTitle) {
      this.#enter(level, title, outer.subject, line.heading > 0);
      return true;
    }
    const section = line.heading && !startsWithReference ? newSection(null, outer.subject) : outer;
    const { phrase, isPart } = section;
    section.isPart ||= this.#titles.some((above) => above.isPart);
    const entry = readEntry(passage, section);
    section.isPart = isPart;
    const isNumbered = words[1]?.form === "bare" && words[2]?.text === ":";
    const part = isNumbered ? words[1] : words.slice(0, 2).find(({ planId }) => planId)?.planId;
    if (part && !isBlocking(phrase?.topic) && (line.heading > 0 || line.checked !== null))
      passage.findings.definePart(part.text);
    if (!phrase && line.checked !== null && !entry.isLink) this.#noteItem(passage, entry);
    if (entry.introduces) {
      this.#enter(level, entry.introduces.phrase, entry.introduces.subject, false);
      this.#section.isPart = entry.introduces.isPart ?? false;
    } else this.#enterUntitled(passage, level, entry, isLabel);
    return entry.isLink;
  }

  #noteItem(passage: Passage, entry: EntryResult): void {
    if (passage.pullRequest || passage.part !== "body" || this.#titles.some(({ isAside }) => isAside)) return;
    const ids = itemIssues(passage, entry.lead);
    if (ids.length > 0) this.#checklist.push({ ids, step: null });
  }

  #awaitsField(): boolean {
    return isField(this.#section.phrase?.topic);
  }

  /** A label outside a list reaches as far as its list or its paragraph does. */
  #outlivesLabel(line: Line, level: number, startsWithReference: boolean): boolean {
    const scope = this.#scopes.at(-1)!;
    if (level !== LABEL || scope.level !== LABEL) return false;
    if (!scope.section.phrase) return line.opens === "paragraph" && (scope.section.lines > 0 || !startsWithReference);
    return scope.section.lines > 0 && !startsWithReference;
  }

  #enter(level: number, title: Title, subject: Subject, isFormField: boolean): void {
    const section = newSection(title === "mixed" ? null : title, subject);
    section.isFormField = isFormField;
    this.#scopes.push({ level, section });
  }

  /** A line that is no phrase can still head what follows: as a group in a section, or by naming another issue. */
  #enterUntitled(passage: Passage, level: number, entry: EntryResult, isLabel: boolean): void {
    const { line, words } = passage;
    const outer = this.#section;
    const named = namedBy(passage, entry);
    // A body's first heading may name the issue that it implements.
    if (named && (line.opens === "item" || (isLabel && (this.#started || !line.heading)))) {
      const section = newSection(line.opens === "item" ? outer.phrase : null, outer.owner, named);
      section.lines = 1;
      section.listed = line.opens === "item";
      this.#scopes.push({ level, section });
    } else if (isLabel && outer.phrase && !entry.lead) {
      const phrase = !entry.answered && isGroupOf(outer.phrase, words) ? outer.phrase : null;
      this.#scopes.push({ level, section: newSection(phrase, outer.owner, outer.subject) });
    }
  }
}

/** Whether the text may hold a reference, or a number that "after" and the like put in order: "after T002". */
export function mayReferToIssue(text: string): boolean {
  return (
    /[\d０-９]/.test(text) &&
    /[#＃][\d０-９]|gh-\d|\/(?:issues|pull)\/\d|(?:after|once|until|before) .{0,30}\d|\d\D{0,30} first|^\d+(?:, ?\d+)* *$/im.test(
      text,
    )
  );
}

/** A line in bold, or one that ends in a colon. */
function looksLikeLabel({ line, words }: Passage): boolean {
  const last = words.at(-1);
  if (!last) return false;
  if (last.text === ":") return true;
  return line.bold !== null && line.bold.start <= words[0]!.start && line.bold.end >= last.end && line.opens !== "item";
}

/** The issue that a line is an entry for: "#12 Schema" or "Schema (#12)". */
function namedBy({ words }: Passage, entry: EntryResult): Subject {
  if (entry.lead?.ids.length) return entry.lead.ids;
  const [bracket, reference] = [words.at(-3), words.at(-2)];
  return !entry.answered && bracket?.text === "(" && reference?.kind === "reference" ? [reference.text] : null;
}
