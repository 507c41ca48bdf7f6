// JSON values on disk. Hooks run side by side and cannot wait for a lock, so each is a small file that is replaced whole.
import { createHash, randomBytes } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

/** The first digits of the text's SHA-256, which also serve as a file name for any text. */
export function digest(text: string, length = 16): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

/** Null if the file is missing or damaged. */
export function readValue<T>(path: string): T | null {
  try {
    return JSON.parse(readFileSync(path, "utf8")) as T;
  } catch {
    return null;
  }
}

export function writeValue(path: string, value: unknown): void {
  const draft = `${path}.${process.pid}.draft`;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(draft, JSON.stringify(value));
  renameSync(draft, path);
}

/** Of several processes that remove the same value, one gets true. */
export function removeValue(path: string): boolean {
  try {
    unlinkSync(path);
    return true;
  } catch {
    return false;
  }
}

export function addValue(folder: string, value: unknown): void {
  writeValue(join(folder, `${Date.now()}-${randomBytes(4).toString("hex")}`), value);
}

/** The values in a folder, those of `addValue` oldest first. */
export function listValues<T>(folder: string): { path: string; value: T }[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => !name.endsWith(".draft")) : [];
  return names.sort().flatMap((name) => {
    const path = join(folder, name);
    const value = readValue<T>(path);
    return value === null ? [] : [{ path, value }];
  });
}

/** Removes whatever in the folder has not changed since `time`. */
export function removeOlder(folder: string, time: number): void {
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (changedAt < time) rmSync(path, { recursive: true, force: true });
  }
}
