// A plan that was imported before. Its issues' text and state belong to GitHub by now, so only tasks and links are added.
import type { Importable } from "../../core/formats/export.ts";
import { nameInPlan, newlyLacked, type Earlier, type Match } from "../../core/formats/plans/match.ts";
import { joinedParts } from "../../core/formats/prose.ts";
import type { Incoming } from "../../core/formats/incoming.ts";
import { append } from "../../core/graph/structures/append.ts";
import { quoted } from "../../core/model/wording.ts";
import { withData, withLaterDeferral } from "../../core/text/edit/details.ts";
import { readIssueData } from "../../core/text/record/issue-data.ts";
import type { CreatePlan } from "../edit/create/create-plan.ts";
import type { Editor } from "../edit/write/editor.ts";
import { FAR_OFF } from "./import-draft.ts";

/** Sentences that name every open issue whose task has changed in the plan since it was imported. */
export function differences({ items, format }: Importable, { keys, earlier, marks, gone, others }: Match): string[] {
  const found = new Map<string, string[]>();
  const name = ({ mark, issue }: Earlier): string => `${mark.id} (#${issue.number})`;
  const byName = new Map([...earlier.values(), ...gone].map((one) => [nameInPlan(one.key), one]));
  const open = new Set(items.filter(({ status }) => status === "open").map(({ id }) => nameInPlan(keys.get(id)!)));
  for (const item of items) {
    const was = earlier.get(item.id);
    if (was?.issue.status !== "open") continue;
    const [then, now] = [was.mark, marks.get(item.id)!];
    const say = (what: string, detail = ""): void => append(found, what, name(was) + detail);
    if (then.id !== now.id) say("Renumbered in the plan, and not on GitHub", ` to ${now.id}`);
    if (then.title !== now.title) say("Title changed in the plan, and not on GitHub");
    if (then.text !== now.text) say("Text changed in the plan, and not on GitHub");
    if (then.status !== now.status) say("Status changed in the plan, and not on GitHub", ` to ${quoted(now.status)}`);
    const lacked = item.status === "open" ? newlyLacked(then, now) : [];
    if (lacked.length > 0)
      say("Put on hold, since it now waits on an id that the plan lacks", ` on ${lacked.join(" and ")}`);
    if (item.status === "open" && now.linked.some((other) => !then.linked.includes(other) && open.has(other)))
      say("New links in the plan, which are added");
    for (const other of then.linked.filter((one) => !now.linked.includes(one)).flatMap((one) => byName.get(one) ?? []))
      if (other.issue.status === "open")
        say("Link removed in the plan, and not on GitHub", ` to #${other.issue.number}`);
  }
  for (const one of gone)
    if (one.issue.status === "open") append(found, "Still open, though not in the plan", name(one));
  const sentences = [...found].map(([what, names]) => `${what}: ${names.join(", ")}.`);
  const namesake = others.find(({ mark }) => marks.get(mark.id)?.plan === mark.plan);
  if (earlier.size > 0 || !namesake) return sentences;
  return [
    `Taken for another ${format} plan than the one that #${namesake.issue.number} came from, since most of its tasks differ.`,
  ];
}

/** No link can be made to a task that the plan lacks, so an older issue gets the hold that a new one would. */
export async function holdForLacked(
  editor: Editor,
  { earlier, marks }: Match,
  tasks: readonly Incoming[],
): Promise<void> {
  const [label] = editor.repoInfo.settings.holdLabels;
  for (const { item } of tasks) {
    const was = earlier.get(item.id);
    const lacked =
      was?.issue.status === "open" && item.status === "open" ? newlyLacked(was.mark, marks.get(item.id)!) : [];
    if (!was || lacked.length === 0) continue;
    if (label !== undefined) await editor.write((rest) => rest.addLabels(was.issue.id, [label]));
    // "Put on hold" would read as a blocker, which would outlast the label.
    const reason = `An import has set a hold, since the plan lacks ${lacked.map(quoted).join(", ")}.`;
    await editor.rewrite(was.issue, (body) => {
      const told = body.includes(reason) ? body : joinedParts([body, reason]);
      return label !== undefined ? told : (withLaterDeferral(editor.page(was.issue), told, FAR_OFF) ?? told);
    });
  }
}

/** Notes the links that older issues have just gained, so that the next import does not restore one that is removed. */
export async function recordLinks(editor: Editor, { earlier, marks }: Match, { tasks }: CreatePlan): Promise<void> {
  const issues = new Map(tasks.map(({ key, existing }) => [key, existing]));
  for (const [id, { key, mark }] of earlier) {
    const linked = [...new Set([...mark.linked, ...marks.get(id)!.linked])];
    const issue = issues.get(key);
    if (issue && linked.length > mark.linked.length)
      await editor.rewrite(issue, (body) => withData(body, { ...readIssueData(body), imported: { ...mark, linked } }));
  }
}
