// Why a delivery falls short, and the note of it that the next agent in the same working tree gets.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isFailure } from "../../adapters/github/github.ts";
import { gitDirOf } from "../../adapters/host/git/commits.ts";
import type { Clone } from "../../adapters/host/git/git.ts";
import type { Secrets } from "../../core/model/secrets.ts";
import { asUserError } from "../../core/model/user-error.ts";

export interface Problem {
  /** It quotes neither files nor git, so it may be posted. */
  text: string;
  /** What git, a hook or the scan for secrets said, which stays on this machine. */
  output?: string;
  /** It is an outage or a rate limit, so another try may succeed. */
  passing?: boolean;
}

/** A problem that ends the delivery. */
export class Stop extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.text);
    this.problem = problem;
  }
}

export function problemOf(thrown: unknown): Problem {
  if (thrown instanceof Stop) return thrown.problem;
  const { code, message } = asUserError(thrown);
  if (code === "storage-failed")
    return { text: "git failed, so the work is only where the agent ran.", output: message };
  return { text: message, passing: isFailure(thrown, "transient", "limited") };
}

const MOST_OUTPUT = 2000;

/** A hook may print the very secret that it objects to, and a job's log can be public. */
export function inFull(problems: readonly Problem[], secrets: Secrets): string {
  return problems
    .map(({ text, output }) => (output ? `${text}\n${secrets.mask(output).slice(-MOST_OUTPUT)}` : text))
    .join("\n");
}

const noteOf = async (tree: Clone): Promise<string> => join(await gitDirOf(tree), "readyq-problems");

export async function noteProblems(tree: Clone, text: string): Promise<void> {
  if (text === "") rmSync(await noteOf(tree), { force: true });
  else writeFileSync(await noteOf(tree), text);
}

export async function notedProblems(tree: Clone): Promise<string | null> {
  const file = await noteOf(tree);
  return existsSync(file) ? readFileSync(file, "utf8") : null;
}
