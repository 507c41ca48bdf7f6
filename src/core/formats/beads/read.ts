import { isDeepStrictEqual } from "node:util";
import type { Id } from "../../model/id.ts";
import { blankItem, type Item, type Time } from "../../model/item.ts";
import { counted, quoted } from "../../model/wording.ts";
import { isWorkType } from "./key.ts";
import { addLinks, addParents, dependenciesOf, fallbacksOf } from "./links.ts";
import { again, checked, type JsonEntry } from "../entries.ts";
import { dropRepeatedLinks, type Importable, nameSome, type SourceTask } from "../export.ts";
import { joinedParts } from "../prose.ts";
import { type BeadsIssue, beadsIssue, importedText } from "./schema.ts";

export const BEADS_COMMAND = "bd export -o issues.jsonl";

/** Reads the lines of a beads `issues.jsonl`. `withText` is for an import. */
export function readBeads(entries: JsonEntry[], name: string, now: Time, withText = false): Importable {
  const issues = new Map<Id, BeadsIssue>();
  const repeated: Id[] = [];
  for (const entry of entries) {
    if (((entry.value as { _type?: unknown } | null)?._type ?? "issue") !== "issue") continue;
    const issue = {
      ...checked(beadsIssue, entry, again(BEADS_COMMAND)),
      ...(withText && checked(importedText, entry, again(BEADS_COMMAND))),
    };
    const earlier = issues.get(issue.id);
    if (earlier && !isDeepStrictEqual(earlier, issue)) repeated.push(issue.id);
    if ((issue.updated_at ?? 0) >= (earlier?.updated_at ?? 0)) issues.set(issue.id, issue);
  }

  const living = [...issues.values()].filter(({ status }) => status !== "tombstone");
  const items = new Map(living.map((issue) => [issue.id, toItem(issue)]));
  const dependencies = dependenciesOf(issues, items);
  const unknownTypes = addLinks(dependencies, issues, items).map((type) => JSON.stringify(type));
  const fallbacks = fallbacksOf(dependencies, issues);
  const isOpen = (other: Id): boolean => (items.get(other)?.status ?? "open") === "open";

  for (const item of items.values()) {
    if (item.status !== "open") continue;
    const exported = exportedState(issues.get(item.id)!, item.native.blockedBy.some(isOpen), now);
    const tried = fallbacks.get(item.id);
    if (tried !== undefined && !isOpen(tried) && exported?.state !== "in-progress") {
      const why = `it is to run only if ${quoted(tried)} fails, and that did not fail`;
      item.exported = { state: "held", name: "conditional-blocks", why };
    } else if (exported) item.exported = exported;
  }
  const notWork = new Map(living.flatMap((issue) => markOfNonWork(issue).map((mark) => [issue.id, mark])));
  addParents(dependencies, items, (one) => !notWork.has(one));
  for (const [one, mark] of notWork) items.get(one)!.exported = { state: "ignored", name: mark };
  items.forEach(dropRepeatedLinks);

  const warnings = [
    items.size === 0 && `${name} holds no issues.`,
    repeated.length > 0 && `${name} holds ${nameSome(repeated)} more than once. The copy updated last is used.`,
    unknownTypes.length > 0 &&
      `${name} has dependencies of type ${nameSome(unknownTypes)}. They are read as related, and block nothing.`,
  ].filter((warning) => warning !== false);
  const marks = [...new Set(notWork.values())].toSorted().join(", ");
  return {
    repo: "",
    host: "github.com",
    items: [...items.values()],
    warnings,
    format: "beads",
    tool: "beads",
    sources: new Map((withText ? living : []).map((issue) => [issue.id, toSource(issue, fallbacks.get(issue.id))])),
    leftOut: marks
      ? [`Left out: ${counted(notWork.size, "record")} that beads does not count as work (${marks}).`]
      : [],
  };
}

/** Comments go in the body too: each would cost a write, and all would bear the importer's name. */
function toSource(issue: BeadsIssue, fallbackFor: Id | undefined): SourceTask {
  const comments = (issue.comments ?? []).map(
    ({ author, created_at: at, text }) =>
      `${quoted(author || "unknown")}${at ? `, ${at.slice(0, 10)}` : ""}:\n\n${text ?? ""}`,
  );
  const sections = Object.entries({
    Design: issue.design,
    "Acceptance criteria": issue.acceptance_criteria,
    Notes: issue.notes,
    "Comments in beads": joinedParts(comments),
    "Why it was closed": issue.status === "closed" ? issue.close_reason : null,
  });
  const { created_at: createdAt, external_ref: externalRef, metadata } = issue;
  return {
    status: issue.status || "open",
    text: [issue.description, ...sections.map(([heading, text]) => text?.trim() && `## ${heading}\n\n${text}`)],
    priority: issue.priority ?? null,
    // An export gives these back.
    origin: {
      type: issue.issue_type || "task",
      externalRef: externalRef || undefined,
      createdAt: createdAt === null ? undefined : new Date(createdAt).toISOString(),
    },
    metadata,
    externalRef,
    fallbackFor,
  };
}

function toItem(issue: BeadsIssue): Item {
  const closed = issue.status === "closed";
  return {
    ...blankItem(issue.id),
    title: issue.title ?? "",
    status: closed ? "completed" : "open",
    createdAt: issue.created_at ?? 0,
    updatedAt: issue.updated_at ?? issue.created_at ?? 0,
    closedAt: closed ? (issue.closed_at ?? issue.updated_at) : null,
    body: issue.description ?? "",
    labels: (issue.labels ?? []).map((label) => ({ id: label, name: label })),
    assignees: issue.assignee ? [issue.assignee] : [],
    type: issue.issue_type || null,
    priorityField: issue.priority == null ? null : `P${issue.priority}`,
  };
}

/** What shows that a record is beads' own bookkeeping, if anything does. */
function markOfNonWork({ issue_type: type, ephemeral, wisp, is_template: isTemplate }: BeadsIssue): [string] | [] {
  if (type && !isWorkType(type)) return [type];
  if (isTemplate) return ["template"];
  return ephemeral || wisp ? ["ephemeral"] : [];
}

function exportedState(issue: BeadsIssue, waits: boolean, now: Time): Item["exported"] {
  const name = issue.status || "open";
  if (issue.defer_until !== null && issue.defer_until > now) {
    return { state: "held", name: "deferred", until: issue.defer_until };
  }
  if (issue.pinned) return { state: "held", name: "pinned" };
  if (/^(in[-_ ]progress|hooked)$/.test(name)) return { state: "in-progress", name };
  // With an open blocker, the link explains the status, and the task is free once that blocker is done.
  if (name === "open" || (name === "blocked" && waits)) return undefined;
  return { state: "held", name };
}
