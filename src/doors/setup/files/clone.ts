import * as fs from "node:fs";
import { dirname, join, basename, isAbsolute, relative, resolve, sep } from "node:path";
import { UserError } from "../../../core/model/user-error.ts";
import type { Env } from "../../../adapters/host/env.ts";
import { git } from "../../../adapters/host/git/git.ts";
import { lineAt, unreadable } from "./text.ts";
import { parseSettings } from "../../../core/settings/parse-settings.ts";
import { OTHER_SETTINGS_PATH, SETTINGS_PATH, type Settings } from "../../../core/settings/settings.ts";

const MAX_FILE_BYTES = 2 ** 20;
const MOST_LINKS = 40;

/** The top folder of the git clone that `cwd` is in, or null. */
export function findRoot(env: Env, cwd: string): string | null {
  const root = git(["rev-parse", "--show-toplevel"], env, cwd);
  return root ? fs.realpathSync(root) : null;
}

export function requireRoot(env: Env, cwd: string): string {
  const root = findRoot(env, cwd);
  if (root !== null) return root;
  throw new UserError(
    "bad-usage",
    `${cwd} is not in a git clone, or git cannot be run. Run this inside the repository.`,
  );
}

/** The files of a clone, by their path from its top folder. Changes stay in memory until `save`. */
export class Clone {
  readonly root: string;
  /** By target, so that two names of one file see each other's changes. Null deletes. */
  readonly #changes = new Map<string, string | null>();

  constructor(root: string) {
    this.root = root;
  }

  /** Where symbolic links lead from this path, even to a file that is not there yet. Null outside the clone. */
  target(path: string): string | null {
    const inside = relative(this.root, followLinks(join(this.root, path), path)).split(sep);
    return inside[0] === ".." || inside[0] === ".git" || isAbsolute(inside.join(sep)) ? null : inside.join("/");
  }

  /** The text with its byte order mark, or null if the clone has no such file. */
  read(path: string): string | null {
    const target = this.target(path);
    if (target === null) return null;
    const changed = this.#changes.get(target);
    return changed === undefined ? readExactly(join(this.root, target), path) : changed;
  }

  /** The names in a folder, as it is on disk. */
  list(folder: string): string[] {
    const full = join(this.root, folder);
    return fs.existsSync(full) && fs.statSync(full).isDirectory() ? fs.readdirSync(full).toSorted() : [];
  }

  write(path: string, text: string | null): void {
    const target = this.target(path);
    if (target === null && text === null) return;
    if (target === null) throw unreadable(path, null, "it is a link that leaves the repository.", "Remove the link.");
    if (text !== this.read(path)) requireWritable(this.root, target);
    // A file that is gone already may still have left its folder behind.
    else if (text !== null) return;
    this.#changes.set(target, text);
  }

  /** The folders above a file that are not on disk. */
  missingFolders(path: string): string[] {
    return foldersAbove(this.target(path) ?? "").filter((folder) => !fs.existsSync(join(this.root, folder)));
  }

  /** Writes all of the changes or none. Each of `spareFolders` goes too, if a deletion leaves it empty. */
  save(spareFolders: readonly string[] = []): void {
    const writes = [...this.#changes].flatMap(([target, text]) => (text === null ? [] : { target, text }));
    writeAllOrNone(this.root, writes);
    for (const [target, text] of this.#changes) {
      if (text !== null) continue;
      fs.rmSync(join(this.root, target), { force: true });
      for (const folder of foldersAbove(target)) {
        const full = join(this.root, folder);
        if (spareFolders.includes(folder) && fs.existsSync(full) && fs.readdirSync(full).length === 0)
          fs.rmdirSync(full);
      }
    }
    this.#changes.clear();
  }
}

/** Nearest first. */
function foldersAbove(path: string): string[] {
  const parts = path.split("/").slice(0, -1);
  return parts.map((_, index) => parts.slice(0, parts.length - index).join("/"));
}

function followLinks(full: string, name: string, links = 0): string {
  if (fs.existsSync(full)) return fs.realpathSync(full);
  if (links > MOST_LINKS) throw unreadable(name, null, "its symbolic links go round in a circle.", "Remove one.");
  const folder = followLinks(dirname(full), name, links);
  if (fs.existsSync(folder) && !fs.statSync(folder).isDirectory()) {
    throw unreadable(name, null, `${basename(folder)} is a file, where a folder is needed.`, "Move it.");
  }
  const file = join(folder, basename(full));
  const dangles = fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
  return dangles ? followLinks(resolve(folder, fs.readlinkSync(file)), name, links + 1) : file;
}

/** Text that gives the same bytes when it is written back. */
function readExactly(file: string, name: string): string | null {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) return null;
  if (!stats.isFile()) throw unreadable(name, null, "it is not a file.", "Move it.");
  if (stats.size > MAX_FILE_BYTES) throw unreadable(name, null, "it is larger than the limit of 1 MB.", "Shorten it.");
  requireAccess(file, fs.constants.R_OK, name);
  const bytes = fs.readFileSync(file);
  const text = bytes.toString("utf8");
  if (text.includes("\0") || !bytes.equals(Buffer.from(text))) {
    const first = Math.min(...[text.indexOf("\0"), text.indexOf("\uFFFD")].filter((offset) => offset >= 0));
    throw unreadable(name, lineAt(text, first), "it is not UTF-8 text.", "Save it as UTF-8.");
  }
  return text;
}

function requireWritable(root: string, target: string): void {
  const nearest = [target, ...foldersAbove(target)].find((path) => fs.existsSync(join(root, path))) ?? ".";
  requireAccess(join(root, nearest), fs.constants.W_OK, nearest);
}

function requireAccess(file: string, mode: number, name: string): void {
  try {
    fs.accessSync(file, mode);
  } catch {
    const advice = `Check who may ${mode === fs.constants.R_OK ? "read" : "write"} it.`;
    throw unreadable(name, null, "permission is denied.", advice);
  }
}

/** The settings file as it is in the clone, merged or not. Null if there is none. */
export function readLocalSettings(clone: Clone): { text: string; settings: Settings } | null {
  const text = clone.read(SETTINGS_PATH) ?? clone.read(OTHER_SETTINGS_PATH);
  return text === null ? null : { text, settings: parseSettings(text) };
}

/**
 * Writes files in place, which keeps their modes, owners and hard links. It first takes the room that every one needs,
 * so that a full disk stops it before any byte of the user's has been overwritten.
 */
function writeAllOrNone(root: string, writes: readonly { target: string; text: string }[]): void {
  const undo: (() => void)[] = [];
  for (const { target, text } of writes) {
    const file = join(root, target);
    try {
      makeFolder(dirname(file), undo);
      const size = fs.statSync(file, { throwIfNoEntry: false })?.size;
      undo.push(() => (size === undefined ? fs.rmSync(file, { force: true }) : fs.truncateSync(file, size)));
      fs.appendFileSync(file, " ".repeat(Math.max(0, Buffer.byteLength(text) - (size ?? 0))));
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
    fs.writeFileSync(join(root, target), text, { flag: "r+" });
    fs.truncateSync(join(root, target), Buffer.byteLength(text));
  }
}

function makeFolder(folder: string, undo: (() => void)[]): void {
  if (fs.existsSync(folder)) return;
  makeFolder(dirname(folder), undo);
  fs.mkdirSync(folder);
  undo.push(() => fs.rmSync(folder, { recursive: true }));
}
