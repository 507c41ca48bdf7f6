// What readyq must know of an agent client. Every hook loads the descriptors, so they import nothing heavy.
import { join, sep } from "node:path";
import type { Json, Unattended } from "./unattended.ts";

export type ClientName = "claude" | "codex" | "gemini" | "copilot" | "opencode";

export interface Client {
  /** Its program, the flag of `init`, the value of `hook --client` and `run --with`, and its key in `SESSION_VARIABLES`. */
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
  /** Set for the commands that it runs in a sandbox with no network. */
  sandboxVariable?: string;
  hooks?: ClientHooks;
  /** What `init` writes, besides the skills and the lines in AGENTS.md. */
  files(allowed: AllowLists): ClientFile[];
  skillsFolder: string;
  /** What the user must do in the client after `init`. */
  nextStep?: string;
  /** For `init` and `doctor`: the ways in which the client's settings let an agent force unasked. */
  checkForcing?(readJson: (path: string, keys: string[]) => unknown, allowed: AllowLists): Fault[];
  /** For `doctor`: what the user has yet to trust. Nothing, if the client has never run on this machine. */
  checkTrust?(files: UserFiles): Fault[];
  unattended: Unattended;
}

export interface UserFiles {
  /** The top folder of this checkout, and of the main one if this is a worktree. */
  checkouts: string[];
  /** The folder that the variable names, or else this one in the home folder. */
  folder(variable: string, inHome: string): string;
  /** JSON or TOML. Null if it is missing or unreadable. */
  read(...path: string[]): Json | null;
}

export function isWithin(path: string, folder: string): boolean {
  return folder !== "" && (path + sep).startsWith(join(folder, sep));
}

export function untrusted({ name, title }: Client, ignored: string): Fault {
  return [
    `${title} does not trust this folder, so it ignores ${ignored}.`,
    `Start \`${name}\` here once, and trust the folder when it asks.`,
  ];
}

export interface ClientHooks {
  /** Where `init` puts them. */
  file: string;
  /** It runs that client's hooks too, which then see this one's `projectVariable`. */
  alsoRunsThoseOf?: ClientName;
  /** Its names for the events that it has. */
  events: Partial<Record<HookEventName, string>>;
  /** The name that its hooks give the tool that runs a command. */
  shellTool: string;
  /** What a hook prints to give the client its answer. */
  reply: (event: HookEventName, answer: HookAnswer) => object;
}

/** Set for a client whose every readyq command is approved in advance. readyq then refuses what a person must approve. */
export const UNATTENDED = "READYQ_UNATTENDED";

/** A client approves a tool whatever its arguments, so none of these takes `force`. */
export const MCP_SERVER = { command: "readyq", args: ["mcp", "--no-force"] };

/** What the server needs of the environment. The last four let gh find its login, and readyq its mirror. */
export const PASSED_VARIABLES = [
  ["GH_TOKEN", "GITHUB_TOKEN", "GH_HOST", "GITHUB_REPOSITORY"],
  ["GITHUB_API_URL", "GITHUB_GRAPHQL_URL", "GITHUB_SERVER_URL"],
  ["READYQ_AGENT", "READYQ_TASK", "READYQ_STATE_DIR", "READYQ_GITHUB_TOKEN"],
  ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy", "NO_PROXY", "no_proxy", "NODE_EXTRA_CA_CERTS"],
  ["GH_CONFIG_DIR", "XDG_CONFIG_HOME", "DBUS_SESSION_BUS_ADDRESS", "XDG_STATE_HOME"],
].flat();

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
export const HOOKS = {
  SessionStart: { timeout: 20 },
  UserPromptSubmit: { timeout: 5 },
  PreToolUse: { timeout: 10 },
  PostToolUse: { timeout: 5 },
  StopFailure: { timeout: 5 },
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

export function sameNames(events: readonly HookEventName[]): ClientHooks["events"] {
  return Object.fromEntries(events.map((event) => [event, event]));
}

export function hookCommand({ name }: Client): string {
  return name === "claude" ? "readyq hook" : `readyq hook --client ${name}`;
}

/** The entries that run readyq on each of the client's events, in the form that Claude Code, Codex and Gemini CLI share. */
export function hookEntries(client: Client, { command = hookCommand(client), timeUnit = 1 } = {}): JsonEntry[] {
  const { events, shellTool } = client.hooks!;
  const matchers: ClientHooks["events"] = { PreToolUse: shellTool, StopFailure: LIMIT_ERRORS.join("|") };
  return HOOK_EVENTS.filter((event) => events[event]).map((event) => {
    const hooks = [{ type: "command", command, timeout: HOOKS[event].timeout * timeUnit }];
    const matcher = matchers[event];
    return { at: ["hooks", events[event]!], listed: true, value: matcher ? { matcher, hooks } : { hooks } };
  });
}
