import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { foldName } from "../../core/formats/vault/names.ts";
import { readSeal, type Seal } from "../../core/formats/vault/seal.ts";
import type { Id } from "../../core/model/id.ts";
import { replaceFile, writing } from "./files.ts";

/** No page of readyq's comes near it. */
const MAX_PAGE_BYTES = 64 * 1024 * 1024;

/** Anything that is in the folder. Only a page that readyq wrote has a seal. */
export interface Found {
  name: string;
  seal: Seal | null;
}

interface VaultChanges {
  written: number;
  unchanged: number;
  removed: number;
  /** Somebody's own files, and pages that somebody edited, which were left although they are in the way or stale. */
  leftAlone: string[];
}

export function readVaultFolder(folder: string): Found[] {
  if (!existsSync(folder)) return [];
  return writing(folder, () =>
    readdirSync(folder, { withFileTypes: true }).map((entry) => {
      const { name } = entry;
      const path = join(folder, name);
      const mayBePage = entry.isFile() && name.endsWith(".md") && statSync(path).size <= MAX_PAGE_BYTES;
      return { name, seal: mayBePage ? readSeal(name, readFileSync(path, "utf8")) : null };
    }),
  );
}

/**
 * Writes `pages`, and removes the intact pages that they replace: those of the tasks that this export `covers`. `taken`
 * are the names that other tasks' pages have already.
 */
export function updateVaultFolder(
  folder: string,
  pages: ReadonlyMap<string, string>,
  covers: (task: Id) => boolean,
): { changes: VaultChanges; taken: string[] } {
  const taken: string[] = [];
  const changes: VaultChanges = { written: 0, unchanged: 0, removed: 0, leftAlone: [] };
  const wanted = new Set([...pages.keys()].map(foldName));
  const blocked = new Set<string>();
  const present = new Set<string>();

  return writing(folder, () => {
    mkdirSync(folder, { recursive: true });
    // Removals come first: where letter case does not count, an old name and its new one are the same file.
    for (const { name, seal } of readVaultFolder(folder)) {
      const isOurs = seal !== null && covers(seal.task);
      if (!isOurs || !seal.intact) {
        blocked.add(foldName(name));
        if (isOurs || wanted.has(foldName(name))) (seal && !isOurs ? taken : changes.leftAlone).push(name);
      } else if (pages.has(name.normalize("NFC"))) present.add(name.normalize("NFC"));
      else {
        rmSync(join(folder, name));
        changes.removed++;
      }
    }
    for (const [name, text] of pages) {
      const path = join(folder, name);
      if (blocked.has(foldName(name))) continue;
      if (present.has(name) && existsSync(path) && readFileSync(path, "utf8").replaceAll("\r\n", "\n") === text) {
        changes.unchanged++;
      } else {
        replaceFile(path, text);
        changes.written++;
      }
    }
    return { changes, taken };
  });
}
