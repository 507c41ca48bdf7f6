import type { LinkType } from "../../settings/settings.ts";

export type Field = "priority" | "size" | "deferredUntil" | "status";

export type Topic = LinkType | Field | "stackedOn";

export interface PhraseRule {
  /** `(a|b c)` is a choice, and `(…)?` may be left out. `#N` marks the references when words follow them. */
  pattern: string;
  /**
   * Where it counts. A `verb` counts anywhere in a sentence. An `opener` starts a clause or follows "this is". A `noun`
   * labels a value. A `title` is a noun that needs its colon. An `item` starts an item in a section of its own type.
   * A `state` is an opener that needs no object: "Status: Blocked".
   */
  use: "verb" | "opener" | "noun" | "title" | "item" | "state";
  /** It has everyday senses too ("requires Node 22"), so a doubtful reference after it is no link. */
  weak?: true;
  /** It can block the task with no issue named. With `loosely`, it is as often said of a program: "waiting for input". */
  holds?: "plainly" | "loosely";
  /** What follows is a clause about the references ("until #1 is merged") or leads up to them ("while fixing #1"). */
  takes?: "clause" | "activity";
  /** It says when to act, so a "then" after it starts the next step: "merge after #1, then #2". */
  schedules?: true;
  /** Its value may be a date. So a year is no issue, and "none" says nothing about the other blockers. */
  dates?: true;
}

/** Of two phrases that match the same words, the earlier one wins. */
export type PhraseTable = Partial<Record<Topic, PhraseRule[]>>;

function ruleFor(
  use: PhraseRule["use"],
): (pattern: string, traits?: Omit<PhraseRule, "use" | "pattern">) => PhraseRule {
  return (pattern, traits) => ({ use, pattern, ...traits });
}

export const verb = ruleFor("verb");
export const opener = ruleFor("opener");
export const noun = ruleFor("noun");
export const title = ruleFor("title");
export const state = ruleFor("state");
const item = ruleFor("item");

const MUST = "(must|should|needs to|need to|has to|have to|will need to|will have to|would need to|would have to)";
const LAND =
  "(be)? (land|merge|ship|go in|merged|landed|done|completed|complete|finished|closed|fixed|resolved|implemented|released|in|in place|happen|come|go|exist|reviewed|addressed)";
const DO_NOT = "(do not|don't|dont|cannot|can not|can't|cant|must not|mustn't|should not|shouldn't|not to)";
const START =
  "(start|begin|do|continue|move forward|go ahead|implement|finish|merge|land|proceed|ship|work on|pick up|started|merged|landed|done|completed|finished|worked on)";
const THIS = "(this|it|work|this pr|this issue|this one|this task|work on this|on this)?";
const FINISH = "(merge|land|finish|complete|resolve|fix|close|implement|ship|tackle|address)";
const ITEMS = "(issue|issues|pr|prs|pull request|pull requests|task|tasks|ticket|tickets|work|items)";

export const ENGLISH_PHRASES: PhraseTable = {
  blockedBy: [
    verb("(blocked by|blocked on|blockedby)", { holds: "plainly" }),
    opener("(blocked|on hold) (due to|because of|pending|behind|awaiting)", { holds: "plainly" }),
    state("(blocked|on hold|put on hold|put this on hold|putting this on hold)", { holds: "plainly" }),
    state("(paused|parked|postponed|stalled|waiting|hold off|holding off)", { holds: "loosely" }),
    state(`(do not|don't) (start|begin|implement|work on|pick) ${THIS} (up)? yet`, { holds: "plainly" }),
    opener("(gated|queued|held up|held back) (on|by|behind)", { holds: "loosely" }),
    opener("(pending|pending on|pending upon|awaiting|stuck on|stuck behind|stalled on)", {
      holds: "loosely",
      weak: true,
    }),
    opener("(contingent|conditional|predicated|relies|reliant|hinges) (on|upon)", { weak: true }),
    opener(`subject to #N (being)? ${LAND}`),
    opener("(will|to) be unblocked by"),
    verb("(depends|depend|dependent|dependant|dependency) (directly|only|also|heavily|strictly)? (on|upon)"),
    verb("(waits|wait) (on|for)"),
    verb("waiting (on|for)", { holds: "loosely" }),
    verb("stacked (on|upon|on top of)"),
    verb("(requires|requires that|require|needs|need|presupposes)", { weak: true }),
    opener(`assumes (that)? #N (is|are|has|have) (been)? ${LAND}`),
    verb(`(merge|land|be merged|be landed) ${THIS} (only)? after`, { schedules: true }),
    opener(`(start|be started|be done) ${THIS} (only)? (after|following)`, { weak: true, schedules: true }),
    verb("blocked (until|till)", { takes: "clause", dates: true, holds: "plainly" }),
    opener("on hold (until|till)", { takes: "clause", dates: true, holds: "plainly" }),
    opener("(paused|parked|postponed|shelved|waiting|hold off|holding off) (until|till)", {
      takes: "clause",
      dates: true,
      holds: "loosely",
    }),
    verb(`${DO_NOT} (be)? ${START} (or start|or merge|or merged)? ${THIS} (until|till|before|until after)`, {
      takes: "clause",
      dates: true,
      holds: "loosely",
    }),
    verb(`#N ${MUST} ${LAND} (first|beforehand|for this|for this to work)`),
    opener("nothing (to do|to be done|can be done|can happen) (here)? (until|till)", {
      takes: "clause",
      holds: "loosely",
    }),
    verb("#N (needs|need) (fixing|merging|doing|finishing|resolving) first"),
    opener(`for this (to work|to land)? (,)? #N ${MUST} ${LAND}`),
    opener(`first (,)? #N ${MUST} ${LAND}`),
    verb("#N (goes|comes|lands|is needed|is required|are needed|are required) first"),
    verb("#N (is|are) (a|the)? (hard)? (prerequisite|prerequisites|blocker|blockers|dependency|dependencies)"),
    verb("#N first"),
    opener("first #N (,)? (and)? then this"),
    opener(`${FINISH} #N first`, { weak: true }),
    opener("(review|do) #N first", { weak: true }),
    opener(`first (,)? (we)? ${MUST}? ${FINISH}`, { weak: true }),
    verb(`get #N ${LAND} first`, { weak: true }),
    title("(do|merge|finish|complete) first", { weak: true }),
    opener("the (only|main|last|remaining)? (blocker|blockers|prerequisite|prerequisites) (for this|here) (is|are)"),
    noun("(blocker|blockers)", { holds: "plainly" }),
    noun("(dependson|predecessor|predecessors)"),
    noun("(dependencies|dependency|dependancies|dependancy|deps|depends)", { weak: true }),
    noun("(prerequisite|prerequisites|prereq|prereqs|prerequsite|prerequsites|prerequiste|prerequistes|prerequisit)", {
      weak: true,
    }),
    noun("(precondition|preconditions)", { weak: true }),
    noun("pre (requisite|requisites|req|reqs|condition|conditions)", { weak: true }),
    title("blocking (issues|prs|dependencies|dependency)"),
    title("(start|entry) (condition|conditions|criteria)", { weak: true }),
    title("(things|steps|todo|needed|required) (to get this merged|before merging|before starting)", { weak: true }),
    item("after", { weak: true, takes: "clause" }),
  ],
  blocks: [
    verb("(blocks|block|blocking|unblocks|unblock|unblocking)", { weak: true }),
    verb(
      "(blocker|blockers|prerequisite|prerequisites|pre requisite|prereq|precondition|dependency|hard requirement) (for|of|to)",
    ),
    title("(dependents|successor|successors)", { weak: true }),
    opener("(gates|holds up|holding up)", { weak: true }),
    verb(`${MUST} precede`),
    verb("(required by|depended on by|depended upon by)"),
    opener("(required for|required to|needed by|needed for|necessary for)"),
    opener("(required|needed|necessary) (groundwork|preparation|prep) for"),
    opener("(we|i) need this for"),
    opener("(do|merge|land|finish) this first (,)? (and)? then"),
    verb(`${MUST} ${LAND} before`, { takes: "clause" }),
  ],
  stackedOn: [
    opener(
      "(based|stacks|builds|build|built|building|rebased) (this|it|directly)? (on|upon|onto|off|off of|on top of|atop)",
    ),
    opener("(sits|stacks|goes|applies|layered|developed|made|opened)? (on top of|atop)"),
    opener("(branched|branches|forked|cut) (this|it)? (from|off|off of|off from)"),
    opener("(targets|targeting|opened against) (the)? branch (of|from)"),
    opener("(includes|contains) (the)? (commits|commit|changes) (from|of)"),
    opener("first (2|3|4|5|two|three|four|five|few)? (commit|commits) (is|are|come|comes|belong|belongs) (from|to)"),
    opener("(includes|contains)", { weak: true }),
    opener("(the|its)? base (branch|pr)? is"),
    title("(base|base pr|parent pr|previous pr)"),
  ],
  parent: [
    verb("part (1|2|3|4|5|6|7|8|9|one|two|three)? of"),
    verb("(child|child issue|child task|sub issue|subissue|sub task|subtask) of"),
    noun("parent (issue|epic|task|ticket|story|feature|prd|spec)?"),
    noun("(epic|tracking issue)"),
  ],
  children: [
    noun("(children|child issues|child tasks|sub issues|subissues|sub tasks|subtasks)"),
    title("(tasks|task list|tasklist|sub issue|child issue)", { weak: true }),
    verb("parent (issue|epic)? of"),
  ],
  related: [
    verb(`(related|relates) (to|with)? ${ITEMS}?`),
    verb("related (,|but|, but|-|—|/)? (not|non) (blocking|a blocker|blockers)"),
    verb("see also"),
  ],
  duplicateOf: [verb("(duplicate|dup|dupe) of")],
  discoveredFrom: [
    verb("(discovered|found) (while|whilst|during|when)", { takes: "activity" }),
    verb("discovered (from|in)", { takes: "activity" }),
    verb(`(follow up|followup) ${ITEMS}? (to|of|from|on|for)`),
    verb("split (from|out of|out from|off from|off of|off)"),
  ],
  priority: [title("(priority|prio) (level)?")],
  size: [title("(estimated|t shirt)? (size|effort|complexity) (estimate)?"), title("estimate")],
  status: [title("(current)? (status|state)")],
  deferredUntil: [noun("(deferred|defer) (until|till)")],
};

/** A language other than English. Each list is separated by `|`, and an entry that ends in `*` is the start of a word. */
export interface Language {
  /** In a script without spaces, a pattern's words are matched a character at a time. */
  phrases: PhraseTable;
  /** The issue whose text it is: "this task". */
  self: string;
  /** What may stand before a phrase that has no subject: "is", "currently". */
  auxiliaries: string;
  /** Before a phrase in its clause, these deny it. */
  negations?: string;
  /** Before a phrase in its clause, these put it in the past, in doubt or under a condition. */
  doubts: string;
  /** After a phrase and its references, these deny it or put it in doubt. */
  endings?: string;
  /** What an issue is called. A number after one of `numbered` is a reference, and after one of `planned` a plan's id. */
  numbered?: string;
  planned?: string;
  /** Articles and adjectives that may stand before a reference or beside a heading's phrase. */
  fillers?: string;
  none: string;
  /** Before a reference, these make it a remark: "see", "related". */
  remarks: string;
  /** After a reference, these take the link back: "for context only". */
  retractions: string;
  /** What a task waits for, as opposed to a program: "approval", "decision". */
  awaited: string;
  /** A comment that says only this ends the blockers of earlier comments. */
  unblocked: string;
}
