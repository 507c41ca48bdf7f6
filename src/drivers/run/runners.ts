// What a run starts for each task: the command that was typed, or the clients that `--with` names.
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { UserError } from "../../core/model/user-error.ts";
import { series } from "../../core/model/wording.ts";
import { OTHER_SETTINGS_PATH, SETTINGS_PATH, type Settings } from "../../core/settings/settings.ts";
import { git } from "../../adapters/host/git/git.ts";
import { findProgram } from "../../adapters/host/processes/child.ts";
import type { Context } from "../../engine/session/context.ts";
import type { Client } from "../clients/client.ts";
import { CLIENTS } from "../clients/clients.ts";
import { recogniseCommand, unattendedCommand, type ClientCommand } from "../clients/command.ts";
import { refuseBriefingAsScript } from "./placeholders.ts";

export interface Runner {
  /** For this machine's screen. */
  name: string;
  /** The name that GitHub may be told. Nothing of a typed command is posted, unless it is a known client's. */
  publicName: string | null;
  /** Null if readyq cannot read its output. */
  client: Client | null;
  /** It needs no terminal, so its output can be read. */
  isHeadless: boolean;
  /** `usageFile` is for a client that writes its usage to a file. */
  commandIn: (cwd: string, usageFile: string) => Omit<ClientCommand, "client">;
}

export function typedRunner({ env, cwd }: Context, typed: readonly string[], name?: string): Runner {
  refuseBriefingAsScript(typed);
  const unknown = { command: typed, client: null, env: {}, input: "terminal" as const };
  const { command, client, ...rest } = recogniseCommand(typed, env) ?? unknown;
  const publicName = name ?? client?.name ?? null;
  const program = findProgram(command[0]!, env, cwd);
  return {
    name: publicName ?? basename(program),
    publicName,
    client,
    isHeadless: rest.input !== "terminal",
    commandIn: () => ({ ...rest, command: [program, ...command.slice(1)] }),
  };
}

export async function namedRunners(context: Context, names: readonly string[]): Promise<Runner[]> {
  const { env, cwd } = context;
  const root = git(["rev-parse", "--show-toplevel"], env, cwd) ?? cwd;
  const agents = await localAgents(root);
  return [...new Set(names)].map((name) => {
    if (Object.hasOwn(agents, name)) return typedRunner({ ...context, cwd: root }, agents[name]!, name);
    const client = CLIENTS.find((known) => known.name === name);
    if (!client) {
      const known = series([...new Set([...CLIENTS.map((one) => one.name), ...Object.keys(agents)])], String, Infinity);
      throw new UserError(
        "bad-usage",
        `--with names ${JSON.stringify(name)}, and the agents are ${known}. Add others under \`agents\` in this checkout's ${SETTINGS_PATH}.`,
      );
    }
    findProgram(name, env, cwd);
    const commandIn: Runner["commandIn"] = (folder, usageFile) => unattendedCommand(client, folder, env, usageFile);
    return { name, publicName: name, client, isHeadless: true, commandIn };
  });
}

/** Never GitHub's copy, or whoever can change that could run a program on this machine. */
async function localAgents(root: string): Promise<Settings["agents"]> {
  const file = [SETTINGS_PATH, OTHER_SETTINGS_PATH].map((path) => join(root, path)).find((path) => existsSync(path));
  if (!file) return {};
  const { parseSettings } = await import("../../core/settings/parse-settings.ts");
  return parseSettings(readFileSync(file, "utf8")).agents;
}
