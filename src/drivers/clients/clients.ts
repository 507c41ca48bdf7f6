import { UserError } from "../../core/model/user-error.ts";
import { claude } from "./claude.ts";
import type { Client } from "./client.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";

/** The first is the default of `readyq hook`. */
export const CLIENTS: readonly Client[] = [claude, codex, gemini, copilot, opencode];

export const HOOKED_CLIENTS = CLIENTS.filter(({ hooks }) => hooks);

/** The client that `hook --client` names. */
export function clientNamed(given: unknown = CLIENTS[0]!.name): Client {
  const wanted = typeof given === "string" ? given.trim().toLowerCase() : "";
  const client = HOOKED_CLIENTS.find(({ name, aliases }) => name === wanted || aliases?.includes(wanted));
  if (client) return client;
  const names = HOOKED_CLIENTS.map(({ name }) => name).join(", ");
  throw new UserError("bad-usage", `--client is ${JSON.stringify(wanted)}. Give one of ${names}.`);
}
