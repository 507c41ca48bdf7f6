import { appendFileSync, existsSync, mkdirSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "../../../core/model/user-error.ts";

/**
 * Writes files in place, which keeps their modes, owners and hard links. It first takes the room that every one needs,
 * so that a full disk stops it before any byte of the user's has been overwritten.
 */
export function writeAllOrNone(root: string, writes: readonly { target: string; text: string }[]): void {
  const undo: (() => void)[] = [];
  for (const { target, text } of writes) {
    const file = join(root, target);
    try {
      makeFolder(dirname(file), undo);
      const size = statSync(file, { throwIfNoEntry: false })?.size;
      undo.push(() => (size === undefined ? rmSync(file, { force: true }) : truncateSync(file, size)));
      appendFileSync(file, " ".repeat(Math.max(0, Buffer.byteLength(text) - (size ?? 0))));
    } catch (cause) {
      for (const step of undo.toReversed()) step();
      const why = (cause as Error).message.split(",")[0]!;
      throw new UserError(
        "bad-input",
        `Cannot write ${target} (${why}), so no file was changed. Make room on the disk, and run this again.`,
        { cause },
      );
    }
  }
  for (const { target, text } of writes) {
    writeFileSync(join(root, target), text, { flag: "r+" });
    truncateSync(join(root, target), Buffer.byteLength(text));
  }
}

function makeFolder(folder: string, undo: (() => void)[]): void {
  if (existsSync(folder)) return;
  makeFolder(dirname(folder), undo);
  mkdirSync(folder);
  undo.push(() => rmSync(folder, { recursive: true }));
}
