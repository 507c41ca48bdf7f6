import { meaningsOfLabel, signsOf } from "../../graph/states/conventions.ts";
import type { Id } from "../../model/id.ts";
import { hasLabel, isLabelIn, type Time } from "../../model/item.ts";
import { liveClaim, type Queue } from "../../graph/queue.ts";
import { latest } from "../../graph/record/work.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../settings/settings.ts";
import { priorityOfLabel } from "../../text/priority.ts";
import { isWorkType, LABELLED_TYPES } from "./key.ts";
import { statusesOf, withoutNewAncestors, type BeadsStatus } from "./status.ts";
import type { Outgoing } from "../outgoing.ts";

const CLOSE_REASONS: Record<string, string> = {
  completed: "Completed",
  "not-planned": "Not planned",
  duplicate: "Duplicate",
};

/** The lines of a beads `issues.jsonl`. A task that has no beads id yet is called `prefix-number`. */
export function writeBeads(queue: Queue, outgoing: ReadonlyMap<Id, Outgoing>, prefix: string): string {
  const tasks = withoutNewAncestors(outgoing);
  const names = namesOf(tasks, prefix);
  const statuses = statusesOf(queue, tasks);
  let previous = { given: NaN, written: NaN };
  let comments = 0;

  const lines = [...tasks].map(([id, task]) => {
    const { facts, priority, state } = task.verdict;
    const { item } = facts;
    const written = statuses.get(id)!;
    const name = names.get(id)!;
    // In a file, age breaks ties in rank as the number does here, and GitHub's times are whole seconds.
    previous = {
      given: item.createdAt,
      written: item.createdAt === previous.given ? previous.written + 1 : item.createdAt,
    };
    const createdAt = iso(previous.written);
    const { beads, ...metadata } = facts.metadata ?? {};
    const origin = (beads ?? {}) as { type?: unknown; externalRef?: unknown };
    const type = written.needsEpicType ? "epic" : typeOf(task, queue.snapshot.settings, origin.type);
    const mark = item.exported?.state === "ignored" ? item.exported.name : null;
    const summary = latest(facts.work.ledger, "summary");
    const holder = liveClaim(task.verdict)?.agent ?? item.assignees[0];

    return withoutEmpty({
      id: name,
      title: task.title,
      description: task.body,
      status: written.status,
      priority: facts.priority ?? ownPriority(task) ?? priority,
      issue_type: type,
      ephemeral: mark === "ephemeral" || undefined,
      is_template: mark === "template" || undefined,
      // Under `assigned: ready` an assignee does not take a task, as it would in the file.
      assignee: state === "ready" ? undefined : holder,
      labels: labelsOf(task, type, queue.snapshot.settings),
      created_at: createdAt,
      updated_at: iso(Math.max(item.updatedAt, previous.written)),
      closed_at: state === "closed" ? iso(item.closedAt ?? item.updatedAt) : undefined,
      close_reason: state === "closed" ? (summary?.text ?? CLOSE_REASONS[item.status]) : undefined,
      defer_until: written.deferUntil === null ? undefined : iso(written.deferUntil),
      external_ref: typeof origin.externalRef === "string" ? origin.externalRef : item.url,
      metadata: Object.keys(metadata).length > 0 ? metadata : undefined,
      dependencies: linksOf(task, written)
        .filter(([, other]) => other !== id && names.has(other))
        .map(([kind, other]) => ({
          issue_id: name,
          depends_on_id: names.get(other),
          type: kind,
          created_at: createdAt,
        })),
      comments: task.records.map(({ agent, kind, text, at }) => ({
        // bd 0.62 refuses the whole file if one of these is a number.
        id: String(++comments),
        issue_id: name,
        author: agent,
        text: `${kind}:\n\n${text}`,
        created_at: iso(at),
      })),
    });
  });
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}

/** Of two issues with one beads id, the older keeps it. */
function namesOf(tasks: ReadonlyMap<Id, Outgoing>, prefix: string): Map<Id, string> {
  const owners = new Map<string, Id>();
  for (const [id, { beadsId }] of tasks) if (beadsId !== null && !owners.has(beadsId)) owners.set(beadsId, id);
  const names = new Map([...owners].map(([name, id]) => [id, name]));
  for (const [id, { verdict }] of tasks) {
    if (names.has(id)) continue;
    let name = `${prefix}-${verdict.facts.item.number}`;
    while (owners.has(name)) name += "x";
    names.set(id, name);
  }
  return names;
}

/** The graph works out no priority for a closed task. */
function ownPriority({ verdict: { facts } }: Outgoing): number | undefined {
  const names = [...facts.item.labels.map(({ name }) => name), facts.item.priorityField ?? ""];
  return names.flatMap((name) => priorityOfLabel(name) ?? []).toSorted((a, b) => a - b)[0];
}

function typeOf({ verdict: { facts } }: Outgoing, settings: Settings, imported: unknown): string {
  const { item } = facts;
  const type = item.type?.toLowerCase();
  if (item.exported?.state === "ignored") return item.type ?? "task";
  if (signsOf(item, "epic", settings).length > 0) return "epic";
  if (typeof imported === "string" && imported.toLowerCase() !== "epic" && isWorkType(imported)) return imported;
  return LABELLED_TYPES.find((name) => name === type || hasLabel(item, [name])) ?? "task";
}

/** A file is read by the default settings. So it gets no label that would mean more there than it does here. */
function labelsOf({ verdict: { facts }, title }: Outgoing, type: string, settings: Settings): string[] {
  const stateLabels = [settings, DEFAULT_SETTINGS].flatMap(({ labels }) => Object.values(labels).flat());
  const isMisread = (name: string): boolean =>
    meaningsOfLabel(name, DEFAULT_SETTINGS).some((meaning) => !meaningsOfLabel(name, settings).includes(meaning));
  const labels = facts.item.labels.filter(
    ({ name }) => !isLabelIn(name, stateLabels) && !isMisread(name) && priorityOfLabel(name) === null,
  );
  const inFile = { ...facts.item, title, type, labels, pinned: false };
  const accepting = DEFAULT_SETTINGS.accept.labels;
  const needsAccepting =
    facts.unaccepted === null &&
    facts.item.status === "open" &&
    signsOf(inFile, "no-task", DEFAULT_SETTINGS).length > 0 &&
    !hasLabel(inFile, accepting);
  return [...labels.map(({ name }) => name), ...(needsAccepting ? accepting.slice(0, 1) : [])];
}

function linksOf(task: Outgoing, { blockers }: BeadsStatus): [type: string, other: Id][] {
  const { verdict, parent, related, discoveredFrom } = task;
  const { item } = verdict.facts;
  const links: [string, (Id | null)[]][] = [
    ["blocks", blockers],
    ["parent-child", [parent]],
    ["duplicates", item.status === "duplicate" ? [item.native.duplicateOf] : []],
    ["discovered-from", discoveredFrom],
    ["related", related],
  ];
  return links.flatMap(([type, others]) =>
    others.flatMap((other) => (other === null ? [] : [[type, other] as [string, Id]])),
  );
}

function withoutEmpty(fields: Record<string, unknown>): Record<string, unknown> {
  const isEmpty = (value: unknown): boolean => value === "" || (Array.isArray(value) && value.length === 0);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value)));
}

function iso(time: Time): string {
  return new Date(time).toISOString().replace(".000Z", "Z");
}
