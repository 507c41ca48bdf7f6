import * as z from "zod/mini";
import { call, say } from "../../core/model/message.ts";
import { blaming, UserError } from "../../core/model/user-error.ts";
import type { Facts, Step } from "../../core/graph/facts.ts";
import type { Item } from "../../core/model/item.ts";
import { latest } from "../../core/graph/record/work.ts";
import { withMirrorLock } from "../../adapters/mirror/lock.ts";
import { sameMeaning } from "../../core/text/edit/lines.ts";
import { findStep, planSteps, tick } from "../../core/text/record/steps.ts";
import { authorAt, type Author } from "../../engine/claims/author.ts";
import { Thread } from "../../engine/claims/thread.ts";
import type { TaskSession } from "../../engine/session/task-session.ts";
import { Editor, withLastRead } from "../edit/write/editor.ts";
import { refuseLifting } from "../edit/write/holds.ts";
import { requireRoom, rewriteText } from "../../engine/session/rewrite.ts";
import { locate } from "../../engine/session/context.ts";
import { verb } from "../declare/verb.ts";
import { requireOwnership, renewInPassing } from "../../engine/claims/post-record.ts";
import { recordFields } from "./records.ts";
import { keepingText } from "../../engine/session/unsent-text.ts";
import * as out from "../declare/outputs.ts";
import { described } from "../declare/inputs.ts";

const checked = out.object("CheckedStep", {
  id: out.text,
  number: out.int,
  step: out.noted(out.int, "The place of the step that was ticked, from 1."),
  steps: out.steps,
});
export type Checked = z.output<typeof checked>;

const stepName = z.pipe(z.union([z.string(), z.number()], "a step's number or some of its words"), z.transform(String));

export const check = verb({
  summary: "tick one step",
  effect: "adds",
  preapproved: true,
  tools: ["progress"],
  input: {
    ...recordFields("what differed from the plan"),
    step: described(stepName, "its number, or some of its words", { type: "number-or-text", positional: true }),
  },
  output: checked,
  run: (context, { task, agent, step, body }) =>
    keepingText(context, `${task}-check`, body, () => {
      const author = authorAt(context, agent);
      // Agents run commands side by side, and of two edits of one comment GitHub keeps only the later.
      return withLastRead(
        context,
        [task],
        (session, [lastRead]) =>
          withMirrorLock(locate(context).mirrorPath, async () =>
            checkStep(session, await session.readComments(task), lastRead, author, step, body),
          ),
        "work",
      );
    }),
});

async function checkStep(
  session: TaskSession,
  facts: Facts,
  lastRead: Item | undefined,
  author: Author,
  step: string,
  differed: string,
): Promise<Checked> {
  const thread = await Thread.of(session, facts.item);
  const { id } = thread.item;
  const number = thread.item.number!;
  await requireOwnership(session, thread, author);

  const plan = latest(thread.ledger, "plan");
  const comment = thread.comments.find((one) => one.id === plan?.id);
  const editor = await Editor.at(session);
  const read = comment ? planSteps : (text: string): Step[] => editor.page(facts.item).read(text).steps;
  const item = comment ? facts.item : await trustedItem(session, facts, lastRead);
  const remote = comment ? session.rest.commentText(comment) : session.rest.itemText(item, "body");
  const steps = read(remote.seen.text);
  if (steps.length === 0) {
    const advice = say`${call("plan", { task: number, body: null })} gives it some.`;
    throw new UserError("bad-usage", `#${number} has no steps.`, { field: "step", advice });
  }
  const index = blaming("step", () => findStep(steps, step));
  const name = `the ${comment ? "plan" : "body"} of #${number}`;
  const ticked = tick(remote.seen.text, index, differed, read);
  requireRoom(name, ticked);
  if (!comment) await refuseEndingWait(editor, item, ticked, author);

  await renewInPassing(session, thread, author);
  const forms = [steps[index]!.text, read(ticked)[index]!.text];
  let before = remote.seen.text;
  const change = (text: string): string =>
    tick((before = text), placeAmong(read(text), forms, index, name), differed, read);
  // People edit a body, so that is always read once more.
  const isFresh = comment !== undefined && thread.isFresh;
  const { text } = await rewriteText(session, remote, { name, change, isFresh });
  if (!comment) editor.noteOwnEdit(item, before, text);
  const comments = thread.comments.map((one) => (one.id === comment?.id ? { ...one, body: text } : one));
  session.remember(id, { comments });
  // An outsider may have changed an accepted body since it was judged.
  const shown = read(comment || thread.isInsider(item.author) ? text : ticked);
  return { id, number, step: (nearest(shown, forms, index) ?? index) + 1, steps: shown };
}

/** A ticked box ends an unlinked blocker, which is a person's to do. Most ticks change no link, and need no read. */
async function refuseEndingWait(editor: Editor, item: Item, body: string, { agent }: Author): Promise<void> {
  const { read } = editor.page(item);
  if (sameMeaning(read(item.body), read(body))) return;
  const { queue } = await editor.session.readTask(item.id);
  const change = (other: Item): Item => (other.id === item.id ? { ...other, body } : other);
  refuseLifting(editor, queue, { agent, force: false, keepHolds: true }, { touched: [item.id], change });
}

/** Where the step stands in a text that may have been edited. `forms` are its words before and after the tick. */
function placeAmong(steps: readonly Step[], forms: readonly string[], index: number, name: string): number {
  const place = nearest(steps, forms, index);
  if (place !== undefined) return place;
  throw new UserError(
    "conflict",
    `Someone has just changed or removed step ${index + 1} in ${name}, so it was not ticked. Read the task again.`,
  );
}

function nearest(steps: readonly Step[], forms: readonly string[], index: number): number | undefined {
  const places = steps.flatMap(({ text }, at) => (forms.includes(text) ? at : []));
  return places.toSorted((a, b) => Math.abs(a - index) - Math.abs(b - index))[0];
}

/** The newest copy of the task, with no body unless that is trusted. Judging an outsider's takes a full read. */
async function trustedItem(session: TaskSession, known: Facts, lastRead: Item | undefined): Promise<Item> {
  const isOutdated = lastRead !== undefined && lastRead.updatedAt > known.item.updatedAt;
  const { trusted, item } =
    known.trusted && !isOutdated ? known : (await session.readTask(known.item.id)).verdict.facts;
  return trusted ? item : { ...item, body: "" };
}
