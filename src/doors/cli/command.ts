import type { Command } from "commander";
import { UserError } from "../../core/model/user-error.ts";
import { needsOneRepo, sourceOf, type Context } from "../../engine/session/context.ts";
import { withFullNames } from "./full-names.ts";
import { invocationOf, terminalOf } from "./invocation.ts";

export type Options = Record<string, unknown> & {
  json?: boolean;
  repo?: string[];
  offline?: boolean;
  from?: string;
  asOf?: string;
};

export type Renderers = typeof import("./render.ts");

const READ_SEVERAL = ["ready", "blocked", "list", "show", "why", "prime", "next", "graph", "triage", "sql", "serve"];

export function contextOf(command: Command): Context {
  const { repo: named = [], offline, from, asOf } = command.optsWithGlobals<Options>();
  const repos = [...new Set(named)];
  if (repos.length > 1 && !READ_SEVERAL.includes(command.name()))
    throw needsOneRepo(`\`readyq ${command.name()}\``, repos);
  const { streams, clock, terminal } = invocationOf(command);
  return {
    env: streams.env,
    cwd: streams.cwd(),
    stdin: () => streams.stdin,
    clock,
    source: sourceOf({ repos, offline, from, asOf }),
    repo: repos.length === 1 ? repos[0] : undefined,
    progress: terminal.progress,
    notice: (text) => terminal.warn(String(text)),
  };
}

/** Prints a verb's result: as it is for programs, or rendered for people. */
export function printResult<T>(command: Command, result: T, render: (result: T) => string): void {
  if (command.optsWithGlobals<Options>().json) terminalOf(command).printJson(result);
  else terminalOf(command).print(render(contextOf(command).source.kind === "repos" ? withFullNames(result) : result));
}

/** The same, with renderers that are loaded only for people. */
export async function answer<T>(
  command: Command,
  result: T,
  render: (renderers: Renderers, result: T) => string,
): Promise<void> {
  if (command.optsWithGlobals<Options>().json) return terminalOf(command).printJson(result);
  const renderers = await import("./render.ts");
  printResult(command, result, (shown) => render(renderers, shown));
}

/** For a flag that may be repeated, or hold several values between commas, as in gh. */
export function several(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(",").map((part) => part.trim())].filter(Boolean);
}

/** The same for labels. Each value stays whole, since only the verb knows which commas belong to a label's name. */
export function labelLists(value: string, earlier: string[] = []): string[] {
  return several(value).length > 0 ? [...earlier, value] : earlier;
}

/** `--label "$UNSET"` must not hand a script every task. */
function refuseEmpty(command: Command): void {
  const options = command.opts<Options>();
  const empty = ["label", "project", "assignee", "search", "state", "from"].find(
    (name) => String(options[name]).trim() === "",
  );
  if (empty) throw new UserError("bad-usage", `--${empty} is empty. Give it a value, or leave it out.`);
}

export function withFilters(command: Command): Command {
  return command
    .option("-l, --label <names>", "only tasks with all of these labels", labelLists)
    .option("-p, --project <name>", "only tasks of this project in the settings")
    .option("-a, --assignee <login>", "only tasks assigned to this login or @me, or claimed by this agent")
    .hook("preAction", refuseEmpty);
}

export function withPast(command: Command): Command {
  return command.option("--as-of <time>", 'answer as at that time: 2:30, "yesterday 14:00", "3h ago" or ISO 8601');
}

export function withDeferral(command: Command): Command {
  return command
    .option("--defer <date>", 'hold it until then: 2031-03-14, "friday 9am" or "in 3 days"')
    .hook("preAction", async () => {
      const { defer } = command.opts<{ defer?: string }>();
      if (defer === undefined) return;
      const { deferralOf } = await import("../../engine/session/past/read-time.ts");
      command.setOptionValue("defer", deferralOf(defer));
    });
}

export function withSources(command: Command): Command {
  return withPast(command)
    .option("--offline", "answer from the mirror, without syncing")
    .option("--from <file>", "answer from a `gh issue list --json` export or a beads issues.jsonl; - is standard input")
    .hook("preAction", refuseEmpty);
}

/** For a flag that may be repeated, and whose values may hold commas. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function withAgent(command: Command): Command {
  return command.option(
    "--agent <name>",
    "who you are (default: READYQ_AGENT, else your client's session, else this worktree)",
  );
}

export function withBody(command: Command, what: string): Command {
  return command
    .option("-b, --body <text>", what)
    .option("-F, --body-file <file>", "--body from a file; - is standard input");
}
