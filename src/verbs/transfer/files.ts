import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { field, say, type Text } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import { foldName } from "../../core/formats/vault/names.ts";
import { readSeal, type Seal } from "../../core/formats/vault/seal.ts";
import type { Id } from "../../core/model/id.ts";

const CAUSES: Record<string, Text> = {
  ENOENT: "its folder does not exist. Make it first",
  ENOTDIR: "a file is where a folder is needed. Choose another path",
  EEXIST: "a file is where a folder is needed. Choose another path",
  EISDIR: say`it is a folder. Name a file, or add ${field("format", "markdown")} for a vault`,
  EACCES: "permission is denied. Choose another path",
  ENOSPC: "the disk is full",
};

/** Runs `work` on the file or folder at `path`, and says in plain words why the system refused it. */
export function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    const { code, syscall, message } = cause as NodeJS.ErrnoException;
    if (syscall === undefined) throw cause;
    throw new UserError("bad-input", say`Cannot write ${path}: ${CAUSES[code ?? ""] ?? message}.`, { cause });
  }
}

/** A crash leaves the old text or the new, never a part. */
export function replaceFile(path: string, text: string): void {
  const draft = join(dirname(path), `.readyq-${randomUUID()}.tmp`);
  try {
    // An export of a private repository that its owner has closed to others must stay so.
    const mode = statSync(path, { throwIfNoEntry: false })?.mode;
    writeFileSync(draft, text, { flag: "wx", mode });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** No page of readyq's comes near it. */
const MAX_PAGE_BYTES = 64 * 1024 * 1024;

/** Anything that is in the folder. Only a page that readyq wrote has a seal. */
interface Found {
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
