// JSON values on disk. Hooks run side by side and cannot wait for a lock, so each is a small file that is replaced whole.
import { createHash, randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";

/** The first digits of the text's SHA-256, which also serve as a file name for any text. */
export function digest(text: string, length = 16): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

/** Null if the file is missing or damaged. */
export function readValue<T>(path: string): T | null {
  try {
    return JSON.parse(fs.readFileSync(path, "utf8")) as T;
  } catch {
    return null;
  }
}

export function writeValue(path: string, value: unknown): void {
  const draft = `${path}.${process.pid}.draft`;
  fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  fs.writeFileSync(draft, JSON.stringify(value));
  fs.renameSync(draft, path);
}

/** Makes an empty value. Of several processes that make the same one, one gets true. */
export function createValue(path: string): boolean {
  fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    fs.writeFileSync(path, "", { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

/** Of several processes that remove the same value, one gets true. */
export function removeValue(path: string): boolean {
  try {
    fs.unlinkSync(path);
    return true;
  } catch {
    return false;
  }
}

/** It keeps the order of values that are added within one millisecond. */
let lastAddedAt = 0;

export function addValue(folder: string, value: unknown): void {
  lastAddedAt = Math.max(Date.now(), lastAddedAt + 1);
  writeValue(join(folder, `${lastAddedAt}-${randomBytes(4).toString("hex")}`), value);
}

/** The values in a folder, those of `addValue` oldest first. */
export function listValues<T>(folder: string): { path: string; value: T }[] {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => !name.endsWith(".draft")) : [];
  return names.sort().flatMap((name) => {
    const path = join(folder, name);
    const value = readValue<T>(path);
    return value === null ? [] : [{ path, value }];
  });
}

/** Removes whatever in the folder has not changed since `time`. */
export function removeOlder(folder: string, time: number): void {
  for (const name of fs.readdirSync(folder)) {
    const path = join(folder, name);
    const changedAt = fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (changedAt < time) fs.rmSync(path, { recursive: true, force: true });
  }
}
