import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { UserError } from "../../../core/model/user-error.ts";
import type { Env } from "../../../adapters/host/env.ts";
import { problem, warning, type Finding } from "../diagnose/finding.ts";
import type { Clone } from "../files/clone.ts";
import { nodeAt, parseJson, valueOf } from "../files/json-edits.ts";
import type { Piece } from "../files/piece.ts";
import { readReceipt } from "../files/receipt.ts";
import { clientPieces, ALLOW_LISTS } from "../pieces.ts";
import { checkTrust } from "./trust.ts";
import type { Client } from "../../../drivers/clients/client.ts";
import { CLIENTS } from "../../../drivers/clients/clients.ts";

const CLIENT_SETTINGS = /\.(json|toml)$/;

/** Whether the hooks and servers that `init` registered can still start, and are trusted. */
export function checkAgents(clone: Clone, env: Env): Finding[] {
  try {
    const { files } = readReceipt(clone);
    const settingsOf = (client: Client): Piece[] =>
      clientPieces(clone, [client]).filter(({ path }) => CLIENT_SETTINGS.test(path));
    // Clients share some files, but not the first.
    const clients = CLIENTS.filter((client) => settingsOf(client)[0]!.path in files);
    const installed = clients.flatMap((client) =>
      settingsOf(client).flatMap((piece) => (piece.path in files ? { client, piece } : [])),
    );
    const incomplete = installed.flatMap(({ client, piece: { path, add } }) => {
      const text = clone.read(path);
      if (add(text, files[path]).text === text) return [];
      const remedy = `Unless that is meant, run \`readyq init --${client.name}\`.`;
      return warning("agents", `${path} lacks some of readyq's entries, or has older ones.`, remedy);
    });
    if (clients.length === 0) return [];
    return [
      ...checkForcing(clone, CLIENTS),
      ...incomplete,
      ...checkTrust(clients, clone.root, env),
      ...checkOnPath(env),
    ];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [problem("agents", error.trouble, error.advice ?? "Correct it.")];
  }
}

/** Whether the settings of any of these clients let an agent force unasked. */
export function checkForcing(clone: Clone, clients: readonly Client[]): Finding[] {
  const readJson = (path: string, keys: string[]): unknown => {
    const node = nodeAt(parseJson(clone.read(path)?.trim() || "{}", path), keys);
    return node && valueOf(node);
  };
  const faults = clients.flatMap((client) => client.checkForcing?.(readJson, ALLOW_LISTS) ?? []);
  return faults.map((fault) => problem("agents", ...fault));
}

export function checkOnPath(env: Env): Finding[] {
  // npm puts a script of this name beside the .cmd on Windows too.
  if ((env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, "readyq")))) return [];
  const message = "`readyq` is not on PATH, so the hooks and the MCP server cannot start.";
  return [warning("agents", message, 'In a clone of readyq, run: npm install -g "$(npm pack --silent)"')];
}
