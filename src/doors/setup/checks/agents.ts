import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { UserError } from "../../../core/model/user-error.ts";
import type { Env } from "../../../adapters/host/env.ts";
import { problem, warning, type Finding } from "../diagnose/finding.ts";
import type { Clone } from "../files/clone.ts";
import { nodeAt, parseJson, valueOf } from "../files/json-edits.ts";
import { readReceipt } from "../files/receipt.ts";
import { clientPieces, ALLOW_LISTS } from "../pieces.ts";
import type { Client } from "../../../drivers/clients/client.ts";
import { CLIENTS } from "../../../drivers/clients/clients.ts";

const CLIENT_SETTINGS = /\.(json|toml)$/;

/** Whether the hooks and servers that `init` registered can still start. */
export function checkAgents(clone: Clone, env: Env): Finding[] {
  try {
    const { files } = readReceipt(clone);
    const installed = CLIENTS.flatMap((client) =>
      clientPieces(clone, [client]).flatMap((piece) =>
        piece.path in files && CLIENT_SETTINGS.test(piece.path) ? { client, piece } : [],
      ),
    );
    const incomplete = installed.flatMap(({ client, piece: { path, add } }) => {
      const text = clone.read(path);
      if (add(text, files[path]).text === text) return [];
      const remedy = `Unless that is meant, run \`readyq init --${client.name}\`.`;
      return warning("agents", `${path} lacks some of readyq's entries, or has older ones.`, remedy);
    });
    return installed.length > 0 ? [...checkForcing(clone, CLIENTS), ...incomplete, ...checkOnPath(env)] : [];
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
