// Finds out whether an item had a blocker when it got its blocked label, where no present link shows one.
import { textAt, type ItemPast, type LinkEvent } from "../../../adapters/github/github.ts";
import { couldBlock, type LabelQuestion } from "../../../core/graph/states/blocked-label.ts";
import type { Reading } from "../../../core/graph/facts.ts";
import type { Id } from "../../../core/model/id.ts";
import { hasLabel, isLabelIn, type Comment, type Item, type Time } from "../../../core/model/item.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import { addToHistory } from "../trust/accepted-text.ts";
import { aboutActor } from "../trust/access.ts";
import { askAbout } from "../trust/look-up-access.ts";
import { postedBriefings, chosenQueueIssue } from "../interpret/queue-issue.ts";
import { readQueueNotes } from "../interpret/queue-notes.ts";
import { readTexts } from "../interpret/read-texts.ts";
import { Readings, type ItemReader } from "../interpret/readings.ts";
import { couldExist } from "./referenced.ts";
import { metaOf, type Engine } from "../engine.ts";
import { insiderTest, statesLinks, type InsiderTest } from "../trust/trust.ts";

interface PastEvidence {
  queue: Queue;
  pasts: ReadonlyMap<Id, ItemPast | null>;
  read: ItemReader;
  isInsider: InsiderTest;
}

/** Records, for each blocked label in doubt, whether its item had a blocker then. True if any was in doubt. */
export async function lookUpPastBlockers(engine: Engine, queue: Queue): Promise<boolean> {
  const { nodes, holds } = queue.graph;
  let open = [...holds.keptLabels].flatMap(([node, labels]) =>
    labels.flatMap(({ question }) => {
      const item = engine.mirror.items.get(nodes.facts[node]!.item.id);
      return question && item?.history && item.history.hadBlocker?.[question.at] === undefined
        ? [{ item, question }]
        : [];
    }),
  );
  if (open.length === 0) return false;

  const { settings } = queue.snapshot;
  const issue = chosenQueueIssue(queue);
  const notes = readQueueNotes(issue && postedBriefings(issue, "queue", settings)[0]);
  const isNoted = (item: Item, { byHand, labelId }: LabelQuestion): boolean =>
    !byHand &&
    queue.facts(item.id)!.local &&
    notes.blocked.includes(item.number!) &&
    !item.history!.unlabelled.some((event) => event.labelId === labelId && event.at >= notes.at);

  const pasts = new Map<Id, ItemPast | null>();
  const read = new Readings().reader(settings.phrases, new URL(metaOf(engine).repository.url).host);
  for (;;) {
    const evidence = { queue, pasts, read, isInsider: insiderTest(metaOf(engine).insiders ?? "unknown", settings) };
    const lacking = new Set<Id>();
    open = open.filter(({ item: { id }, item, question }) => {
      let found = isNoted(item, question) || hadBlocker(evidence, id, question);
      if (found !== true && found.length === 0 && notes.blocked.length === 0 && !question.byHand)
        found = cameWithDependent(evidence, id, question);
      if (found !== true && found.length > 0) for (const other of found) lacking.add(other);
      else {
        const earlier = engine.mirror.items.get(id)!.history!.hadBlocker;
        addToHistory(engine, id, { hadBlocker: { ...earlier, [question.at]: found === true } });
      }
      return found !== true && found.length > 0;
    });
    if (open.length === 0) return true;

    engine.progress(`Reading the past of ${lacking.size} items`);
    const more = await engine.github.pasts([...lacking].filter(couldExist));
    for (const id of lacking) pasts.set(id, more.get(id) ?? null);
    const writers = [...more.values()].flatMap((past) => (past.private ? [] : [past, ...past.comments]));
    await askAbout(engine, (place) => writers.flatMap(({ author }) => aboutActor(author, 0, place)));
  }
}

/** True if the task had a blocker. Otherwise the items whose unread past could still show one. */
function hadBlocker(evidence: PastEvidence, task: Id, question: LabelQuestion): true | Id[] {
  const { queue, pasts } = evidence;
  const { from, at, byHand } = question;
  const blocks = (id: Id | null): boolean => id === null || couldBlock(queue.facts(id)?.item, from);
  const lacking: Id[] = [];
  const lineage = new Set([task]);
  for (const id of lineage) {
    const past = pasts.get(id);
    if (past === undefined) lacking.push(id);
    if (!past) continue;
    const readings = readingsOf(evidence, past, question);
    // A line that is still there but no longer blocks has come to name an issue, and is judged as that link.
    const still = past.closedAt === null ? readingAt(evidence, past, Infinity).named.map(({ line }) => line) : [];
    const named = readings.flatMap((reading) => reading.named);
    const gone = named.some(({ type, binding, line }) => type === "blockedBy" && binding && !still.includes(line));
    if (byHand) return gone || [];

    if ((past.closedAt ?? Infinity) >= from) {
      const written = readings.flatMap(({ links, stackedOn }) => [...links.blockedBy, ...stackedOn]);
      if (gone || readings.some(({ overLimit }) => overLimit !== null)) return true;
      if ([...written, ...linkedThen(past, "blockedBy", question)].some(blocks)) return true;
    }
    const parents = [...linkedThen(past, "parent", question), ...readings.map(({ links }) => links.parent[0])];
    for (const parent of [...parents, queue.verdict(id)?.parent]) if (parent) lineage.add(parent);

    // An item that has not changed since then says the same today, so its links are already in the graph.
    for (const mention of past.mentions.filter((one) => one.at <= at && one.updatedAt >= from)) {
      const writer = pasts.get(mention.id);
      if (writer === undefined) lacking.push(mention.id);
      if (!writer || (writer.closedAt ?? Infinity) < from) continue;
      const said = trustedReadingsOf(evidence, writer, question);
      if (said === "lost") return true;
      const ordered = said.flatMap(({ order }) => order).some((one) => one.blocked === id && blocks(one.blocker));
      if (ordered || said.some(({ links }) => links.blocks.includes(id))) return true;
      if (said.some(({ links }) => links.children.includes(id))) lineage.add(writer.id);
    }
  }
  return lacking;
}

const MOST_DEPENDENTS = 3;

/**
 * Where the queue briefing has no list of readyq's blocked labels, as before its first run. One request of readyq's
 * labels many items, so a label is its own if a task that waits on the item got it from that account in the same second.
 */
function cameWithDependent({ queue, pasts }: PastEvidence, task: Id, { at }: LabelQuestion): true | Id[] {
  const { labels, runsAs } = queue.snapshot.settings;
  const dependents = queue
    .dependents(task)
    .filter((id) => queue.verdict(id) && hasLabel(queue.facts(id)!.item, labels.blocked))
    .slice(0, MOST_DEPENDENTS);
  const isTogether = (event: ItemPast["labelled"][number]): boolean =>
    event.at === at && runsAs.includes(event.by ?? "") && isLabelIn(event.name, labels.blocked);
  return dependents.some((id) => pasts.get(id)?.labelled.some(isTogether)) || dependents.filter((id) => !pasts.has(id));
}

/** The items that `past` was natively linked to at any time in the question's span. */
function linkedThen(
  { native, linkEvents }: ItemPast,
  type: LinkEvent["type"],
  { from, at }: LabelQuestion,
): (Id | null)[] {
  const changes = linkEvents.filter((event) => event.type === type);
  return [...new Set([...native[type], ...changes.map(({ id }) => id)])].filter((id) => {
    const own = changes.filter((change) => change.id === id);
    const atStart = own.findLast((change) => change.at < from)?.added ?? !own[0]?.added;
    return atStart || own.some((change) => change.added && change.at >= from && change.at <= at);
  });
}

/** An outsider's item may have been accepted in any earlier version, so all of its versions count. */
function trustedReadingsOf(evidence: PastEvidence, writer: ItemPast, question: LabelQuestion): Reading[] | "lost" {
  if (evidence.isInsider(writer.author, writer)) return readingsOf(evidence, writer, question);
  const { labels } = evidence.queue.snapshot.settings.accept;
  const accepted = writer.labelled.some(({ name, by }) => by !== writer.author && isLabelIn(name, labels));
  if (!accepted) return readingsOf(evidence, { ...writer, titles: [], bodies: [] }, question);
  if (writer.bodies.some(({ at, text }) => at <= question.at && text === null)) return "lost";
  return readingsOf(evidence, writer, { ...question, from: writer.bodies[0]!.at });
}

/** The item's readings at the start of the span, and after each edit within it. */
function readingsOf(evidence: PastEvidence, past: ItemPast, { from, at }: LabelQuestion): Reading[] {
  const changes = [...past.titles, ...past.bodies, ...past.comments.flatMap(({ bodies }) => bodies)];
  const times = [from, ...changes.map((change) => change.at).filter((time) => time > from && time <= at)];
  return [...new Set(times)].map((time) => readingAt(evidence, past, time));
}

function readingAt({ queue, read, isInsider }: PastEvidence, past: ItemPast, time: Time): Reading {
  const [title, body] = [textAt(past.titles, time) ?? "", textAt(past.bodies, time) ?? ""];
  const comments = past.comments
    .map(({ id, author, bodies }): Comment => {
      return { id, author, body: textAt(bodies, time) ?? "", nodeId: "", createdAt: time, updatedAt: time };
    })
    .filter((comment) => statesLinks(comment, past, isInsider, queue.snapshot.settings));
  return readTexts({ id: past.id, kind: past.kind, title, body } as Item, true, comments, read).reading;
}
