import * as z from "zod/mini";
import { call, ifOffered, say } from "../../../core/model/message.ts";
import { blaming, UserError } from "../../../core/model/user-error.ts";
import { toId, type Id } from "../../../core/model/id.ts";
import type { LinkType } from "../../../core/settings/settings.ts";
import { readTaskName } from "../../../engine/session/task-name.ts";
import type { Link } from "../../../core/graph/supposition.ts";
import { taskName, taskNames, described } from "../../declare/inputs.ts";

/** A link that is to be written or removed. */
export interface AskedLink extends Link {
  /** An end that no public text may name, since its repository is private or may be. `nodeId` is null if unread. */
  secret?: { id: Id; nodeId: string | null };
}

/** The far ends of a task's links, each as a number, `owner/repo#12` or a URL. */
export interface LinkNames {
  blockedBy?: readonly string[];
  blocks?: readonly string[];
  parent?: string;
  related?: readonly string[];
  duplicateOf?: string;
  discoveredFrom?: readonly string[];
}

/** Each link costs a write, and GitHub allows 80 a minute. */
export const MOST_LINKS = 100;

export const linkFields = {
  blockedBy: described(taskNames, "the issues or pull requests that it waits on", { notEmpty: true }),
  blocks: described(taskNames, "those that wait on it", { notEmpty: true }),
  parent: described(z.optional(taskName), "the issue that it is part of"),
  related: described(taskNames, "those that it is related to", { notEmpty: true }),
  discoveredFrom: described(taskNames, "the task during which it was found", { notEmpty: true }),
};

/** The type that gives the same link when it is written on the other end. */
export const INVERSES: Partial<Record<AskedLink["type"], LinkType>> = {
  blockedBy: "blocks",
  parent: "children",
  related: "related",
};

export const RELATIONS: Record<AskedLink["type"], string> = {
  blockedBy: "blocked by",
  parent: "part of",
  related: "related to",
  duplicateOf: "a duplicate of",
  discoveredFrom: "marked as discovered from",
};

/** An item of `repo` or of any other repository. */
export function idOfEnd(repo: string, name: string): Id {
  const named = readTaskName(name.normalize("NFKC").trim());
  if (named) return toId(named.repo ?? repo, named.number);
  const ticket = say` For a ticket elsewhere, use ${call("update", { task: null, externalRef: null })}.`;
  throw new UserError(
    "bad-usage",
    say`${JSON.stringify(name.slice(0, 100))} does not name an issue. Give its number, such as 12, or its owner/repo#12 or URL.${ifOffered(ticket)}`,
  );
}

export function linksNamed(task: Id, names: LinkNames, idOf: (name: string) => Id): AskedLink[] {
  const ends = (field: keyof LinkNames): Id[] =>
    blaming(field, () => [names[field] ?? []].flat().map((name) => idOf(name)));
  const own = (type: AskedLink["type"]): AskedLink[] => ends(type).map((other) => ({ type, owner: task, other }));
  const links = withoutRepeats([
    ...own("blockedBy"),
    ...ends("blocks").map((owner): AskedLink => ({ type: "blockedBy", owner, other: task })),
    ...own("parent"),
    ...own("related"),
    ...own("discoveredFrom"),
    ...own("duplicateOf"),
  ]);
  if (links.length <= MOST_LINKS) return links;
  throw new UserError("bad-usage", `That is ${links.length} links, and one task takes ${MOST_LINKS} at a time.`);
}

export function withoutRepeats(links: readonly AskedLink[]): AskedLink[] {
  return [...new Map(links.map((link) => [`${link.type} ${link.owner} ${link.other}`, link])).values()];
}

export function crossesRepositories({ owner, other }: AskedLink): boolean {
  return owner.split("#")[0] !== other.split("#")[0];
}
