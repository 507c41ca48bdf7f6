import { isAbsolute, join, resolve } from "node:path";
import envPaths from "env-paths";
import { type Env, variable } from "./env.ts";

/** The folder for mirrors. It may not exist yet. */
export function findStateDir(env: Env): string {
  const given = variable(env, "READYQ_STATE_DIR");
  if (given !== undefined) return resolve(given);

  // env-paths reads only this process's own variables.
  const stateHome = variable(env, "XDG_STATE_HOME");
  if (stateHome !== undefined && isAbsolute(stateHome)) return join(stateHome, "readyq");

  // Its `log` is the XDG state folder, but on macOS and Windows a folder that really is for logs.
  const paths = envPaths("readyq", { suffix: "" });
  return process.platform === "darwin" || process.platform === "win32" ? paths.data : paths.log;
}
