// Scans the commits that a push would publish. A secret that a later commit removes would still be in the history.
import { setImmediate } from "node:timers/promises";
import type { Secrets } from "../../../core/model/secrets.ts";
import { requireGit, type Clone } from "./git.ts";
import type { Remotes } from "./remote.ts";

/** The commits of `tip` that neither remote is known to have, oldest first. */
export async function outgoing(clone: Clone, { target, source }: Remotes, tip: string): Promise<string[]> {
  const known = [`--remotes=${target.name}`, `--remotes=${source.name}`];
  return (await requireGit(clone, "rev-list", "--reverse", "--topo-order", tip, "--not", ...known, "--"))
    .split("\n")
    .filter(Boolean);
}

/** None of the user's settings may hide a change. For a merge, `-c` shows what it has that no parent had. */
const WHOLE_PATCH = [
  "-p",
  "-c",
  "--root",
  "--text",
  "--find-renames",
  "--unified=0",
  "--no-textconv",
  "--no-ext-diff",
  "--no-commit-id",
];

/** Throws at the first secret in the commit's message, its files' names or the lines that it adds. */
export async function refuseSecretsIn(
  clone: Clone,
  commit: string,
  secrets: Secrets,
  name = `commit ${commit.slice(0, 7)}`,
): Promise<void> {
  const object = await requireGit(clone, "cat-file", "commit", commit);
  secrets.refuse(object.slice(object.indexOf("\n\n") + 2), `the message of ${name}`);
  const patch = await requireGit(clone, "-c", "core.quotePath=false", "diff-tree", ...WHOLE_PATCH, commit);
  for (const file of patch.split(/(?:^|\n)diff --/).slice(1)) {
    const [header = "", ...hunks] = file.split(/\n(?=@@)/);
    secrets.refuse(header, `a file's name in ${name}`);
    const { added, removed } = linesOf(hunks);
    // Commits are scanned oldest first, so a line that is removed here is public already.
    secrets.allow(removed);
    secrets.refuse(added, `${/^\+\+\+ "?b\/(.*?)"?\t?$/m.exec(header)?.[1]} in ${name}`);
    await setImmediate();
  }
}

/** Each added line is at its own number, so that a refusal names the file's line. */
function linesOf(hunks: readonly string[]): { added: string; removed: string } {
  const added: string[] = [];
  const removed: string[] = [];
  for (const hunk of hunks) {
    const [range = "", ...lines] = hunk.split("\n");
    const [, signs = "@@", start = "1"] = /^(@+) [^+]*\+(\d+)/.exec(range) ?? [];
    const parents = signs.length - 1;
    let at = Number(start) - 1;
    for (const line of lines.filter((one) => !one.startsWith("\\"))) {
      const marks = line.slice(0, parents);
      if (marks.includes("-")) removed.push(line.slice(parents));
      else if (marks === "+".repeat(parents)) added[at++] = line.slice(parents);
      else at++;
    }
  }
  return { added: added.join("\n"), removed: removed.join("\n") };
}
