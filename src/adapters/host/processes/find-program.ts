import { accessSync, constants, existsSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { UserError } from "../../../core/model/user-error.ts";
import type { Env } from "../env.ts";

const WINDOWS = process.platform === "win32";

/** Refuses a program that could not be started from `cwd`. Gives a name that starts it from any folder. */
export function findProgram(name: string, env: Env, cwd: string): string {
  const isPath = name.includes("/") || (WINDOWS && name.includes("\\"));
  const folders = isPath ? [cwd] : [...(WINDOWS ? [cwd] : []), ...(env.PATH ?? "/usr/bin:/bin").split(delimiter)];
  const endings = WINDOWS ? ["", ...(env.PATHEXT ?? ".EXE;.CMD;.BAT;.COM").split(";")] : [""];
  const files = folders.flatMap((folder) => endings.map((ending) => resolve(cwd, folder, name + ending)));
  if (files.some(isExecutable)) return isPath ? resolve(cwd, name) : name;

  const present = files.find((file) => existsSync(file) && statSync(file).isFile());
  const trouble = present
    ? `${present} is not executable. Use chmod +x, or put its interpreter first.`
    : /[\s=]/.test(name)
      ? "there is no such program. No shell reads the command, so give each word as an argument of its own, and variables before readyq."
      : `there is no such program${isPath ? "" : " on PATH, and a shell's aliases do not count"}. Check the name.`;
  throw new UserError("bad-usage", `Cannot start ${JSON.stringify(name.slice(0, 100))}: ${trouble}`);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
