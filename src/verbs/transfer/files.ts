import { randomUUID } from "node:crypto";
import { renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { field, say, type Text } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";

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
