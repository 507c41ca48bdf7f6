/** The small words of English that the grammar leans on. The phrases themselves are in `phrase-table.ts`. */

import { entriesOf } from "../languages/all.ts";

function set(words: string, ...others: string[][]): ReadonlySet<string> {
  return new Set([...words.trim().split(/\s+/), ...others.flat()]);
}

export const SENTENCE_ENDS = set(". ! ? ; | ·");
export const DASHES = set("- —");
export const RANGE_WORDS = set("- — .. ~ through thru to");
/** With "and" in other languages, so that a list after a phrase from the settings is read to its end. */
export const JOINERS = set(", & + / and or plus et und y e en och og ve dan и 和 与 與 及 と や 및 와 과 و");

/** Between two references, these put one after the other. */
export const SEQUENCERS = set("then → followed");

/** Like a joiner, these may bring in one more blocker, but as part of a longer joint: "but also", "along with". */
export const ADDITIONS = set(`
  also but well addition additionally along together besides probably likely partly`);

/** After a blocker, these start a remark on it. A reference in the remark is no blocker. */
export const REMARKS = set(`
  because since which that who where so see cf e.g. not no unlike like than instead rather without except per
  supersedes replaces reverts similar same unrelated independent independently parallel alongside concurrently conflicts
  conflict supports enhances improves complements sibling enables enable unlocks used consumed feeds context background reference fyi including related nice inspired
  affects impacts overlaps coordinate coordinated follow followup downstream dependents successor next later future nor neither
  none nothing`);

/** May follow a word for a state, as in "paused for now". Before any other word it is an adjective: "stuck jobs". */
export const CAUSES = set(`
  on by behind until till for due because pending awaiting waiting see now again since as at while upstream externally`);

/** What an issue is called, as in "PR #12" and "this ticket". */
export const ISSUE_NOUNS = set(
  `
  issue issues pr prs pull request requests epic epics task tasks ticket tickets bug bugs story stories feature
  prd spec one work change item items slice piece`,
  entriesOf("numbered"),
  entriesOf("planned"),
);

/** May stand between a phrase and its first reference. */
export const LEAD_INS = set(
  `
  the both all of only just also still now directly following these below upstream open github parent tracking sub
  umbrella completion merge merging landing resolution`,
  entriesOf("fillers"),
);

/** May stand between a subject and its phrase without changing either. */
export const AUXILIARIES = set(`
  is are am be been being has have do does will must should can shall a an the as to also still currently now only
  just already directly strictly hard really actually technically effectively partly partially mostly fully further
  itself themselves in turn therefore thus then always even yet longer more any anymore again remains remain stays
  it's that's we're i'm please probably likely possibly closely somewhat loosely temporarily transitively indirectly
  direct strict real main one get gets got seem seems appear appears need needs going closed marked both all each
  either necessarily considered of than here`);

export const NEGATIONS = set(`
  not no never nor neither nothing none non without instead rather cannot isn't isnt aren't doesn't doesnt don't dont
  won't wont shouldn't wouldn't can't mustn't needn't hasn't haven't wasn't weren't didn't avoid avoids stop`);

/** Before "the dependency on", these say that there is none any more. */
export const REMOVALS = set(`
  remove removes removed removing drop drops dropped dropping break breaks broke breaking eliminate eliminates
  eliminated avoided avoiding lifts lifted`);

/** After one of these, "block" and "blocks" are things. */
export const BLOCK_KINDS = set(`
  code building content text memory data disk basic cache heap genesis bad free two three the a of
  in for from between`);

/** Before "PR" or "issue", these mean one that is not this one. */
export const OTHERS = set(`
  that those other another their whose next later subsequent future separate previous earlier followup sibling`);

export const PAST = set(
  "was were had did previously formerly originally initially once used former previous old after",
);

/** These make a blocker less than certain. Such a sentence gives no link. */
export const HEDGES = set(`
  may might could would maybe perhaps possibly potentially potential possible optionally optional soft softly weakly
  weak loosely ideally preferably reverse downstream`);

/** Before a subject, these mean that the sentence asserts nothing. */
export const SUPPOSITIONS = set(
  "if whether unless when whenever is isn't does doesn't are was should would e.g. example",
);
export const OPINIONS = set("think believe mean say sure that");

/** A reference that one of these follows is the subject of a new clause. */
export const FINITE_VERBS = set(`
  is isn't has was will won't can can't could may might does doesn't did should must would had covers tracks handles
  adds added shows explains describes contains introduced landed touches follows comes remains stays already`);

/** These start a new clause, so a list of references does not go on past them. */
export const CLAUSE_OPENERS = set(`
  because since which that who but so while whereas although though as if when where unless until before after once see
  cf not unlike like than then between instead without except it we i this they e.g. from in with by per via`);

/** May stand before a noun label, as in "Hard dependencies", or head a group under one. */
export const QUALIFIERS = set(
  `
  hard direct strict internal external upstream known open current remaining outstanding main only other technical
  required issue issues task pr prs implementation release linked github cross repo project backend frontend phase
  following these must the its our key active planned`,
  entriesOf("fillers"),
);

/** A group with one of these in its name is set apart from the section that holds it. */
export const ASIDES = set(`
  note notes context background reference references out later future optional soft nice downstream parallel not non no
  previous previously former dropped removed superseded history example examples acceptance criteria enables unlocks
  depend depends blocked wait waiting dependent dependents after`);

/** May share a heading with a phrase, as in "Dependencies and risks". */
export const COMPANIONS = set("risks assumptions constraints order ordering sequencing");

/** Without spaces, since some are several words. */
export const NONE = set(
  "none nothing n/a na nil null nope nobody",
  entriesOf("none").map((entry) => entry.replaceAll(" ", "")),
);

/** After `#333`, these make it a colour or a rank. */
export const NOT_ISSUE_NOUNS = set(`
  text background backgrounds bg foreground border borders color colors colour colours fill stroke grey gray hex
  contrast shade tint priority`);

/** A bare number after one of these is a reference: "issue 77". */
export const NUMBERED_ISSUES = set("issue issues pr prs", entriesOf("numbered"));
/** After one of these it is a plan's id: "Task 003". */
export const PLAN_ITEMS = set(
  "task tasks subtask story stories epic epics ticket tickets slice slices",
  entriesOf("planned"),
);
/** A plan numbers these too, but seldom makes issues of them. */
export const PLAN_STAGES = set("phase phases wave waves step steps stage stages milestone sprint fase");
/** After one of these, a small `#4` counts such things and is no reference. */
export const NUMBERED_THINGS = set(`
  step steps goal goals option options rule rules point points question requirement requirements criterion principle
  objective finding risk scenario example attempt round phase stage wave milestone sprint figure table row column line
  section chapter note comment decision constraint assumption scorecard lock thread worker port slot`);
export const UNITS = set("times days day hours hour weeks week months minutes min seconds s ms px kb mb gb years");

export const PREPOSITIONS = set(
  "in from of for to by on with at as after before until via per into about against under",
);

/** These say where something was talked about: "as described in #73". */
export const REPORTS = set(`
  described discussed mentioned noted suggested reported raised proposed requested explained outlined decided agreed
  found seen discussion comment comments feedback suggestion idea ideas analysis report findings details`);

/** A subject that stands for the task: "the implementation depends on…". */
export const WORK_NOUNS = set(`
  work implementation fix merge merging progress rollout development migration refactor refactoring cleanup spike
  groundwork preparation prep`);

/** A label of these words leaves what follows it about the task: "Note: blocked on…". */
export const NOTICES = set(`
  note status state update edit warning important fyi nb caution attention heads up current currently now blocked on hold
  reason parallel dependencies dependency order ordering sequencing timing wip draft yes ok sorry actually also so unfortunately`);

/** Things that a task waits for and a program does not, so they show that the task is meant. */
export const AWAITED = set(`
  review reviews approval approvals decision decisions sign signoff feedback legal design designs mockups upstream vendor
  provider team teams finance security product stakeholder stakeholders customer client's maintainer maintainers
  release credentials contract budget clarification confirmation spec audit consensus answer reply licence license
  procurement compliance marketing ops infra partner rfc access key keys sdk assets copy translations hardware
  signature greenlight planning reporter author`);

/** Things that block a program or that a program blocks, so they show that the task is not meant. */
export const MACHINERY = set(`
  cors csp firewall proxy browser browsers antivirus adblock adblocker ublock uac gatekeeper defender sandbox waf safari chrome firefox
  cloudflare selinux captcha mutex lock thread loop socket spinner server response page connection timeout default
  user users input process ui rendering policy policies rule rules header headers settings build check call popup screen`);

/** Words for beginning or doing a task. */
export const STARTS = set(`
  start starts started starting begin begins begun beginning do done doing merge merged merging land lands landed landing
  pick picked picking tackle tackled implement implemented implementing proceed continue resume schedule scheduled ship
  shipped shipping address addressed handle handled work worked working review reviewed rebase rebased revisit finish
  finished complete completed come comes go goes happen actionable possible ready unblocked undraft attempt attempted attempting
  sequenced build built resumes resume sense run runs`);

/** Words for a task being finished. */
export const COMPLETIONS = set(`
  land lands landed landing merge merges merged done closed closes finished finishes complete completes completed resolved
  fixed ship ships shipped released in over ready available approved implemented settled decided exist exists deployed
  out place addressed sorted answered accepted active live stable`);

export const OBLIGATIONS = set("must should need needs needed has have required requires necessary ought");
export const PAUSES = set(`
  wait waits waiting hold holding blocked paused pause parked park postponed postpone deferred defer delayed delay draft
  shelved stalled stuck impossible pointless`);

/** With one of these, a sentence of order is about other work than the task's, or asserts nothing. */
export const SIDE_ISSUES = set(`
  later future followup follow separate separately eventually meanwhile meantime temporary temporarily scope regardless
  either whether if unless example e.g. independent`);

/** Under a heading with one of these, a checklist of issues is not a list of children. */
export const OTHER_CHECKLISTS = set(`
  acceptance criteria definition verify verification verified test tested testing qa reproduce related reference references
  similar duplicates see notes context background out future later history changelog fixes fixed closes resolves affected
  known read reading searched checked not no non previous previously optional first before after until wait waiting
  blocked blocks blocking depends dependencies dependents requires needs prerequisites unblocks enables superseded
  supersedes`);

/** Words that start a remark, but are also common in names: "context provider". */
export const TOPICS = set(`
  context background reference related similar next later future conflict conflicts comment comments feedback suggestion
  report analysis details discussion feeds parallel follow optional`);

/** What a bug report is about. */
export const SYMPTOMS = set(`
  crash error errors failure problem behaviour behavior symptom result value number effect delay slowdown time limit
  message`);

export const PRESENT = set("is are be been being has have get gets it's we've");
export const MODALS = set("can will should must shall need needs let's we'll i'll please");

/** In a list of dependencies, an item that starts with one of these verbs still names one. */
export const NEEDING = set(`
  uses reuses needs requires consumes extends imports reads calls follows wraps assumes expects based provided implemented
  created added defined delivered introduced covered`);
