// Records what a clause or an item of a section states: links for its references, and names for the rest.
import type { Statement } from "./scan.ts";
import { recordNames } from "./names.ts";
import { idsOf, type Objects } from "./objects.ts";
import { type Passage, sentenceAround } from "../words/passage.ts";
import { isLinkType } from "../words/phrases.ts";

/** Says whether it gave this issue a link. */
export function record(passage: Passage, statement: Statement, objects: Objects): boolean {
  const { findings } = passage;
  const { phrase, subject, isDirect } = statement;
  const { topic } = phrase;
  const ids = idsOf(objects);
  if (topic === "stackedOn") {
    if (findings.isOwn(subject)) findings.stackOn(ids);
    return false;
  }
  if (!isLinkType(topic)) return false;
  // "Blocked" and "Dependencies" also head lists that hold the task's own children.
  const plain =
    isDirect && phrase.use !== "state" && !(phrase.weak && statement.start === statement.from)
      ? objects.runs[0]!.ids
      : [];
  const related = findings.relate(subject, topic, plain);
  const inferred = findings.relate(subject, topic, ids, "inferred");
  if (findings.isOwn(subject)) {
    if (objects.runs.some((run) => run.longRange)) {
      const line = sentenceAround(passage, statement.start);
      findings.name({ type: "blockedBy", name: { kind: "title", text: line }, line, binding: true });
    }
    if (topic === "blockedBy" || topic === "blocks") recordNames(passage, statement, objects, topic);
  }
  return related || inferred;
}
