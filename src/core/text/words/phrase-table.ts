import type { LinkType } from "../../settings/settings.ts";

export type Field = "priority" | "size" | "deferredUntil" | "status";

export interface PhraseRule {
  topic: LinkType | Field | "stackedOn";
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
  /** It says that the task waits, even for what is no issue. One that does so `loosely` is said of programs as often. */
  holds?: "plainly" | "loosely";
  /** What follows is a clause about the references ("until #1 is merged") or leads up to them ("while fixing #1"). */
  takes?: "clause" | "activity";
  /** It says when to act, so a "then" after it starts the next step: "merge after #1, then #2". */
  schedules?: true;
  /** Its value may be a date. So a year is no issue, and "none" says nothing about the other blockers. */
  dates?: true;
}

const MUST = "(must|should|needs to|need to|has to|have to|will need to|will have to|would need to|would have to)";
const LAND =
  "(be)? (land|merge|ship|go in|merged|landed|done|completed|complete|finished|closed|fixed|resolved|implemented|released|in|in place|happen|come|go|exist|reviewed|addressed)";
const DO_NOT = "(do not|don't|dont|cannot|can not|can't|cant|must not|mustn't|should not|shouldn't|not to)";
const START =
  "(start|begin|do|continue|move forward|go ahead|implement|finish|merge|land|proceed|ship|work on|pick up|started|merged|landed|done|completed|finished|worked on)";
const THIS = "(this|it|work|this pr|this issue|this one|this task|work on this|on this)?";
const FINISH = "(merge|land|finish|complete|resolve|fix|close|implement|ship|tackle|address)";
const ITEMS = "(issue|issues|pr|prs|pull request|pull requests|task|tasks|ticket|tickets|work|items)";

export const PHRASE_TABLE: PhraseRule[] = [
  { topic: "blockedBy", use: "verb", pattern: "(blocked by|blocked on|blockedby)", holds: "plainly" },
  {
    topic: "blockedBy",
    use: "opener",
    pattern: "(blocked|on hold) (due to|because of|pending|behind|awaiting)",
    holds: "plainly",
  },
  {
    topic: "blockedBy",
    use: "state",
    pattern: "(blocked|on hold|put on hold|put this on hold|putting this on hold)",
    holds: "plainly",
  },
  {
    topic: "blockedBy",
    use: "state",
    pattern: "(paused|parked|postponed|stalled|waiting|hold off|holding off)",
    holds: "loosely",
  },
  {
    topic: "blockedBy",
    use: "state",
    pattern: `(do not|don't) (start|begin|implement|work on|pick) ${THIS} (up)? yet`,
    holds: "plainly",
  },
  { topic: "blockedBy", use: "opener", pattern: "(gated|queued|held up|held back) (on|by|behind)", holds: "loosely" },
  {
    topic: "blockedBy",
    use: "opener",
    pattern: "(pending|pending on|pending upon|awaiting|stuck on|stuck behind|stalled on)",
    holds: "loosely",
    weak: true,
  },
  {
    topic: "blockedBy",
    use: "opener",
    pattern: "(contingent|conditional|predicated|relies|reliant|hinges) (on|upon)",
    weak: true,
  },
  { topic: "blockedBy", use: "opener", pattern: `subject to #N (being)? ${LAND}` },
  { topic: "blockedBy", use: "opener", pattern: "(will|to) be unblocked by" },
  {
    topic: "blockedBy",
    use: "verb",
    pattern: "(depends|depend|dependent|dependant|dependency) (directly|only|also|heavily|strictly)? (on|upon)",
  },
  { topic: "blockedBy", use: "verb", pattern: "(waits|wait) (on|for)" },
  { topic: "blockedBy", use: "verb", pattern: "waiting (on|for)", holds: "loosely" },
  { topic: "blockedBy", use: "verb", pattern: "stacked (on|upon|on top of)" },
  { topic: "blockedBy", use: "verb", pattern: "(requires|requires that|require|needs|need|presupposes)", weak: true },
  { topic: "blockedBy", use: "opener", pattern: `assumes (that)? #N (is|are|has|have) (been)? ${LAND}` },
  {
    topic: "blockedBy",
    use: "verb",
    pattern: `(merge|land|be merged|be landed) ${THIS} (only)? after`,
    schedules: true,
  },
  {
    topic: "blockedBy",
    use: "opener",
    pattern: `(start|be started|be done) ${THIS} (only)? (after|following)`,
    weak: true,
    schedules: true,
  },
  { topic: "blockedBy", use: "verb", pattern: "blocked (until|till)", takes: "clause", dates: true, holds: "plainly" },
  {
    topic: "blockedBy",
    use: "opener",
    pattern: "on hold (until|till)",
    takes: "clause",
    dates: true,
    holds: "plainly",
  },
  {
    topic: "blockedBy",
    use: "opener",
    pattern: "(paused|parked|postponed|shelved|waiting|hold off|holding off) (until|till)",
    takes: "clause",
    dates: true,
    holds: "loosely",
  },
  {
    topic: "blockedBy",
    use: "verb",
    pattern: `${DO_NOT} (be)? ${START} (or start|or merge|or merged)? ${THIS} (until|till|before|until after)`,
    takes: "clause",
    dates: true,
    holds: "loosely",
  },
  { topic: "blockedBy", use: "verb", pattern: `#N ${MUST} ${LAND} (first|beforehand|for this|for this to work)` },
  {
    topic: "blockedBy",
    use: "opener",
    pattern: "nothing (to do|to be done|can be done|can happen) (here)? (until|till)",
    takes: "clause",
    holds: "loosely",
  },
  { topic: "blockedBy", use: "verb", pattern: "#N (needs|need) (fixing|merging|doing|finishing|resolving) first" },
  { topic: "blockedBy", use: "opener", pattern: `for this (to work|to land)? (,)? #N ${MUST} ${LAND}` },
  { topic: "blockedBy", use: "opener", pattern: `first (,)? #N ${MUST} ${LAND}` },
  {
    topic: "blockedBy",
    use: "verb",
    pattern: "#N (goes|comes|lands|is needed|is required|are needed|are required) first",
  },
  {
    topic: "blockedBy",
    use: "verb",
    pattern: "#N (is|are) (a|the)? (hard)? (prerequisite|prerequisites|blocker|blockers|dependency|dependencies)",
  },
  { topic: "blockedBy", use: "verb", pattern: "#N first" },
  { topic: "blockedBy", use: "opener", pattern: "first #N (,)? (and)? then this" },
  { topic: "blockedBy", use: "opener", pattern: `${FINISH} #N first`, weak: true },
  { topic: "blockedBy", use: "opener", pattern: "(review|do) #N first", weak: true },
  { topic: "blockedBy", use: "opener", pattern: `first (,)? (we)? ${MUST}? ${FINISH}`, weak: true },
  { topic: "blockedBy", use: "verb", pattern: `get #N ${LAND} first`, weak: true },
  { topic: "blockedBy", use: "title", pattern: "(do|merge|finish|complete) first", weak: true },
  {
    topic: "blockedBy",
    use: "opener",
    pattern: "the (only|main|last|remaining)? (blocker|blockers|prerequisite|prerequisites) (for this|here) (is|are)",
  },
  { topic: "blockedBy", use: "noun", pattern: "(blocker|blockers)", holds: "plainly" },
  { topic: "blockedBy", use: "noun", pattern: "(dependson|predecessor|predecessors)" },
  {
    topic: "blockedBy",
    use: "noun",
    pattern: "(dependencies|dependency|dependancies|dependancy|deps|depends)",
    weak: true,
  },
  {
    topic: "blockedBy",
    use: "noun",
    pattern:
      "(prerequisite|prerequisites|prereq|prereqs|prerequsite|prerequsites|prerequiste|prerequistes|prerequisit)",
    weak: true,
  },
  { topic: "blockedBy", use: "noun", pattern: "(precondition|preconditions)", weak: true },
  { topic: "blockedBy", use: "noun", pattern: "pre (requisite|requisites|req|reqs|condition|conditions)", weak: true },
  { topic: "blockedBy", use: "title", pattern: "blocking (issues|prs|dependencies|dependency)" },
  { topic: "blockedBy", use: "title", pattern: "(start|entry) (condition|conditions|criteria)", weak: true },
  {
    topic: "blockedBy",
    use: "title",
    pattern: "(things|steps|todo|needed|required) (to get this merged|before merging|before starting)",
    weak: true,
  },
  { topic: "blockedBy", use: "item", pattern: "after", weak: true, takes: "clause" },

  { topic: "blocks", use: "verb", pattern: "(blocks|block|blocking|unblocks|unblock|unblocking)", weak: true },
  {
    topic: "blocks",
    use: "verb",
    pattern:
      "(blocker|blockers|prerequisite|prerequisites|pre requisite|prereq|precondition|dependency|hard requirement) (for|of|to)",
  },
  { topic: "blocks", use: "title", pattern: "(dependents|successor|successors)", weak: true },
  { topic: "blocks", use: "opener", pattern: "(gates|holds up|holding up)", weak: true },
  { topic: "blocks", use: "verb", pattern: `${MUST} precede` },
  { topic: "blocks", use: "verb", pattern: "(required by|depended on by|depended upon by)" },
  { topic: "blocks", use: "opener", pattern: "(required for|required to|needed by|needed for|necessary for)" },
  { topic: "blocks", use: "opener", pattern: "(required|needed|necessary) (groundwork|preparation|prep) for" },
  { topic: "blocks", use: "opener", pattern: "(we|i) need this for" },
  { topic: "blocks", use: "opener", pattern: "(do|merge|land|finish) this first (,)? (and)? then" },
  { topic: "blocks", use: "verb", pattern: `${MUST} ${LAND} before`, takes: "clause" },

  {
    topic: "stackedOn",
    use: "opener",
    pattern:
      "(based|stacks|builds|build|built|building|rebased) (this|it|directly)? (on|upon|onto|off|off of|on top of|atop)",
  },
  {
    topic: "stackedOn",
    use: "opener",
    pattern: "(sits|stacks|goes|applies|layered|developed|made|opened)? (on top of|atop)",
  },
  {
    topic: "stackedOn",
    use: "opener",
    pattern: "(branched|branches|forked|cut) (this|it)? (from|off|off of|off from)",
  },
  { topic: "stackedOn", use: "opener", pattern: "(targets|targeting|opened against) (the)? branch (of|from)" },
  { topic: "stackedOn", use: "opener", pattern: "(includes|contains) (the)? (commits|commit|changes) (from|of)" },
  {
    topic: "stackedOn",
    use: "opener",
    pattern: "first (2|3|4|5|two|three|four|five|few)? (commit|commits) (is|are|come|comes|belong|belongs) (from|to)",
  },
  { topic: "stackedOn", use: "opener", pattern: "(includes|contains)", weak: true },
  { topic: "stackedOn", use: "opener", pattern: "(the|its)? base (branch|pr)? is" },
  { topic: "stackedOn", use: "title", pattern: "(base|base pr|parent pr|previous pr)" },

  { topic: "parent", use: "verb", pattern: "part (1|2|3|4|5|6|7|8|9|one|two|three)? of" },
  { topic: "parent", use: "verb", pattern: "(child|child issue|child task|sub issue|subissue|sub task|subtask) of" },
  { topic: "parent", use: "noun", pattern: "parent (issue|epic|task|ticket|story|feature|prd|spec)?" },
  { topic: "parent", use: "noun", pattern: "(epic|tracking issue)" },

  {
    topic: "children",
    use: "noun",
    pattern: "(children|child issues|child tasks|sub issues|subissues|sub tasks|subtasks)",
  },
  { topic: "children", use: "title", pattern: "(tasks|task list|tasklist|sub issue|child issue)", weak: true },
  { topic: "children", use: "verb", pattern: "parent (issue|epic)? of" },

  { topic: "related", use: "verb", pattern: `(related|relates) (to|with)? ${ITEMS}?` },
  { topic: "related", use: "verb", pattern: "related (,|but|, but|-|—|/)? (not|non) (blocking|a blocker|blockers)" },
  { topic: "related", use: "verb", pattern: "see also" },

  { topic: "duplicateOf", use: "verb", pattern: "(duplicate|dup|dupe) of" },

  { topic: "discoveredFrom", use: "verb", pattern: "(discovered|found) (while|whilst|during|when)", takes: "activity" },
  { topic: "discoveredFrom", use: "verb", pattern: "discovered (from|in)", takes: "activity" },
  { topic: "discoveredFrom", use: "verb", pattern: `(follow up|followup) ${ITEMS}? (to|of|from|on|for)` },
  { topic: "discoveredFrom", use: "verb", pattern: "split (from|out of|out from|off from|off of|off)" },

  { topic: "priority", use: "title", pattern: "(priority|prio) (level)?" },
  { topic: "size", use: "title", pattern: "(estimated|t shirt)? (size|effort|complexity) (estimate)?" },
  { topic: "size", use: "title", pattern: "estimate" },
  { topic: "status", use: "title", pattern: "(current)? (status|state)" },
  { topic: "deferredUntil", use: "noun", pattern: "(deferred|defer) (until|till)" },
];

/** A language other than English. Each list is separated by `|`, and an entry that ends in `*` is the start of a word. */
export interface Language {
  /** In a script without spaces, a pattern's words are matched a character at a time. */
  phrases: PhraseRule[];
  /** The issue whose text it is: "this task". */
  self: string;
  /** What may stand before a phrase that has no subject: "is", "currently". */
  auxiliaries: string;
  /** Before a phrase in its clause, these deny it. */
  negations: string;
  /** Before a phrase in its clause, these put it in the past, in doubt or under a condition. */
  doubts: string;
  /** After a phrase and its references, these do either. */
  endings: string;
  /** What an issue is called. A number after one of `numbered` is a reference, and after one of `planned` a plan's id. */
  numbered: string;
  planned: string;
  /** Articles and adjectives that may stand before a reference or beside a heading's phrase. */
  fillers: string;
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
