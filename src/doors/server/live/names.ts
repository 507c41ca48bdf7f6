// Which repository and task a request means.
import { UserError } from "../../../core/model/user-error.ts";
import { splitId, toId, type Id } from "../../../core/model/id.ts";
import { insiderTest, type Roles } from "../../../engine/sync/trust/trust.ts";
import { readIssueData } from "../../../core/text/record/issue-data.ts";
import { readTaskName } from "../../../engine/session/task-name.ts";
import type { LiveRepo } from "./live-repo.ts";
import type { View } from "../../../engine/sync/view.ts";

const MOST_NAMED = 10;

/** The repository that `name` gives, which may be left out where only one is served. */
export function repoNamed(repos: readonly LiveRepo[], name: string | undefined): LiveRepo {
  const wanted = name?.trim().toLowerCase();
  const found = wanted === undefined ? repos.length === 1 && repos[0] : repos.find((repo) => repo.answersTo(wanted));
  if (found) return found;
  const names = repos.slice(0, MOST_NAMED).map((repo) => repo.name);
  const choice = `${names.join(", ")}${repos.length > MOST_NAMED ? ` and ${repos.length - MOST_NAMED} more` : ""}`;
  throw name === undefined
    ? new UserError("bad-usage", `repo is missing. Give one of: ${choice}.`, { field: "repo" })
    : new UserError("not-found", `${JSON.stringify(name.slice(0, 100))} is not served here. These are: ${choice}.`);
}

/** The id for a number, id, URL or content key, or null for a key that no mirrored task carries. */
export function idOfTask(repos: readonly LiveRepo[], name: string): Id | null {
  const named = readTaskName(name.trim());
  if (named?.repo) return toId(repos.find((repo) => repo.answersTo(named.repo!))?.name ?? named.repo, named.number);
  if (named && repos.length === 1) return toId(repos[0]!.name, named.number);

  const found = repos.flatMap(({ shown: view, mirror, name: repo }) => {
    if (!view) return [];
    const id = named ? toId(repo, named.number) : keysOf(view, mirror.meta.insiders ?? "unknown").get(name.trim());
    return id !== undefined && view.queue.verdict(id) ? [id] : [];
  });
  if (found.length === 1) return found[0]!;
  if (found.length === 0 && !named) return null;
  const example = found.length > 0 ? found.slice(0, MOST_NAMED).join(" or ") : toId(repos[0]!.name, named!.number);
  throw new UserError(
    "bad-usage",
    `${JSON.stringify(name)} does not say which repository is meant. Give \`repo\`, or a whole id such as ${example}.`,
    { field: "repo" },
  );
}

export function homeOf(repos: readonly LiveRepo[], id: Id): LiveRepo {
  return repoNamed(repos, splitId(id)!.repo);
}

export function unknownKey(name: string): UserError {
  return new UserError(
    "not-found",
    `No task has the key ${JSON.stringify(name.slice(0, 100))}. Give a task's number, its owner/repo#12, or the key that creating it gave.`,
  );
}

const KEYS = new WeakMap<View, Map<string, Id>>();

/** The oldest issue with each key. Anyone can work out a key, so only an insider's counts. */
function keysOf(view: View, roles: Roles): Map<string, Id> {
  if (KEYS.has(view)) return KEYS.get(view)!;
  const { verdicts, snapshot } = view.queue;
  const isInsider = insiderTest(roles === "unknown" ? [view.viewer!] : roles, snapshot.settings);
  const keyed = verdicts.toReversed().flatMap(({ id, facts: { item } }): [string, Id][] => {
    const key = item.kind === "issue" && isInsider(item.author, item) ? readIssueData(item.body).key : undefined;
    return key === undefined ? [] : [[key, id]];
  });
  KEYS.set(view, new Map(keyed));
  return KEYS.get(view)!;
}
