import { createRequire } from "node:module";
import { join } from "node:path";
import Database from "better-sqlite3";
import { UserError } from "../../core/model/user-error.ts";

interface Runtime {
  node: string;
  napi?: string;
}

/**
 * npm picks the better-sqlite3 that fits the Node which installs it. From version 13 it needs Node-API 10, and under an
 * older Node, as after `nvm use`, it crashes the process with no message.
 */
export function requireFittingSqlite({ node, napi }: Runtime, installed: () => string): void {
  if (Number(napi) >= 10 || Number.parseInt(installed(), 10) < 13) return;
  throw new UserError("bad-usage", `readyq was installed for a newer Node than this one, ${node}.`, {
    advice: "Use Node 22.14 or newer, or install readyq again under this one.",
  });
}

function installedVersion(): string {
  const require = createRequire(import.meta.url);
  // The package does not export its manifest.
  const manifest = join(require.resolve("better-sqlite3"), "../../package.json");
  return (require(manifest) as { version: string }).version;
}

export function openSqlite(path: string, options?: Database.Options): Database.Database {
  requireFittingSqlite(process.versions, installedVersion);
  return new Database(path, options);
}
