// What readyq must know of an agent client. Every hook loads the descriptors, so they import nothing heavy.
import type { SESSION_VARIABLES } from "../../adapters/host/agent.ts";

export type ClientName = keyof typeof SESSION_VARIABLES;

export interface Client {
  /** The flag of `init`, the value of `hook --client`, and the client's key in `SESSION_VARIABLES`. */
  name: ClientName;
  aliases?: string[];
  title: string;
  /** Names the project's folder, where the client sets one. Otherwise a hook's `cwd` is taken. */
  projectVariable?: string;
  /** Whether a subagent's shell has a session of its own, and not its parent's. */
  subagentsHaveSessions: boolean;
  /** The key of a tool call's metadata that names the session. Without it, the MCP server's environment does. */
  mcpSessionKey?: string;
  /** Its rules approve every command line that begins a certain way, so they cannot leave out a later `--force`. */
  approvesByPrefix: boolean;
  /** What a hook prints to give the client its answer. */
  hookReply(event: HookEventName, answer: HookAnswer): object;
  /** What `init` writes, besides the skills and the lines in AGENTS.md. */
  files(allowed: AllowLists): ClientFile[];
  skillsFolder: string;
  /** What the user must do in the client after `init`. */
  nextStep: string;
  /** For `init` and `doctor`: the ways in which the client's settings let an agent force unasked. */
  checkForcing?(readJson: (path: string, keys: string[]) => unknown, allowed: AllowLists): Fault[];
}

export type Fault = [message: string, remedy: string];

/** What an agent may use unasked. */
export interface AllowLists {
  commands: readonly string[];
  /** The commands that take `--force`, for which the user is asked all the same. */
  forcing: readonly string[];
  tools: readonly string[];
}

/** A value under the keys `at`, or with `listed` an item of the list there. */
export interface JsonEntry {
  at: string[];
  value: unknown;
  listed?: boolean;
}

export type ClientFile = { path: string } & (
  | { kind: "whole"; text: string }
  | { kind: "json"; entries: JsonEntry[] }
  | { kind: "toml"; table: [section: string, name: string]; lines: string }
  /** The client reads this file in place of AGENTS.md, and can import that with `@`. */
  | { kind: "instructions" }
);

/** The kinds of failure that mean a rate or billing limit. */
export const LIMIT_ERRORS = ["rate_limit", "billing_error"];

/** The events that readyq answers. Timeouts are in seconds. */
const HOOKS = {
  SessionStart: { timeout: 20 },
  UserPromptSubmit: { timeout: 5 },
  PreToolUse: { matcher: "Bash", timeout: 10 },
  PostToolUse: { timeout: 5 },
  StopFailure: { matcher: LIMIT_ERRORS.join("|"), timeout: 5 },
  SessionEnd: { timeout: 3 },
};

export type HookEventName = keyof typeof HOOKS;
export const HOOK_EVENTS = Object.keys(HOOKS) as HookEventName[];

export type HookAnswer =
  | { additionalContext: string }
  | { permissionDecision: "deny"; permissionDecisionReason: string };

/** The form of reply that Claude Code and Codex share. */
export function hookSpecificOutput(hookEventName: HookEventName, answer: HookAnswer): object {
  return { hookSpecificOutput: { hookEventName, ...answer } };
}

/** The entries that run `command` on each of `events`, in the form that Claude Code and Codex share. */
export function hookEntries(command: string, events: readonly HookEventName[]): JsonEntry[] {
  return events.map((event) => {
    const { timeout, ...matching } = HOOKS[event];
    const value = { ...matching, hooks: [{ type: "command", command, timeout }] };
    return { at: ["hooks", event], listed: true, value };
  });
}
