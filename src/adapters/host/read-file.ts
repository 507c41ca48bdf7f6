import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Readable } from "node:stream";
import { UserError } from "../../core/model/user-error.ts";

export interface FileAccess {
  cwd: string;
  /** Only a door that has standard input gives it. */
  stdin?: () => Readable;
}

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file. Check the path",
  ENOTDIR: "there is no such file. Check the path",
  EISDIR: "it is a folder. Name a file in it",
  EACCES: "permission is denied. Check who may read it",
};

/** The text of a UTF-8 file, or of standard input for `-`. A pipe has no size to ask for, so the bytes are counted. */
export async function readTextFile({ cwd, stdin }: FileAccess, file: string, maxBytes: number): Promise<string> {
  const piped = file === "-" ? stdin?.() : undefined;
  const name = piped ? "standard input" : resolve(cwd, file);
  const chunks: Buffer[] = [];
  let total = 0;
  try {
    for await (const chunk of (piped ?? createReadStream(name)) as AsyncIterable<Buffer>) {
      if ((total += chunk.length) > maxBytes) throw tooLarge(maxBytes);
      chunks.push(chunk);
    }
  } catch (cause) {
    throw unreadable(name, cause);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

interface Wanted {
  maxFileBytes: number;
  /** For all the wanted files of a folder together. */
  maxFolderBytes: number;
  /** The most names that a wanted path has. */
  depth: number;
  wants: (path: string) => boolean;
}

const SKIPPED_FOLDERS = ["node_modules", ".git"];
const MOST_ENTRIES = 100_000;

/** A file's text, or the text of a folder's wanted files by their paths within it, which have forward slashes. */
export async function readFileOrFolder(
  access: FileAccess,
  given: string,
  { maxFileBytes, maxFolderBytes, depth, wants }: Wanted,
): Promise<string | Map<string, string>> {
  const root = resolve(access.cwd, given);
  const found = given === "-" ? null : await stat(root).catch(() => null);
  if (found && found.size > maxFileBytes) throw unreadable(root, tooLarge(maxFileBytes));
  if (!found?.isDirectory()) return readTextFile(access, given, maxFileBytes);

  const paths: string[] = [];
  const folders = [""];
  let [bytes, seen] = [0, 0];
  try {
    for (const folder of folders) {
      for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
        const path = folder + entry.name;
        if (++seen > MOST_ENTRIES) throw new Error(`it holds over ${MOST_ENTRIES} files. Give the plan's own folder`);
        if (entry.isDirectory()) {
          if (path.split("/").length < depth && !SKIPPED_FOLDERS.includes(entry.name)) folders.push(`${path}/`);
        } else if (wants(path)) {
          // What is read may be published, and a link in somebody else's checkout can lead to any file.
          if (!entry.isFile()) throw new Error(`${path} is a link or a device. Put the file itself there`);
          if ((bytes += (await stat(join(root, path))).size) > maxFolderBytes) throw tooLarge(maxFolderBytes);
          paths.push(path);
        }
      }
    }
  } catch (cause) {
    throw unreadable((cause as NodeJS.ErrnoException).path ?? root, cause);
  }
  const files = new Map<string, string>();
  for (const path of paths.sort(new Intl.Collator("en", { numeric: true }).compare))
    files.set(path, await readTextFile(access, join(root, path), maxFolderBytes));
  return files;
}

function tooLarge(maxBytes: number): Error {
  return new Error(`it is larger than the limit of ${size(maxBytes)}`);
}

function unreadable(name: string, cause: unknown): UserError {
  const { code, message } = cause as NodeJS.ErrnoException;
  return new UserError("bad-input", `Cannot read ${name}: ${CAUSES[code ?? ""] ?? message}.`, { cause });
}

function size(bytes: number): string {
  if (bytes % 2 ** 20 === 0) return `${bytes / 2 ** 20} MB`;
  return bytes % 1024 === 0 ? `${bytes / 1024} KB` : `${bytes} bytes`;
}
