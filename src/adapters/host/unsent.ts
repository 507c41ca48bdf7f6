import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Keeps a text that could not be posted, and gives its path. */
export function keepUnsent(stateDir: string, name: string, text: string): string {
  const folder = join(stateDir, "unsent");
  const day = new Date().toISOString().slice(0, 10);
  const path = join(
    folder,
    `${day}-${name.replace(/[^\w.-]/g, "+").slice(0, 80)}-${randomBytes(3).toString("hex")}.md`,
  );
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, text, { mode: 0o600 });
  return path;
}
