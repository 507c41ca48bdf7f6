import type { Clock } from "../../adapters/host/clock.ts";
import { explainStorage } from "../../core/model/storage-errors.ts";
import { UserError } from "../../core/model/user-error.ts";
import { needsOneRepo, sourceOf, type Context } from "../../engine/session/context.ts";
import { CATALOG } from "../../verbs/catalog/catalog.ts";
import { fromJson, type Given } from "../../verbs/declare/field.ts";
import { requireKnown } from "../../verbs/declare/verb.ts";
import type { QueueOptions } from "./options.ts";

export type Methods = Record<string, (input?: Given) => Promise<unknown>>;

const OPTIONS: Record<keyof QueueOptions, string> = {
  repo: "string",
  token: "string",
  apiUrl: "string",
  cwd: "string",
  env: "object",
  stateDir: "string",
  onNotice: "function",
};

/** Opens nothing yet: each call opens the mirror and closes it again, so there is nothing to close. */
export function createQueue(options: QueueOptions, clock: Clock): Methods {
  for (const [name, value] of Object.entries(requireObject(options, "openQueue"))) {
    requireKnown(name, OPTIONS, "openQueue has no option");
    for (const one of name === "repo" ? [value].flat() : [value])
      requireType(name, one, OPTIONS[name as keyof QueueOptions]);
  }
  const methodFor = (name: string) => (input?: Given) =>
    callVerb(name, options, clock, input).catch((error: unknown) => Promise.reject(explainStorage(error)));
  return Object.fromEntries(Object.keys(CATALOG).map((name) => [name, methodFor(name)]));
}

async function callVerb(name: string, options: QueueOptions, clock: Clock, given: Given = {}): Promise<unknown> {
  const { fields, sources = {}, severalRepos, untyped } = await CATALOG[name]!();
  const input: Given = {};
  const source: Given = {};
  for (const [key, value] of Object.entries(requireObject(given, name))) {
    requireKnown(key, { ...fields, ...sources }, `${name} has no field`);
    if (value === undefined) continue;
    if (key in fields) input[key] = fromJson(key, fields[key]!, value);
    else source[key] = requireType(key, value, sources[key]!.type === "flag" ? "boolean" : "string");
  }
  const repos = [...new Set([options.repo ?? []].flat())];
  if (repos.length > 1 && !severalRepos) throw needsOneRepo(name, repos);
  const result = await untyped({ ...contextOf(options, repos), clock, source: sourceOf({ repos, ...source }) }, input);
  // Exactly what --json prints, and nothing that the engine still refers to.
  return JSON.parse(JSON.stringify(result));
}

function contextOf(options: QueueOptions, repos: string[]): Omit<Context, "clock" | "source"> {
  const { token, apiUrl, stateDir, onNotice, env = process.env, cwd = process.cwd() } = options;
  // The token must not follow a variable to a second server.
  const addresses = apiUrl !== undefined && { GITHUB_API_URL: apiUrl, GITHUB_GRAPHQL_URL: "", GITHUB_SERVER_URL: "" };
  return {
    env: { ...env, ...addresses },
    cwd,
    token,
    stateDir,
    repo: repos.length === 1 ? repos[0] : undefined,
    notice: (text) => onNotice?.(String(text)),
    stdin() {
      throw new UserError("bad-usage", "The library does not read standard input. Give the text, or a file's path.");
    },
  };
}

function requireObject(value: unknown, taker: string): Given {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as Given;
  throw new UserError("bad-usage", `${taker} takes one object of named values.`);
}

/** An empty text is refused, since an unset variable must not pick another token, server or repository. */
function requireType(field: string, value: unknown, type: string): unknown {
  if (value === undefined || (typeof value === type && value !== "" && value !== null)) return value;
  throw new UserError("bad-usage", `${field} is empty or no ${type}. Give one, or leave it out.`, { field });
}
