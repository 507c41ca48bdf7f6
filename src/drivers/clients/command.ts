// The command line with which `run` starts a client.
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Env } from "../../adapters/host/env.ts";
import { git } from "../../adapters/host/git/git.ts";
import { UNATTENDED, type Client } from "./client.ts";
import { CLIENTS } from "./clients.ts";

export interface ClientCommand {
  client: Client;
  command: string[];
  /** To lay over the environment. Undefined takes a variable out. */
  env: Env;
  /** What its standard input must be. With `terminal` it is interactive, and its output cannot be read. */
  input: "briefing" | "none" | "terminal";
  /** For the agent's briefing: what it may run, which it would otherwise learn by being refused. */
  note?: string;
}

/** Enough to look, commit and resolve a conflict. `run` pushes. */
const GIT = "status diff log show add rm mv restore commit fetch merge".split(" ").map((name) => `git ${name}`);

/** The files that show how a project is built and tested, and the commands for that. */
const TOOLCHAINS: [file: RegExp, commands: string[]][] = [
  [/^package\.json$/, ["npm test", "npm run", "npm ci"]],
  [/^pnpm-lock\.yaml$/, ["pnpm test", "pnpm run", "pnpm install"]],
  [/^yarn\.lock$/, ["yarn test", "yarn run", "yarn install"]],
  [/^bun\.lockb?$/, ["bun test", "bun run", "bun install"]],
  [/^deno\.jsonc?$/, ["deno test", "deno task"]],
  [
    /^(pyproject\.toml|setup\.(py|cfg)|pytest\.ini|requirements.*\.txt)$/,
    ["pytest", "python -m pytest", "python3 -m pytest"],
  ],
  [/^uv\.lock$/, ["uv run"]],
  [/^poetry\.lock$/, ["poetry run"]],
  [/^tox\.ini$/, ["tox"]],
  [/^Cargo\.toml$/, ["cargo test", "cargo build", "cargo check", "cargo clippy", "cargo fmt"]],
  [/^go\.(mod|work)$/, ["go test", "go build", "go vet", "go fmt"]],
  [/^Gemfile$/, ["bundle exec"]],
  [/^composer\.json$/, ["composer test", "composer run", "vendor/bin/phpunit"]],
  [/^pom\.xml$/, ["mvn test", "mvn verify"]],
  [/^mvnw$/, ["./mvnw test", "./mvnw verify"]],
  [/^gradlew$/, ["./gradlew test", "./gradlew check", "./gradlew build"]],
  [/\.(slnx?|csproj)$/, ["dotnet test", "dotnet build"]],
  [/^mix\.exs$/, ["mix test", "mix compile"]],
  [/^Package\.swift$/, ["swift test", "swift build"]],
  [/^CMakeLists\.txt$/, ["cmake", "ctest"]],
  [/^(GNUm|M|m)akefile$/, ["make"]],
  [/^[Jj]ustfile$/, ["just"]],
];

/** The client with the least permission that can edit the project in `cwd`, run its tests and commit. */
export function unattendedCommand(client: Client, cwd: string, env: Env, usageFile?: string): ClientCommand {
  const ask = (what: string): string => resolve(cwd, git(["rev-parse", what], env, cwd) ?? ".");
  const files = new Set([cwd, ask("--show-toplevel")].flatMap((folder) => readdirSync(folder)));
  const tests = TOOLCHAINS.flatMap(([file, commands]) => ([...files].some((name) => file.test(name)) ? commands : []));

  // Outside a linked worktree, the index lies beside git's hooks and configuration.
  const [own, common] = [ask("--git-dir"), ask("--git-common-dir")];
  const gitFolders = own === common ? [] : [own, ...["objects", "refs", "logs"].map((name) => join(common, name))];

  const allowed = { commands: [...tests, ...GIT, "readyq"], gitFolders: gitFolders.filter(existsSync), usageFile };
  const launch = client.unattended.launch(allowed);
  return {
    client,
    command: [client.name, ...launch.args],
    env: { ...client.unattended.variables?.(env), ...launch.env, [UNATTENDED]: "1" },
    input: "briefing",
    note: client.sandboxVariable
      ? "Commands run in a sandbox with no network. Where it stops a `readyq` command, readyq's MCP tools do the same work."
      : `Nobody is here to approve a command. These are approved: ${allowed.commands.map((one) => `\`${one}\``).join(", ")}. A redirection may be refused.`,
  };
}

/** Null unless the program is a known client. */
export function recogniseCommand([program = "", ...args]: readonly string[], given: Env = {}): ClientCommand | null {
  const name = program.replace(/^.*[/\\]|\.(exe|cmd)$/gi, "").toLowerCase();
  const client = CLIENTS.find((one) => one.name === name);
  if (!client) return null;
  const { unattended } = client;
  const command = [program, ...(unattended.adapt?.(args) ?? args)];
  const env = unattended.variables?.(given) ?? {};
  if (!unattended.isHeadless(args)) return { client, command, env, input: "terminal" };
  // With no prompt among its arguments, a client reads one from standard input.
  const isPrompted = args.some((arg) => /\{briefing([-_]file)?\}|\s/.test(arg));
  return { client, command, env, input: isPrompted ? "none" : "briefing" };
}
