export declare function openQueue(options?: QueueOptions): Queue;

/** What is left out is found as the CLI finds it. */
export interface QueueOptions {
  /** As owner/name. The reading verbs that can take several read them as one queue. */
  repo?: string | string[];
  token?: string;
  /** The root of GitHub's REST API, as in https://github.example.com/api/v3. */
  apiUrl?: string;
  /** The checkout whose git remote, branch and files are meant. */
  cwd?: string;
  /** In place of the process's variables. */
  env?: Record<string, string | undefined>;
  /** Where the mirror is kept. */
  stateDir?: string;
  /** Hears what the CLI would print as a warning. */
  onNotice?: (text: string) => void;
}

export interface Queue {
  /** List the tasks that can start now, in rank order. */
  ready(input?: ReadyInput): Promise<TaskList>;
  /** List the tasks that wait on something. */
  blocked(input?: BlockedInput): Promise<TaskList>;
  /** List tasks in any state. */
  list(input?: ListInput): Promise<TaskList>;
  /** Show one task with its links, body and comments. */
  show(input: ShowInput): Promise<ShownTask>;
  /** Explain a task's state, and where to start if it is blocked. */
  why(input: WhyInput): Promise<ExplainedTask>;
  /** Get the briefing of the queue, or of one task. */
  prime(input?: PrimeInput): Promise<Briefing>;
  /** Find the links in an issue body (the CLI reads it from standard input). */
  parse(input: ParseInput): Promise<Parsed>;
  /** Count the tasks by state, and say what needs attention. */
  overview(input?: OverviewInput): Promise<Overview>;
  /** Find the best ready task, or claim it. */
  next(input?: NextInput): Promise<Task>;
  /** Claim one task; safe to repeat. */
  claim(input: ClaimInput): Promise<Task>;
  /** Claim one task and get its briefing. */
  attach(input: AttachInput): Promise<Briefing>;
  /** Extend your claim's lease. */
  renew(input: RenewInput): Promise<Task>;
  /** Give up your claim. */
  release(input: ReleaseInput): Promise<Task>;
  /** Post the steps that you will take. */
  plan(input: PlanInput): Promise<Plan>;
  /** Tick one step. */
  check(input: CheckInput): Promise<CheckedStep>;
  /** Record where the work stands. */
  note(input: NoteInput): Promise<PostedRecord>;
  /** Leave a note with the branch, and end your claim. */
  handoff(input: HandoffInput): Promise<Task>;
  /** Ask a person, and end your claim until they answer. */
  ask(input: AskInput): Promise<Task>;
  /** Answer an agent's question, as a comment on GitHub would. */
  answer(input: AnswerInput): Promise<Task>;
  /** Record what was built and decided, and leave the task open. */
  summarize(input: SummarizeInput): Promise<PostedRecord>;
  /** Close a task whose work has landed, and say what became ready. */
  close(input: CloseInput): Promise<ClosedTask>;
  /** Create a task; safe to repeat. */
  create(input: CreateInput): Promise<CreatedTask>;
  /** Create the tasks of a file, with their links; safe to repeat. */
  createMany(input: CreateManyInput): Promise<CreatedMany>;
  /** Change a task; none clears a priority, size, project or deferral. */
  update(input: UpdateInput): Promise<EditedTask>;
  /** Link a task to others. */
  link(input: LinkInput): Promise<EditedTask>;
  /** Remove links, striking through those in text. */
  unlink(input: UnlinkInput): Promise<EditedTask>;
  /** List what awaits acceptance or lacks a project. */
  triage(input?: TriageInput): Promise<TriageList>;
  /** Accept an outsider's issue, which lets its text reach agents. */
  accept(input: AcceptInput): Promise<AcceptResult>;
  /** Sort the open tasks into layers that can run side by side. */
  waves(input?: WavesInput): Promise<WavePlan>;
  /** Predict the ready list that some changes would lead to, without making them. */
  whatIf(input?: WhatIfInput): Promise<Prediction>;
  /** Draw the open tasks and their links, or those around one task. */
  graph(input?: GraphInput): Promise<Graph>;
  /** Say what needs a person, what landed, what failed and what it cost. */
  report(input?: ReportInput): Promise<Report>;
  /** List what happened to one task, with its claims and records. */
  history(input: HistoryInput): Promise<History>;
  /** Show how the queue changed between two times. */
  diff(input: DiffInput): Promise<Diff>;
  /** Run a read-only query on the documented views. */
  sql(input: SqlInput): Promise<Queried>;
  /** Replay the journal into the mirror's tables, with no network. */
  rebuild(): Promise<Rebuilt>;
  /** Write the tasks as beads JSONL, or as a Markdown vault. */
  export(input?: ExportInput): Promise<Exported>;
  /** Make issues of another tool's plan, or only show what would be made. */
  import(input: ImportInput): Promise<Imported>;
  /** Bring the mirror up to date, and change nothing on GitHub. */
  sync(): Promise<Synced>;
}

export type ErrorCode =
  | "bad-usage"
  | "bad-input"
  | "bad-settings"
  | "not-found"
  | "read-only"
  | "bad-token"
  | "no-permission"
  | "no-repository"
  | "issues-off"
  | "no-mirror"
  | "no-journal"
  | "rate-limited"
  | "github-failed"
  | "storage-failed"
  | "nothing-ready"
  | "not-ready"
  | "already-claimed"
  | "not-your-claim"
  | "claim-ended"
  | "on-hold"
  | "not-landed"
  | "conflict"
  | "cycle";

export declare const ERROR_CODES: readonly ErrorCode[];

/** What could be done next. Without a verb, it is the same call with this input added. */
export interface Remedy {
  verb?: string;
  /** Null is for the caller to fill in. */
  input: Record<string, string | string[] | number | true | null>;
  /** An agent should leave this to a person. */
  needsPerson?: true;
  /** What `force` would overrule. */
  overrules?: string;
}

/** A refusal, or a failure that the user can act on. */
export declare class UserError extends Error {
  private constructor();
  readonly code: ErrorCode;
  /** The input that was wrong, where one was. */
  readonly field: string | undefined;
  readonly remedy: Remedy[];
  /** The one that the CLI would exit with. */
  readonly exitCode: number;
}

export interface ReadyInput {
  /** Only tasks with all of these labels. */
  label?: readonly string[];
  /** Only tasks of this project in the settings. */
  project?: string;
  /** Only tasks assigned to this login or @me, or claimed by this agent. */
  assignee?: string;
  /** Only tasks anywhere below this issue. */
  parent?: number | string;
  /** Only tasks in this milestone. */
  milestone?: string;
  /** No task with any of these labels. */
  excludeLabel?: readonly string[];
  /** Only tasks with these words in their title, labels or agent, or this number. */
  search?: string;
  /** Recent: the latest closed or changed first (default: by state, then rank or number). */
  order?: "recent";
  /** How many tasks to skip. */
  offset?: number;
  /** The most tasks to list; 0 is all (default: 20). */
  limit?: number;
  /** Answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601. */
  asOf?: string;
  /** Answer from the mirror, without syncing. */
  offline?: boolean;
  /** Answer from a `gh issue list --json` export, or any plan that import takes; - is standard input. */
  from?: string;
}

export interface BlockedInput {
  /** Only tasks with all of these labels. */
  label?: readonly string[];
  /** Only tasks of this project in the settings. */
  project?: string;
  /** Only tasks assigned to this login or @me, or claimed by this agent. */
  assignee?: string;
  /** Only tasks anywhere below this issue. */
  parent?: number | string;
  /** Only tasks in this milestone. */
  milestone?: string;
  /** No task with any of these labels. */
  excludeLabel?: readonly string[];
  /** Only tasks with these words in their title, labels or agent, or this number. */
  search?: string;
  /** Recent: the latest closed or changed first (default: by state, then rank or number). */
  order?: "recent";
  /** How many tasks to skip. */
  offset?: number;
  /** The most tasks to list; 0 is all (default: 20). */
  limit?: number;
  /** Answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601. */
  asOf?: string;
  /** Answer from the mirror, without syncing. */
  offline?: boolean;
  /** Answer from a `gh issue list --json` export, or any plan that import takes; - is standard input. */
  from?: string;
}

export interface ListInput {
  /** Open (the default), all, or any of: ready, rework, in-progress, in-review, blocked, held, triage, epic, ignored, closed. */
  state?: readonly (
    | "ready"
    | "rework"
    | "in-progress"
    | "in-review"
    | "blocked"
    | "held"
    | "triage"
    | "epic"
    | "ignored"
    | "closed"
    | "open"
    | "all"
  )[];
  /** Only tasks with all of these labels. */
  label?: readonly string[];
  /** Only tasks of this project in the settings. */
  project?: string;
  /** Only tasks assigned to this login or @me, or claimed by this agent. */
  assignee?: string;
  /** Only tasks anywhere below this issue. */
  parent?: number | string;
  /** Only tasks in this milestone. */
  milestone?: string;
  /** No task with any of these labels. */
  excludeLabel?: readonly string[];
  /** Only tasks with these words in their title, labels or agent, or this number. */
  search?: string;
  /** Recent: the latest closed or changed first (default: by state, then rank or number). */
  order?: "recent";
  /** How many tasks to skip. */
  offset?: number;
  /** The most tasks to list; 0 is all (default: 20). */
  limit?: number;
  /** Answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601. */
  asOf?: string;
  /** Answer from the mirror, without syncing. */
  offline?: boolean;
  /** Answer from a `gh issue list --json` export, or any plan that import takes; - is standard input. */
  from?: string;
}

export interface ShowInput {
  /** The task's number. */
  task: number | string;
  /** Answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601. */
  asOf?: string;
  /** Answer from the mirror, without syncing. */
  offline?: boolean;
  /** Answer from a `gh issue list --json` export, or any plan that import takes; - is standard input. */
  from?: string;
}

export interface WhyInput {
  /** The task's number. */
  task: number | string;
  /** Answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601. */
  asOf?: string;
  /** Answer from the mirror, without syncing. */
  offline?: boolean;
  /** Answer from a `gh issue list --json` export, or any plan that import takes; - is standard input. */
  from?: string;
}

export interface PrimeInput {
  /** The task's number. */
  task?: number | string;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** With a task, add every record as it was written. */
  full?: boolean;
  /** Answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601. */
  asOf?: string;
  /** Answer from the mirror, without syncing. */
  offline?: boolean;
  /** Answer from a `gh issue list --json` export, or any plan that import takes; - is standard input. */
  from?: string;
}

export interface ParseInput {
  /** The body. */
  body: string;
  /** The number of the issue that the body belongs to. */
  number?: number;
  /** Read it as a pull request's, where "based on" and stack lists give blockers. */
  pullRequest?: boolean;
}

export interface OverviewInput {
  /** Answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601. */
  asOf?: string;
  /** Answer from the mirror, without syncing. */
  offline?: boolean;
  /** Answer from a `gh issue list --json` export, or any plan that import takes; - is standard input. */
  from?: string;
}

export interface NextInput {
  /** Claim it: no other agent gets the same one. */
  claim?: boolean;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** Only tasks with all of these labels. */
  label?: readonly string[];
  /** Only tasks of this project in the settings. */
  project?: string;
  /** Only tasks assigned to this login or @me, or claimed by this agent. */
  assignee?: string;
  /** Only tasks anywhere below this issue. */
  parent?: number | string;
  /** Only tasks in this milestone. */
  milestone?: string;
  /** No task with any of these labels. */
  excludeLabel?: readonly string[];
  /** Answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601. */
  asOf?: string;
  /** Answer from the mirror, without syncing. */
  offline?: boolean;
  /** Answer from a `gh issue list --json` export, or any plan that import takes; - is standard input. */
  from?: string;
}

export interface ClaimInput {
  /** The task's number. */
  task: number | string;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** Take it even if it is not ready. */
  force?: boolean;
}

export interface AttachInput {
  /** The task's number. */
  task: number | string;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** Take it even if it is not ready. */
  force?: boolean;
  /** Add every record as it was written. */
  full?: boolean;
}

export interface RenewInput {
  /** The task's number. */
  task: number | string;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
}

export interface ReleaseInput {
  /** The task's number. */
  task: number | string;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** Why. */
  body?: string;
  /** End another agent's claim. */
  force?: boolean;
  /** End only the claim with this id. */
  claim?: number;
  /** Count this attempt against claims.attempts. */
  failed?: boolean;
}

export interface PlanInput {
  /** The task's number. */
  task: number | string;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** The steps, one a line. */
  body: string;
}

export interface CheckInput {
  /** The task's number. */
  task: number | string;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** What differed from the plan. */
  body?: string;
  /** Its number, or some of its words. */
  step: number | string;
}

export interface NoteInput {
  /** The task's number. */
  task: number | string;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** The state, what was tried, open questions and the next step. */
  body: string;
}

export interface HandoffInput {
  /** The task's number. */
  task: number | string;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** What the next agent must know. */
  body?: string;
  /** Count this attempt against claims.attempts. */
  failed?: boolean;
}

export interface AskInput {
  /** The task's number. */
  task: number | string;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** The question. */
  body: string;
}

export interface AnswerInput {
  /** The task's number. */
  task: number | string;
  /** The answer. */
  body: string;
}

export interface SummarizeInput {
  /** The task's number. */
  task: number | string;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** What was built. */
  body?: string;
  /** A decision that you made. */
  decision?: readonly string[];
  /** A decision that the user made. */
  userDecision?: readonly string[];
  /** Something that was not verified. */
  unverified?: readonly string[];
  /** Something that is left to do. */
  followUp?: readonly string[];
}

export interface CloseInput {
  /** The task's number. */
  task: number | string;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** What was built. */
  body?: string;
  /** A decision that you made. */
  decision?: readonly string[];
  /** A decision that the user made. */
  userDecision?: readonly string[];
  /** Something that was not verified. */
  unverified?: readonly string[];
  /** Something that is left to do. */
  followUp?: readonly string[];
  /** Completed (the default) or not-planned. */
  reason?: "completed" | "not-planned";
  /** Close it even if it is on hold, or its work has not landed. */
  force?: boolean;
}

export interface CreateInput {
  /** Its title. */
  title: string;
  /** Its body, in Markdown. */
  body?: string;
  /** Labels to give it. */
  label?: readonly string[];
  /** 0 is the most urgent; P1 and high work too. */
  priority?: number | string;
  /** XS, S, M, L or XL. */
  size?: string;
  /** A project in the settings. */
  project?: string;
  /** Hold it until then: 2031-03-14. */
  defer?: string;
  /** All who are assigned to it, or @me; "" is nobody. */
  assignee?: readonly string[];
  /** Data for programs. */
  metadata?: Record<string, unknown>;
  /** Its id elsewhere, as in jira:ABC-1. */
  externalRef?: readonly string[];
  /** The issues or pull requests that it waits on. */
  blockedBy?: readonly (number | string)[];
  /** Those that wait on it. */
  blocks?: readonly (number | string)[];
  /** The issue that it is part of. */
  parent?: number | string;
  /** Those that it is related to. */
  related?: readonly (number | string)[];
  /** The task during which it was found (default: the one that you hold). */
  discoveredFrom?: readonly (number | string)[];
  /** Its steps, one a line. */
  plan?: string | readonly string[];
  /** What makes a retry the same task (default: a hash of its content). */
  key?: string;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** Go ahead despite another agent's claim, or even if it lifts a hold. */
  force?: boolean;
}

export interface CreateManyInput {
  /** The tasks, in YAML or JSON. */
  text: string;
  /** What error messages call the text. */
  source?: string;
  /** Check it and say what would be created. */
  dryRun?: boolean;
  /** Link each new task to the one that you hold, as `create` does. */
  discovered?: boolean;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** Go ahead despite another agent's claim, or even if it lifts a hold. */
  force?: boolean;
}

export interface UpdateInput {
  /** The task's number. */
  task: number | string;
  /** Its title. */
  title?: string;
  /** Its body, in Markdown. */
  body?: string;
  /** 0 is the most urgent; P1 and high work too. */
  priority?: number | string;
  /** XS, S, M, L or XL. */
  size?: string;
  /** A project in the settings. */
  project?: string;
  /** Hold it until then: 2031-03-14. */
  defer?: string;
  /** All who are assigned to it, or @me; "" is nobody. */
  assignee?: readonly string[];
  /** Data for programs. */
  metadata?: Record<string, unknown>;
  /** Its id elsewhere, as in jira:ABC-1. */
  externalRef?: readonly string[];
  /** Labels to add. */
  addLabel?: readonly string[];
  /** Labels to remove. */
  removeLabel?: readonly string[];
  /** Metadata to remove. */
  removeMetadata?: readonly string[];
  /** An external reference to remove. */
  removeExternalRef?: readonly string[];
  /** Reopen it. */
  reopen?: boolean;
  /** The JSON that `show` gave when you began, so that others' edits since then are kept. */
  base?: object;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** Go ahead despite another agent's claim, or even if it lifts a hold. */
  force?: boolean;
}

export interface LinkInput {
  /** The task's number. */
  task: number | string;
  /** The issues or pull requests that it waits on. */
  blockedBy?: readonly (number | string)[];
  /** Those that wait on it. */
  blocks?: readonly (number | string)[];
  /** The issue that it is part of. */
  parent?: number | string;
  /** Those that it is related to. */
  related?: readonly (number | string)[];
  /** The task during which it was found. */
  discoveredFrom?: readonly (number | string)[];
  /** Close it as a duplicate of this issue. */
  duplicateOf?: number | string;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** Go ahead despite another agent's claim, or even if it lifts a hold. */
  force?: boolean;
}

export interface UnlinkInput {
  /** The task's number. */
  task: number | string;
  /** The issues or pull requests that it waits on. */
  blockedBy?: readonly (number | string)[];
  /** Those that wait on it. */
  blocks?: readonly (number | string)[];
  /** The issue that it is part of. */
  parent?: number | string;
  /** Those that it is related to. */
  related?: readonly (number | string)[];
  /** The task during which it was found. */
  discoveredFrom?: readonly (number | string)[];
  /** Reopen it if it is a duplicate of this issue. */
  duplicateOf?: number | string;
  /** Strike the blockers that name no issue, as in "Blocked on legal". */
  unlinked?: boolean;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** Go ahead despite another agent's claim, or even if it lifts a hold. */
  force?: boolean;
}

export interface TriageInput {
  /** List those that need acceptance, a plan or a project (default: acceptance, project). */
  needs?: readonly ("acceptance" | "plan" | "project")[];
  /** The most tasks to list; 0 is all (default: 20). */
  limit?: number;
  /** Answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601. */
  asOf?: string;
  /** Answer from the mirror, without syncing. */
  offline?: boolean;
  /** Answer from a `gh issue list --json` export, or any plan that import takes; - is standard input. */
  from?: string;
}

export interface AcceptInput {
  /** Accept these issues; 20@VERSION names the text that you read. */
  tasks: readonly (number | string)[];
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
  /** Go ahead despite another agent's claim, or even if it lifts a hold. */
  force?: boolean;
}

export interface WavesInput {
  /** Also schedule them for this many agents, and forecast when they will finish. */
  lanes?: number;
  /** Only tasks with all of these labels. */
  label?: readonly string[];
  /** Only tasks of this project in the settings. */
  project?: string;
  /** Only tasks assigned to this login or @me, or claimed by this agent. */
  assignee?: string;
  /** Only tasks anywhere below this issue. */
  parent?: number | string;
  /** Only tasks in this milestone. */
  milestone?: string;
  /** No task with any of these labels. */
  excludeLabel?: readonly string[];
  /** Answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601. */
  asOf?: string;
  /** Answer from the mirror, without syncing. */
  offline?: boolean;
  /** Answer from a `gh issue list --json` export, or any plan that import takes; - is standard input. */
  from?: string;
}

export interface WhatIfInput {
  /** As if these were completed or merged. */
  close?: readonly (number | string)[];
  /** As if these were open again. */
  reopen?: readonly (number | string)[];
  /** As if 5 were blocked by 3, given as 5:3; also 3:blocks:5 and 5:parent:3. */
  link?: readonly string[];
  /** As if these links were removed. */
  unlink?: readonly string[];
  /** Only tasks with all of these labels. */
  label?: readonly string[];
  /** Only tasks of this project in the settings. */
  project?: string;
  /** Only tasks assigned to this login or @me, or claimed by this agent. */
  assignee?: string;
  /** Only tasks anywhere below this issue. */
  parent?: number | string;
  /** Only tasks in this milestone. */
  milestone?: string;
  /** No task with any of these labels. */
  excludeLabel?: readonly string[];
  /** The most tasks of the ready list to list; 0 is all (default: 20). */
  limit?: number;
  /** Answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601. */
  asOf?: string;
  /** Answer from the mirror, without syncing. */
  offline?: boolean;
  /** Answer from a `gh issue list --json` export, or any plan that import takes; - is standard input. */
  from?: string;
}

export interface GraphInput {
  /** The task's number. */
  task?: number | string;
  /** Tree (the CLI's default), mermaid, dot or json. */
  format?: "tree" | "mermaid" | "dot" | "json";
  /** Also draw blockers that are resolved. */
  resolved?: boolean;
  /** Answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601. */
  asOf?: string;
  /** Answer from the mirror, without syncing. */
  offline?: boolean;
  /** Answer from a `gh issue list --json` export, or any plan that import takes; - is standard input. */
  from?: string;
}

export interface ReportInput {
  /** From this time: 12h, 3d, "yesterday 18:00" or ISO 8601 (default: 24h). */
  since?: string;
  /** Only tasks with all of these labels. */
  label?: readonly string[];
  /** Only tasks of this project in the settings. */
  project?: string;
  /** Only tasks assigned to this login or @me, or claimed by this agent. */
  assignee?: string;
  /** Only tasks anywhere below this issue. */
  parent?: number | string;
  /** Only tasks in this milestone. */
  milestone?: string;
  /** No task with any of these labels. */
  excludeLabel?: readonly string[];
  /** Forecast for this many agents (default: the most that worked at once). */
  lanes?: number;
  /** Markdown or json; the CLI prints plain text otherwise. */
  format?: "markdown" | "json";
  /** Answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601. */
  asOf?: string;
  /** Answer from the mirror, without syncing. */
  offline?: boolean;
  /** Answer from a `gh issue list --json` export, or any plan that import takes; - is standard input. */
  from?: string;
}

export interface HistoryInput {
  /** The task's number. */
  task: number | string;
  /** Answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601. */
  asOf?: string;
  /** Answer from the journal, without GitHub's timeline. */
  offline?: boolean;
}

export interface DiffInput {
  /** A time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601. */
  from: string;
  /** A later one (default: now). */
  to?: string;
  /** Do not sync first. */
  offline?: boolean;
}

export interface SqlInput {
  /** One SELECT on ready, tasks, labels, assignees, blockers, changes or states. */
  query: string;
  /** The most rows to list; 0 is all (default: 1000). */
  limit?: number;
  /** Stop the query after this many seconds; 0 is never (default: 10). */
  timeout?: number;
  /** Answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601. */
  asOf?: string;
  /** Answer from the mirror, without syncing. */
  offline?: boolean;
  /** Answer from a `gh issue list --json` export, or any plan that import takes; - is standard input. */
  from?: string;
}

export interface ExportInput {
  /** Beads (the default) or markdown. */
  format?: "beads" | "markdown";
  /** The file, or the vault's folder (default: standard output, or the result's text). */
  output?: string;
  /** Read every closed issue from GitHub too. */
  all?: boolean;
  /** What beads ids begin with (default: the repository's name). */
  prefix?: string;
  /** Answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601. */
  asOf?: string;
  /** Answer from the mirror, without syncing. */
  offline?: boolean;
  /** Answer from a `gh issue list --json` export, or any plan that import takes; - is standard input. */
  from?: string;
}

export interface ImportInput {
  /** A file or folder of Task Master, spec-kit, TaskPlane, Backlog.md or beads; - is standard input. */
  file: string;
  /** Create the issues. */
  yes?: boolean;
  /** Only show what would be made (the default). */
  dryRun?: boolean;
  /** Import closed tasks too. */
  all?: boolean;
  /** Who you are (default: READYQ_AGENT, else your client's session, else this worktree). */
  agent?: string;
}

export type Task = {
  id: string;
  number: number | null;
  kind: "issue" | "pr";
  title: string;
  url: string;
  state:
    | "ready"
    | "rework"
    | "in-progress"
    | "in-review"
    | "blocked"
    | "held"
    | "triage"
    | "epic"
    | "ignored"
    | "closed";
  priority: number;
  labels: string[];
  assignees: string[];
  parent: string | null;
  milestone: string | null;
  claim: {
    id: number;
    agent: string;
    since: string;
    until: string;
  } | null;
  question: {
    text: string;
    agent: string;
    since: string;
    url: string;
  } | null;
  reasons: string[];
  metadata: { [key in string]: unknown };
  blockedBy: {
    id: string | null;
    resolved: boolean;
    source: "native" | "text";
  }[];
  blocks: string[];
  pullRequests: {
    number: number;
    url: string;
    branch: string;
    draft: boolean;
    checks: "passing" | "failing" | "pending" | "none" | "unknown";
    review: "approved" | "changes-requested" | "none";
    conflicts: boolean | null;
  }[];
  base: string | null;
  rework: ("conflict" | "checks" | "review")[];
};

export type TaskList = {
  tasks: Task[];
  total: number;
  syncedAt: string;
};

export type ShownTask = {
  id: string;
  number: number | null;
  kind: "issue" | "pr";
  title: string;
  url: string;
  state:
    | "ready"
    | "rework"
    | "in-progress"
    | "in-review"
    | "blocked"
    | "held"
    | "triage"
    | "epic"
    | "ignored"
    | "closed";
  priority: number;
  labels: string[];
  assignees: string[];
  parent: string | null;
  milestone: string | null;
  claim: {
    id: number;
    agent: string;
    since: string;
    until: string;
  } | null;
  question: {
    text: string;
    agent: string;
    since: string;
    url: string;
  } | null;
  reasons: string[];
  metadata: { [key in string]: unknown };
  blockedBy: {
    id: string | null;
    resolved: boolean;
    source: "native" | "text";
  }[];
  blocks: string[];
  pullRequests: {
    number: number;
    url: string;
    branch: string;
    draft: boolean;
    checks: "passing" | "failing" | "pending" | "none" | "unknown";
    review: "approved" | "changes-requested" | "none";
    conflicts: boolean | null;
  }[];
  base: string | null;
  rework: ("conflict" | "checks" | "review")[];
  /** Without HTML comments and invisible characters. Null if it is untrusted. */
  body: string | null;
  /** Insiders' comments, oldest first. Null if they were not read. */
  comments:
    | {
        id: number;
        author: string;
        body: string;
        createdAt: string;
        updatedAt: string;
        url: string;
      }[]
    | null;
  /** How many comments are left out as strangers' or bots', or as hidden on GitHub. */
  commentsWithheld: number;
  steps: {
    text: string;
    done: boolean;
  }[];
  /** How many of `blockedBy` with a null id are statements that name no issue. */
  unlinkedBlockers: number;
  hold: {
    by: "label" | "deferral";
    reason: string;
  } | null;
  hints: string[];
  children: string[];
  related: string[];
  duplicateOf: string[];
  discoveredFrom: string[];
};

export type ExplainedTask = {
  id: string;
  number: number | null;
  kind: "issue" | "pr";
  title: string;
  url: string;
  state:
    | "ready"
    | "rework"
    | "in-progress"
    | "in-review"
    | "blocked"
    | "held"
    | "triage"
    | "epic"
    | "ignored"
    | "closed";
  priority: number;
  labels: string[];
  assignees: string[];
  parent: string | null;
  milestone: string | null;
  claim: {
    id: number;
    agent: string;
    since: string;
    until: string;
  } | null;
  question: {
    text: string;
    agent: string;
    since: string;
    url: string;
  } | null;
  reasons: string[];
  metadata: { [key in string]: unknown };
  blockedBy: {
    id: string | null;
    resolved: boolean;
    source: "native" | "text";
  }[];
  blocks: string[];
  pullRequests: {
    number: number;
    url: string;
    branch: string;
    draft: boolean;
    checks: "passing" | "failing" | "pending" | "none" | "unknown";
    review: "approved" | "changes-requested" | "none";
    conflicts: boolean | null;
  }[];
  base: string | null;
  rework: ("conflict" | "checks" | "review")[];
  hints: string[];
  rank: number | null;
  rankReasons: string[];
  /** The tasks that turn ready once it is closed, or its pull request is merged. */
  frees: string[];
  /** The unblocked tasks at the far ends of its chains of blockers and children. */
  startWith: Task[];
  /** How many there are, of which `startWith` has the first. */
  startWithTotal: number;
  /** What finishing those would not clear, such as a cycle or a hold. */
  inTheWay: string[];
};

export type Briefing = {
  text: string;
  /** The tasks that the text is about. */
  tasks: Task[];
};

export type Parsed = {
  blockedBy?: string[];
  blocks?: string[];
  parent?: string[];
  children?: string[];
  related?: string[];
  duplicateOf?: string[];
  discoveredFrom?: string[];
  /** The lines that state a blocker without a reference. */
  hints: string[];
};

export type Overview = {
  counts: {
    ready: number;
    rework: number;
    "in-progress": number;
    "in-review": number;
    blocked: number;
    held: number;
    triage: number;
    epic: number;
    ignored: number;
    closed: number;
  };
  /** What the open tasks can be filtered by. */
  labels: string[];
  projects: string[];
  /** With the agents that hold claims. */
  assignees: string[];
  milestones: string[];
  epics: {
    id: string;
    title: string | null;
  }[];
  /** How many tasks wait for a person. `report` lists them. */
  needsPerson: number;
  /** The first of `attentionTotal`. Each message ends with its remedy. */
  attention: {
    kind:
      | "cycle"
      | "missing-blocker"
      | "unmerged-blocker"
      | "stale-blocker"
      | "unlinked-blocker"
      | "too-many-references"
      | "stuck-rework"
      | "finished-epic"
      | "lapsed-claim"
      | "departed-assignee"
      | "idle-work";
    ids: string[];
    message: string;
  }[];
  attentionTotal: number;
  syncedAt: string;
};

export type Plan = {
  id: string;
  number: number;
  kind: "plan" | "note" | "handoff" | "summary" | "release";
  agent: string;
  url: string;
  steps: {
    text: string;
    done: boolean;
  }[];
};

export type CheckedStep = {
  id: string;
  number: number;
  /** The place of the step that was ticked, from 1. */
  step: number;
  steps: {
    text: string;
    done: boolean;
  }[];
};

export type PostedRecord = {
  id: string;
  number: number;
  kind: "plan" | "note" | "handoff" | "summary" | "release";
  agent: string;
  url: string;
  /** For a plan. */
  steps?: {
    text: string;
    done: boolean;
  }[];
};

export type ClosedTask = {
  id: string;
  number: number | null;
  kind: "issue" | "pr";
  title: string;
  url: string;
  state:
    | "ready"
    | "rework"
    | "in-progress"
    | "in-review"
    | "blocked"
    | "held"
    | "triage"
    | "epic"
    | "ignored"
    | "closed";
  priority: number;
  labels: string[];
  assignees: string[];
  parent: string | null;
  milestone: string | null;
  claim: {
    id: number;
    agent: string;
    since: string;
    until: string;
  } | null;
  question: {
    text: string;
    agent: string;
    since: string;
    url: string;
  } | null;
  reasons: string[];
  metadata: { [key in string]: unknown };
  blockedBy: {
    id: string | null;
    resolved: boolean;
    source: "native" | "text";
  }[];
  blocks: string[];
  pullRequests: {
    number: number;
    url: string;
    branch: string;
    draft: boolean;
    checks: "passing" | "failing" | "pending" | "none" | "unknown";
    review: "approved" | "changes-requested" | "none";
    conflicts: boolean | null;
  }[];
  base: string | null;
  rework: ("conflict" | "checks" | "review")[];
  /** What the closing made ready, in rank order. */
  newlyReady: Task[];
};

export type CreatedTask = {
  id: string;
  number: number | null;
  kind: "issue" | "pr";
  title: string;
  url: string;
  state:
    | "ready"
    | "rework"
    | "in-progress"
    | "in-review"
    | "blocked"
    | "held"
    | "triage"
    | "epic"
    | "ignored"
    | "closed";
  priority: number;
  labels: string[];
  assignees: string[];
  parent: string | null;
  milestone: string | null;
  claim: {
    id: number;
    agent: string;
    since: string;
    until: string;
  } | null;
  question: {
    text: string;
    agent: string;
    since: string;
    url: string;
  } | null;
  reasons: string[];
  metadata: { [key in string]: unknown };
  blockedBy: {
    id: string | null;
    resolved: boolean;
    source: "native" | "text";
  }[];
  blocks: string[];
  pullRequests: {
    number: number;
    url: string;
    branch: string;
    draft: boolean;
    checks: "passing" | "failing" | "pending" | "none" | "unknown";
    review: "approved" | "changes-requested" | "none";
    conflicts: boolean | null;
  }[];
  base: string | null;
  rework: ("conflict" | "checks" | "review")[];
  /** What was done or was so already, in sentences that repeat no issue's text. */
  changes: string[];
  key: string;
  /** False if an issue carried the key already. */
  created: boolean;
};

export type CreatedMany =
  | {
      tasks: {
        id: string;
        number: number | null;
        kind: "issue" | "pr";
        title: string;
        url: string;
        state:
          | "ready"
          | "rework"
          | "in-progress"
          | "in-review"
          | "blocked"
          | "held"
          | "triage"
          | "epic"
          | "ignored"
          | "closed";
        priority: number;
        labels: string[];
        assignees: string[];
        parent: string | null;
        milestone: string | null;
        claim: {
          id: number;
          agent: string;
          since: string;
          until: string;
        } | null;
        question: {
          text: string;
          agent: string;
          since: string;
          url: string;
        } | null;
        reasons: string[];
        metadata: { [key in string]: unknown };
        blockedBy: {
          id: string | null;
          resolved: boolean;
          source: "native" | "text";
        }[];
        blocks: string[];
        pullRequests: {
          number: number;
          url: string;
          branch: string;
          draft: boolean;
          checks: "passing" | "failing" | "pending" | "none" | "unknown";
          review: "approved" | "changes-requested" | "none";
          conflicts: boolean | null;
        }[];
        base: string | null;
        rework: ("conflict" | "checks" | "review")[];
        /** What was done or was so already, in sentences that repeat no issue's text. */
        changes: string[];
        key: string;
        /** False if an issue carried the key already. */
        created: boolean;
        name: string;
      }[];
      total: number;
    }
  | {
      planned: {
        /** Its id in the file, else its title in quotes. */
        name: string;
        title: string;
        key: string;
        /** The issue that carries its key already, if one does. */
        existing: string | null;
        labels: string[];
        links: string[];
      }[];
      total: number;
    };

export type EditedTask = {
  id: string;
  number: number | null;
  kind: "issue" | "pr";
  title: string;
  url: string;
  state:
    | "ready"
    | "rework"
    | "in-progress"
    | "in-review"
    | "blocked"
    | "held"
    | "triage"
    | "epic"
    | "ignored"
    | "closed";
  priority: number;
  labels: string[];
  assignees: string[];
  parent: string | null;
  milestone: string | null;
  claim: {
    id: number;
    agent: string;
    since: string;
    until: string;
  } | null;
  question: {
    text: string;
    agent: string;
    since: string;
    url: string;
  } | null;
  reasons: string[];
  metadata: { [key in string]: unknown };
  blockedBy: {
    id: string | null;
    resolved: boolean;
    source: "native" | "text";
  }[];
  blocks: string[];
  pullRequests: {
    number: number;
    url: string;
    branch: string;
    draft: boolean;
    checks: "passing" | "failing" | "pending" | "none" | "unknown";
    review: "approved" | "changes-requested" | "none";
    conflicts: boolean | null;
  }[];
  base: string | null;
  rework: ("conflict" | "checks" | "review")[];
  /** What was done or was so already, in sentences that repeat no issue's text. */
  changes: string[];
};

export type TriageList = {
  tasks: {
    id: string;
    number: number | null;
    kind: "issue" | "pr";
    title: string;
    url: string;
    state:
      | "ready"
      | "rework"
      | "in-progress"
      | "in-review"
      | "blocked"
      | "held"
      | "triage"
      | "epic"
      | "ignored"
      | "closed";
    priority: number;
    labels: string[];
    assignees: string[];
    parent: string | null;
    milestone: string | null;
    claim: {
      id: number;
      agent: string;
      since: string;
      until: string;
    } | null;
    question: {
      text: string;
      agent: string;
      since: string;
      url: string;
    } | null;
    reasons: string[];
    metadata: { [key in string]: unknown };
    blockedBy: {
      id: string | null;
      resolved: boolean;
      source: "native" | "text";
    }[];
    blocks: string[];
    pullRequests: {
      number: number;
      url: string;
      branch: string;
      draft: boolean;
      checks: "passing" | "failing" | "pending" | "none" | "unknown";
      review: "approved" | "changes-requested" | "none";
      conflicts: boolean | null;
    }[];
    base: string | null;
    rework: ("conflict" | "checks" | "review")[];
    needs: ("acceptance" | "plan" | "project")[];
    /** Names the title and body as they are now, for `accept`. */
    version: string;
  }[];
  total: number;
  syncedAt: string;
};

export type AcceptResult = {
  tasks: EditedTask[];
};

export type WavePlan = {
  waves: {
    tasks: Task[];
    overlaps: {
      path: string;
      tasks: string[];
    }[];
  }[];
  stuck: {
    id: string;
    number: number | null;
    kind: "issue" | "pr";
    title: string;
    url: string;
    state:
      | "ready"
      | "rework"
      | "in-progress"
      | "in-review"
      | "blocked"
      | "held"
      | "triage"
      | "epic"
      | "ignored"
      | "closed";
    priority: number;
    labels: string[];
    assignees: string[];
    parent: string | null;
    milestone: string | null;
    claim: {
      id: number;
      agent: string;
      since: string;
      until: string;
    } | null;
    question: {
      text: string;
      agent: string;
      since: string;
      url: string;
    } | null;
    reasons: string[];
    metadata: { [key in string]: unknown };
    blockedBy: {
      id: string | null;
      resolved: boolean;
      source: "native" | "text";
    }[];
    blocks: string[];
    pullRequests: {
      number: number;
      url: string;
      branch: string;
      draft: boolean;
      checks: "passing" | "failing" | "pending" | "none" | "unknown";
      review: "approved" | "changes-requested" | "none";
      conflicts: boolean | null;
    }[];
    base: string | null;
    rework: ("conflict" | "checks" | "review")[];
    stuck: {
      cause: "cycle" | "missing" | "dropped" | "elsewhere" | "held" | "triage" | "ignored" | "empty-epic";
      /** Where the cause lies: the task itself, or one that it waits on. */
      at: string;
      reason: string;
    };
  }[];
  criticalPath: {
    tasks: string[];
    length: number;
  };
  schedule?: {
    lanes: number;
    finish: number;
    lowerBound: number;
    slots: {
      id: string;
      /** From 1. Null is for work that takes none of these agents. */
      lane: number | null;
      start: number;
      end: number;
    }[];
  };
  forecast?: {
    /** It assumes that the agents work on from this time, but for usage limits. */
    from: string;
    lanes: number;
    /** The open tasks that it covers, with any outside the scope that they wait on. */
    tasks: number;
    /** Those that it leaves out, since finishing other tasks will not free them. */
    stuck: number;
    /** The landed tasks that it learnt from. */
    samples: number;
    /** When the last has landed. Null if there is no task, or with fewer than 5 samples. */
    finish: {
      earliest: string;
      likely: string;
      latest: string;
    } | null;
  };
  syncedAt: string;
};

export type Prediction = {
  tasks: Task[];
  total: number;
  syncedAt: string;
  newlyReady: Task[];
  /** As they would then be. */
  noLongerReady: Task[];
  /** Tasks in both lists whose order among those changes, with their places in each. */
  moved: {
    id: string;
    from: number;
    to: number;
  }[];
  /** What would newly need attention, such as a cycle. */
  attention: string[];
};

export type Graph = {
  root: string | null;
  nodes: {
    id: string;
    name: string;
    title: string | null;
    state:
      | "ready"
      | "rework"
      | "in-progress"
      | "in-review"
      | "blocked"
      | "held"
      | "triage"
      | "epic"
      | "ignored"
      | "closed"
      | "open"
      | "missing";
  }[];
  links: (
    | {
        type: "blockedBy";
        blocker: string;
        blocked: string;
        source: "native" | "text";
        resolved: boolean;
      }
    | {
        type: "parent";
        parent: string;
        child: string;
      }
  )[];
  /** The longest chain of open tasks, first to last. With a root, the longest through it. */
  criticalPath: string[];
  /** The drawing in the format asked for, unless that is JSON. */
  text?: string;
  syncedAt: string;
};

export type Report = {
  /** Several are joined with commas. Empty for another tracker's export. */
  repo: string;
  since: string;
  until: string;
  /** False if only a mirror was read, which may lack tasks that were closed. */
  complete: boolean;
  /** What frees the most comes first. */
  needsPerson: {
    id: string;
    number: number | null;
    kind: "issue" | "pr";
    title: string;
    url: string;
    state:
      | "ready"
      | "rework"
      | "in-progress"
      | "in-review"
      | "blocked"
      | "held"
      | "triage"
      | "epic"
      | "ignored"
      | "closed";
    priority: number;
    labels: string[];
    assignees: string[];
    parent: string | null;
    milestone: string | null;
    claim: {
      id: number;
      agent: string;
      since: string;
      until: string;
    } | null;
    question: {
      text: string;
      agent: string;
      since: string;
      url: string;
    } | null;
    reasons: string[];
    metadata: { [key in string]: unknown };
    blockedBy: {
      id: string | null;
      resolved: boolean;
      source: "native" | "text";
    }[];
    blocks: string[];
    pullRequests: {
      number: number;
      url: string;
      branch: string;
      draft: boolean;
      checks: "passing" | "failing" | "pending" | "none" | "unknown";
      review: "approved" | "changes-requested" | "none";
      conflicts: boolean | null;
    }[];
    base: string | null;
    rework: ("conflict" | "checks" | "review")[];
    needs: "answer" | "decision" | "merge" | "review" | "acceptance";
    /** How many other tasks turn ready once it is done. */
    frees: number;
    /** The question, or the trouble. */
    why: string | null;
    /** What the person should do. */
    next: string;
    /** Where to do it: the question, the pull request or the task. */
    link: string;
  }[];
  landed: {
    id: string;
    number: number | null;
    kind: "issue" | "pr";
    title: string;
    url: string;
    state:
      | "ready"
      | "rework"
      | "in-progress"
      | "in-review"
      | "blocked"
      | "held"
      | "triage"
      | "epic"
      | "ignored"
      | "closed";
    priority: number;
    labels: string[];
    assignees: string[];
    parent: string | null;
    milestone: string | null;
    claim: {
      id: number;
      agent: string;
      since: string;
      until: string;
    } | null;
    question: {
      text: string;
      agent: string;
      since: string;
      url: string;
    } | null;
    reasons: string[];
    metadata: { [key in string]: unknown };
    blockedBy: {
      id: string | null;
      resolved: boolean;
      source: "native" | "text";
    }[];
    blocks: string[];
    pullRequests: {
      number: number;
      url: string;
      branch: string;
      draft: boolean;
      checks: "passing" | "failing" | "pending" | "none" | "unknown";
      review: "approved" | "changes-requested" | "none";
      conflicts: boolean | null;
    }[];
    base: string | null;
    rework: ("conflict" | "checks" | "review")[];
    landedAt: string;
    pull: {
      number: number;
      url: string;
    } | null;
    /** Who delivered it, if it was ever claimed. */
    by: {
      agent: string;
      /** Null if the claim does not say. */
      client: string | null;
    } | null;
    /** Of all its attempts, also those before `since`. */
    usage: {
      attempts: number;
      failed: number;
      /** Of the report's landed tasks, those that agents delivered. */
      landed: number;
      seconds: number;
      inputTokens: number | null;
      outputTokens: number | null;
      /** In US dollars. Null if it is not known. */
      cost: number | null;
      /** The attempts whose cost is not known, and so not in `cost`. */
      unknownCost: number;
      unknownTokens: number;
    };
  }[];
  /** With those that wait for rework. */
  inReview: Task[];
  inProgress: Task[];
  held: Task[];
  /** The tasks on which an attempt failed, even if a later one landed. */
  failed: {
    id: string;
    number: number | null;
    kind: "issue" | "pr";
    title: string;
    url: string;
    state:
      | "ready"
      | "rework"
      | "in-progress"
      | "in-review"
      | "blocked"
      | "held"
      | "triage"
      | "epic"
      | "ignored"
      | "closed";
    priority: number;
    labels: string[];
    assignees: string[];
    parent: string | null;
    milestone: string | null;
    claim: {
      id: number;
      agent: string;
      since: string;
      until: string;
    } | null;
    question: {
      text: string;
      agent: string;
      since: string;
      url: string;
    } | null;
    reasons: string[];
    metadata: { [key in string]: unknown };
    blockedBy: {
      id: string | null;
      resolved: boolean;
      source: "native" | "text";
    }[];
    blocks: string[];
    pullRequests: {
      number: number;
      url: string;
      branch: string;
      draft: boolean;
      checks: "passing" | "failing" | "pending" | "none" | "unknown";
      review: "approved" | "changes-requested" | "none";
      conflicts: boolean | null;
    }[];
    base: string | null;
    rework: ("conflict" | "checks" | "review")[];
    failures: {
      agent: string;
      /** Null if the claim does not say. */
      client: string | null;
      at: string;
      ending:
        | "finished"
        | "handed-off"
        | "asked"
        | "limited"
        | "held"
        | "lost"
        | "timed-out"
        | "failed"
        | "released"
        | "lapsed"
        | "rejected";
      why: string;
    }[];
  }[];
  /** The tasks that were closed without landing. */
  dropped: {
    id: string;
    number: number | null;
    kind: "issue" | "pr";
    title: string;
    url: string;
    state:
      | "ready"
      | "rework"
      | "in-progress"
      | "in-review"
      | "blocked"
      | "held"
      | "triage"
      | "epic"
      | "ignored"
      | "closed";
    priority: number;
    labels: string[];
    assignees: string[];
    parent: string | null;
    milestone: string | null;
    claim: {
      id: number;
      agent: string;
      since: string;
      until: string;
    } | null;
    question: {
      text: string;
      agent: string;
      since: string;
      url: string;
    } | null;
    reasons: string[];
    metadata: { [key in string]: unknown };
    blockedBy: {
      id: string | null;
      resolved: boolean;
      source: "native" | "text";
    }[];
    blocks: string[];
    pullRequests: {
      number: number;
      url: string;
      branch: string;
      draft: boolean;
      checks: "passing" | "failing" | "pending" | "none" | "unknown";
      review: "approved" | "changes-requested" | "none";
      conflicts: boolean | null;
    }[];
    base: string | null;
    rework: ("conflict" | "checks" | "review")[];
    closedAt: string;
    why: "not-planned" | "duplicate" | "unmerged";
  }[];
  /** Those that ended since `since` or still run, by their start. */
  attempts: {
    task: string;
    number: number | null;
    title: string;
    /** The claim's comment. */
    url: string;
    agent: string;
    /** Null if the claim does not say. */
    client: string | null;
    start: string;
    /** Null while it runs, as `ending` is. For a lapsed claim, its last sign of life. */
    end: string | null;
    ending:
      | "finished"
      | "handed-off"
      | "asked"
      | "limited"
      | "held"
      | "lost"
      | "timed-out"
      | "failed"
      | "released"
      | "lapsed"
      | "rejected"
      | null;
    /** What it was to mend, if it was a round of rework. */
    rework: ("conflict" | "checks" | "review")[];
    seconds: number;
    inputTokens: number | null;
    outputTokens: number | null;
    /** In US dollars. Null if it is not known. */
    cost: number | null;
  }[];
  usage: {
    attempts: number;
    failed: number;
    /** Of the report's landed tasks, those that agents delivered. */
    landed: number;
    seconds: number;
    inputTokens: number | null;
    outputTokens: number | null;
    /** In US dollars. Null if it is not known. */
    cost: number | null;
    /** The attempts whose cost is not known, and so not in `cost`. */
    unknownCost: number;
    unknownTokens: number;
    clients: {
      /** Null if the claim does not say. */
      client: string | null;
      attempts: number;
      failed: number;
      /** Of the report's landed tasks, those that agents delivered. */
      landed: number;
      seconds: number;
      inputTokens: number | null;
      outputTokens: number | null;
      /** In US dollars. Null if it is not known. */
      cost: number | null;
      /** The attempts whose cost is not known, and so not in `cost`. */
      unknownCost: number;
      unknownTokens: number;
    }[];
  };
  /** The epics and then the milestones that have work left, or had some landed. */
  epics: {
    kind: "epic" | "milestone";
    /** An epic's. */
    id: string | null;
    number: number | null;
    title: string;
    url: string;
    /** Its tasks at any depth, less those that were dropped. */
    total: number;
    done: number;
    /** Of those done, the ones that landed since `since`. */
    landed: number;
    inReview: number;
    inProgress: number;
    needsPerson: number;
  }[];
  learnt: {
    /** For the latest landed tasks, the median of their agents' time, and of the rest from first claim to landing. */
    durations: {
      size: "XS" | "S" | "M" | "L" | "XL" | null;
      tasks: number;
      seconds: number;
      waitSeconds: number;
    }[];
    /** Of the tasks that each client tried first, how many landed with no second attempt. */
    firstTry: {
      /** Null if the claim does not say. */
      client: string | null;
      tasks: number;
      landed: number;
    }[];
    rework: {
      cause: "conflict" | "checks" | "review";
      rounds: number;
    }[];
    /** Those that tasks have waited for longest, added up, since the first attempt of the period. */
    blockers: {
      id: string;
      title: string | null;
      url: string;
      tasks: number;
      seconds: number;
    }[];
  };
  forecast: {
    /** It assumes that the agents work on from this time, but for usage limits. */
    from: string;
    lanes: number;
    /** The open tasks that it covers, with any outside the scope that they wait on. */
    tasks: number;
    /** Those that it leaves out, since finishing other tasks will not free them. */
    stuck: number;
    /** The landed tasks that it learnt from. */
    samples: number;
    /** When the last has landed. Null if there is no task, or with fewer than 5 samples. */
    finish: {
      earliest: string;
      likely: string;
      latest: string;
    } | null;
  };
  /** The report in the format asked for, unless that is JSON. */
  text?: string;
};

export type History = {
  task: Task;
  /** Oldest first. */
  events: {
    at: string;
    kind:
      | "opened"
      | "closed"
      | "reopened"
      | "edit"
      | "label"
      | "assignee"
      | "link"
      | "comment"
      | "claim"
      | "record"
      | "state"
      | "other";
    /** A login, an agent's name or `(outsider)`. Null if nobody is known to have acted. */
    actor: string | null;
    /** One line. */
    summary: string;
    /** For a record: all of it. */
    text?: string;
    /** The journal's times are those at which a sync saw the change. */
    source: "github" | "journal";
  }[];
};

export type Diff = {
  from: {
    at: string;
    syncedAt: string;
  };
  to: {
    at: string;
    syncedAt: string;
  };
  tasks: {
    task: Task;
    /** Its earlier state, or null if it was not there yet. */
    from: string | null;
    to: string;
    fields: (
      | {
          field: "title" | "priority" | "parent" | "claim";
          from: string | null;
          to: string | null;
        }
      | {
          added: string[];
          removed: string[];
          field: "labels" | "assignees" | "blockedBy" | "records";
        }
      | {
          field: "body";
        }
    )[];
  }[];
  /** The names of the settings that differ. */
  settings: string[];
  insiders: {
    added: string[];
    removed: string[];
  };
};

export type Queried = {
  columns: string[];
  rows: unknown[][];
  /** There were more than the limit. */
  truncated: boolean;
  syncedAt: string;
};

export type Rebuilt = {
  repo: string;
  mirror: string;
  changes: number;
  items: number;
  mended: number;
  restored: string[];
};

export type Exported = {
  format: "beads" | "markdown";
  /** Null if the lines are in `text` instead. */
  path: string | null;
  text?: string;
  open: number;
  closed: number;
  /** What the export does not hold, in sentences. */
  leftOut: string[];
  files?: {
    written: number;
    unchanged: number;
    removed: number;
    leftAlone: string[];
  };
};

export type Imported = {
  repo: string;
  /** Beads, task-master, spec-kit, taskplane or backlog-md. */
  format: string;
  dryRun: boolean;
  tasks: {
    /** Its id in the file. */
    sourceId: string;
    /** The same as `sourceId`. */
    beadsId: string;
    title: string;
    /** In the file. */
    status: string;
    /** Null in a dry run, unless it is there already. */
    issue: string | null;
    isNew: boolean;
    /** Those that a new issue is made with. */
    labels: string[];
  }[];
  total: number;
  /** Among these tasks, less those of the tasks that were exported from here. */
  links: number;
  /** What is left out or changed on the way, and what differs from an earlier import, in sentences. */
  notes: string[];
  /** An estimate for the new tasks, as is `minutes`. */
  writes: number;
  minutes: number;
};

export type Synced = {
  repo: string;
  syncedAt: string;
  mirror: string;
  counts: {
    [
      key in
        | "ready"
        | "rework"
        | "in-progress"
        | "in-review"
        | "blocked"
        | "held"
        | "triage"
        | "epic"
        | "ignored"
        | "closed"
    ]?: number;
  };
  requests: number;
};
