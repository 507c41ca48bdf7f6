// The git commands of a worktree that can take long, such as a fetch.
import { execFile } from "node:child_process";
import type { Env } from "../env.ts";

export interface Clone {
  env: Env;
  cwd: string;
}

/** Like `git`, but it gives git's complaint, and lets timers run during a long fetch or checkout. */
export function runGit(
  { env, cwd }: Clone,
  args: readonly string[],
  timeout = 0,
): Promise<{ ok: boolean; text: string }> {
  const options = { cwd, env: { ...env, GIT_TERMINAL_PROMPT: "0" }, timeout };
  return new Promise((resolve) => {
    execFile("git", args, options, (error, stdout, stderr) => {
      const complaint = stderr.match(/^(?:fatal|error): .*/m)?.[0] ?? stderr;
      resolve({ ok: error === null, text: (error ? complaint || error.message : stdout).trim() });
    });
  });
}

const NETWORK_TIME = 5 * 60_000;

/**
 * Fetches the remote's default branch and those of `branches` that it has. They are named one by one, since a CI
 * checkout follows only one branch. Gives the default branch's name, as last known if the remote is out of reach.
 */
export async function fetchBranches(
  clone: Clone,
  remote: string,
  branches: readonly string[],
  notice: (text: string) => void,
): Promise<string | undefined> {
  const heads = branches.map((branch) => `refs/heads/${branch}`);
  let answer = await runGit(clone, ["ls-remote", "--symref", "--", remote, "HEAD", ...heads], NETWORK_TIME);
  let main: string | undefined;
  if (answer.ok) {
    main = /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(answer.text)?.[1];
    const listed = answer.text.split(/\s+/);
    const wanted = [...(main ? [main] : []), ...branches.filter((branch) => listed.includes(`refs/heads/${branch}`))];
    const specs = [...new Set(wanted)].map((branch) => `+refs/heads/${branch}:refs/remotes/${remote}/${branch}`);
    if (specs.length > 0) answer = await runGit(clone, ["fetch", "--no-tags", "--", remote, ...specs], NETWORK_TIME);
  }
  if (!answer.ok) notice(`Could not fetch from ${remote}, so the worktree starts from what is here. ${answer.text}`);
  if (main) return main;
  const known = await runGit(clone, ["symbolic-ref", "--quiet", `refs/remotes/${remote}/HEAD`]);
  return known.ok ? known.text.slice(`refs/remotes/${remote}/`.length) : undefined;
}
