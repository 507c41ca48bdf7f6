import { UserError } from "../../core/model/user-error.ts";
import { claude } from "./claude.ts";
import type { Client } from "./client.ts";
import { codex } from "./codex.ts";

/** The first is the default of `readyq hook`. */
export const CLIENTS: readonly Client[] = [claude, codex];

export function clientNamed(given: unknown = CLIENTS[0]!.name): Client {
  const wanted = typeof given === "string" ? given.trim().toLowerCase() : "";
  const client = CLIENTS.find(({ name, aliases }) => name === wanted || aliases?.includes(wanted));
  if (client) return client;
  const names = CLIENTS.map(({ name }) => name).join(" or ");
  throw new UserError("bad-usage", `--client is ${JSON.stringify(wanted)}. Give ${names}.`);
}
