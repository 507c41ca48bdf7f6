import { call, field, ifOffered, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import { HIGHEST_NUMBER, toId, type Id } from "../../core/model/id.ts";
import type { Queue, Verdict } from "../../core/graph/queue.ts";
import { locate, type Context } from "./context.ts";

const OWN_SERVER = "This server serves one repository, so that queue needs a server of its own.";
export const TASK_NAME_FORMS = "an issue's number, such as 12, or its owner/repo#12 or URL";

const NAME = /^(?:#|gh-|(?:https?:\/\/[^/]+\/)?([\w.-]+\/[\w.-]+)(?:#|\/issues\/|\/pull\/))?(\d+)(?:[/?#].*)?$/i;

/** The repository, if it is given, and the number. Null if this does not name an item on GitHub. */
export function readTaskName(name: string): { repo: string | null; number: number } | null {
  const match = NAME.exec(name);
  const number = Number(match?.[2]);
  return match && number >= 1 && number <= HIGHEST_NUMBER ? { repo: match[1]?.toLowerCase() ?? null, number } : null;
}

export function numbersOf(name: string | undefined): number[] {
  const number = name === undefined ? undefined : readTaskName(name)?.number;
  return number === undefined ? [] : [number];
}

/** Gives the bare number for a task named under the repository's former name, and otherwise `name` itself. */
export function underAnyName(context: Context, repo: string, name: string): string {
  const named = readTaskName(name);
  if (!named?.repo || named.repo === repo || ["export", "repos", "view"].includes(context.source.kind)) return name;
  return named.repo === locate(context).repo ? String(named.number) : name;
}

/** The id of a task of `repo`, which is empty for another tracker's export. */
export function idOfName(repo: string, name: string): Id {
  if (repo === "") return name;
  const named = readTaskName(name);
  if (!named)
    throw new UserError("bad-usage", `${JSON.stringify(name)} does not name a task. Give ${TASK_NAME_FORMS}.`);
  if (named.repo && named.repo !== repo) {
    throw new UserError(
      "bad-usage",
      say`${name} is not in ${repo}. ${ifOffered(say`Add ${field("repo", named.repo)} to use that repository's queue.`, OWN_SERVER)}`,
    );
  }
  return toId(repo, named.number);
}

/** The id of a task of this queue. Among several repositories, a bare number means the only open task that has it. */
export function idInQueue(queue: Queue, name: string): Id {
  const { repo, members } = queue.snapshot;
  const named = readTaskName(name);
  if (!members || !named) return idOfName(repo, name);
  if (named.repo) {
    if (members.has(named.repo)) return toId(named.repo, named.number);
    throw new UserError(
      "bad-usage",
      say`${name} is in none of ${repo}. Add ${field("repo", named.repo)} to include it.`,
    );
  }
  const all = [...members.keys()].map((member) => toId(member, named.number));
  const open = all.filter((id) => queue.facts(id)?.item.id === id && queue.facts(id)!.item.status === "open");
  if (open.length === 1) return open[0]!;
  const trouble = `#${named.number} is open in ${open.length > 0 ? "more than one" : "none"} of these repositories`;
  throw new UserError("bad-usage", `${trouble}. Give one of: ${(open.length > 0 ? open : all).join(", ")}.`);
}

export function findTask(queue: Queue, name: string, source: "github" | "mirror" | "export"): Verdict {
  const id = idInQueue(queue, name);
  const verdict = queue.verdict(id);
  if (verdict) return verdict;

  const movedTo = queue.snapshot.absences.find((absence) => absence.id === id)?.movedTo;
  const message = {
    github: movedTo
      ? say`${id} was transferred to ${movedTo}. ${ifOffered(say`Use that repository's queue, with ${field("repo")}.`, OWN_SERVER)}`
      : `${id} does not exist, or was deleted. Check the number.`,
    mirror: say`The mirror does not hold ${id}: it keeps open items and what they link to. Leave out ${field("offline")} to read it from GitHub.`,
    export: say`The export does not hold ${id}. ${call("list", { from: null })} shows what it does.`,
  }[source];
  throw new UserError("not-found", message);
}
