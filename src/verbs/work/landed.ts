// The guard on closing a task as completed. That frees its dependents, whose agents must find its work in the code.
import { readUnlanded } from "../../adapters/host/git/landed.ts";
import { findRemote } from "../../adapters/host/repo.ts";
import { plainNamer } from "../../core/graph/reasons/disclose.ts";
import type { GitFacts } from "../../core/graph/record/entry.ts";
import { latestGit } from "../../core/graph/record/work.ts";
import { trunksOf } from "../../core/graph/snapshot.ts";
import { isTrunk } from "../../core/model/branches.ts";
import type { Item, Time } from "../../core/model/item.ts";
import { call, ifOffered, say, withForce, type Text } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import { counted, listed, quoted } from "../../core/model/wording.ts";
import type { Author } from "../../engine/claims/author.ts";
import { locate } from "../../engine/session/context.ts";
import type { TaskSession, TaskView } from "../../engine/session/task-session.ts";

/** The refusal, or null if nothing shows that the task's work has not landed. */
export async function unlandedRefusal(session: TaskSession, view: TaskView, author: Author): Promise<UserError | null> {
  const { verdict, queue } = view;
  const number = verdict.facts.item.number!;
  const force = withForce({ needsPerson: true, overrules: "Its work has not landed" });
  const refusal = (trouble: string, advice: Text): UserError =>
    new UserError("not-landed", `#${number} stays open, since ${trouble}.`, {
      advice: say`${advice}${ifOffered(say` If it is done all the same, ${force} closes it.`)}`,
    });

  const pulls = queue.closers(verdict.id).filter(({ counts }) => counts);
  if (pulls.length > 0) {
    const name = plainNamer(queue);
    const names = listed(pulls, ({ id }) => name(id));
    const isDraft = pulls.every(({ id }) => queue.facts(id)!.item.pull?.draft);
    return refusal(
      pulls.length === 1 ? `its pull request ${names} is not merged` : `its pull requests ${names} are not merged`,
      isDraft ? "Mark the draft as ready for review, and the merge will close the task." : "The merge will close it.",
    );
  }
  const work = await describeUnlanded(session, view, author);
  if (work === null) return null;
  const handoff = call("handoff", { task: number });
  return refusal(
    work,
    say`Commit and push the work, and open a pull request that says "Closes #${number}"${ifOffered(say`, or leave it to another agent with ${handoff}`)}.`,
  );
}

async function describeUnlanded(session: TaskSession, view: TaskView, author: Author): Promise<string | null> {
  const { context } = session;
  const { snapshot } = view.queue;
  const { ledger } = view.verdict.facts.work;
  const first = ledger.turns.find(({ claim }) => claim)?.claim;
  const trunks = trunksOf(snapshot);
  if (!first || trunks.default === undefined) return null;

  const told = latestGit(ledger);
  const last = ledger.turns.at(-1)!;
  // After review, the agent's checkout has probably moved on to other work.
  const checkout = last.claim?.agent === author.agent && last.ending?.how !== "review" ? author.git : undefined;
  const { merged } = view.verdict.facts;
  const recorded = [told?.git.branch, merged && view.queue.facts(merged.pull)?.item.pull?.branch];
  const side = recorded.find((name) => name && !isTrunk(trunks, name));
  const branch = side ?? (checkout ? checkout.branch : told?.git.branch);
  if (branch === undefined) return null;

  const remote = context.remote ? null : findRemote([snapshot.repo, locate(context).repo], context.env, context.cwd);
  const here =
    remote && (side || checkout)
      ? await readUnlanded(context, {
          remote,
          branch,
          isTrunk: (name) => isTrunk(trunks, name),
          age: session.rest.now() - first.at,
          mergedHeads: async () => (await landedPulls(session, view, branch!)).map(({ pull }) => pull!.head),
        })
      : null;
  const parts = here
    ? amounts(here.commits, "commit", here.files)
    : await unlandedElsewhere(session, view, side ?? null, told?.git.branch === branch ? told : undefined);
  if (parts.length === 0) return null;
  const place =
    branch === null ? "its checkout" : `${isTrunk(trunks, branch) ? "the local" : "its"} branch ${quoted(branch)}`;
  return `${place} has work that is not in ${quoted(trunks.default)} on GitHub: ${parts.join(" and ")}`;
}

/** What GitHub and the last record tell of a branch that this machine does not have. */
async function unlandedElsewhere(
  session: TaskSession,
  view: TaskView,
  branch: string | null,
  told: { git: GitFacts; at: Time } | undefined,
): Promise<string[]> {
  const trunks = trunksOf(view.queue.snapshot);
  const landed = branch === null ? [] : await landedPulls(session, view, branch);
  if (branch !== null) {
    const bases = [...landed.map(({ pull }) => pull!.head), trunks.default!, ...trunks.done];
    let fewest = Infinity;
    for (const base of bases.filter((name) => !name.includes("*"))) {
      fewest = Math.min(fewest, (await session.rest.commitsAhead(base, branch)) ?? Infinity);
      if (fewest === 0) break;
    }
    if (fewest > 0 && fewest < Infinity) return [counted(fewest, "commit")];
    const { merged } = view.verdict.facts;
    if (fewest > 0 && landed.length === 0 && merged && !merged.done)
      return [`what was merged into ${quoted(merged.branch)}`];
  }
  if (!told || landed.some(({ closedAt }) => closedAt! >= told.at)) return [];
  const parts = amounts(told.git.unpushedCommits, "unpushed commit", told.git.uncommittedFiles);
  return parts.length > 0 ? [`${parts.join(" and ")}, as last recorded`] : [];
}

function amounts(commits: number, noun: string, files: number): string[] {
  return [commits > 0 && counted(commits, noun), files > 0 && counted(files, "uncommitted file")].filter(
    (part) => part !== false,
  );
}

/** The branch's pull requests that were merged since `after`: into a trunk, or into a branch that then landed. */
async function landedPulls(
  session: TaskSession,
  view: TaskView,
  branch: string,
  after: Time = 0,
  above: readonly string[] = [],
): Promise<Item[]> {
  const { snapshot } = view.queue;
  if (above.includes(branch)) return [];
  const landed: Item[] = [];
  for (const item of await session.rest.pullsFrom(snapshot, branch)) {
    if (item.status !== "merged" || item.closedAt! < after) continue;
    const base = item.pull!.base!;
    const hasLanded =
      isTrunk(trunksOf(snapshot), base) ||
      (await landedPulls(session, view, base, item.closedAt!, [...above, branch])).length > 0;
    if (hasLanded) landed.push(item);
  }
  return landed;
}
