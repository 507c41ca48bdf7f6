import * as z from "zod/mini";
import { call, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import { unlessFailure } from "../../adapters/github/github.ts";
import type { Facts } from "../../core/graph/facts.ts";
import { labelsAmong, type Item } from "../../core/model/item.ts";
import { quoted } from "../../core/model/wording.ts";
import { DAY, SECOND } from "../../core/model/time.ts";
import { SETTINGS_PATH } from "../../core/settings/settings.ts";
import { whoAmI } from "../../engine/claims/author.ts";
import { taskOf } from "../../engine/claims/refresh-task.ts";
import { findTask, idOfName } from "../../engine/session/task-name.ts";
import { verb, operation } from "../declare/verb.ts";
import { withTask } from "../../engine/session/with-task.ts";
import { syncLabels, editedOutput, type Edited } from "./write/sync-labels.ts";
import { Editor, withLastRead } from "./write/editor.ts";
import { actorFields, refuseClaimed } from "./write/holds.ts";
import { taskName, described } from "../declare/inputs.ts";
import { digest } from "../../adapters/host/value-files.ts";

const MOST_ACCEPTED = 50;
const SOME_TASKS = `from 1 to ${MOST_ACCEPTED} issues`;

/** Names an issue's title and body. Their author could prepare two texts with one name if it were shorter. */
export function versionOf({ title, body }: Item): string {
  return digest(JSON.stringify([title, body]), 32);
}

/** A text for a person to judge. No door that agents use may give it. */
export interface Unaccepted {
  title: string;
  /** As written, hidden comments included. */
  body: string;
  author: string | null;
  /** Whether it may be an outsider's. */
  untrusted: boolean;
  version: string;
}

export const readUnaccepted = operation({ task: taskName }, (context, { task }) =>
  withTask(context, task, ({ facts: { item, trusted } }): Unaccepted => {
    const { title, body, author } = item;
    return { title, body, author, untrusted: !trusted, version: versionOf(item) };
  }),
);

const someTasks = z
  .array(taskName, SOME_TASKS)
  .check(z.minLength(1, SOME_TASKS), z.maxLength(MOST_ACCEPTED, SOME_TASKS));

export const accept = verb({
  summary: "accept an outsider's issue, which lets its text reach agents",
  effect: "changes",
  // The CLI reaches it as `triage --accept`.
  absentFrom: ["cli", "mcp"],
  input: {
    tasks: described(someTasks, "accept these issues; 20@VERSION names the text that you read"),
    ...actorFields,
  },
  output: z.object({ tasks: z.array(editedOutput) }),
  run: (context, { tasks, agent, force }): Promise<{ tasks: Edited[] }> => {
    const actor = { agent: whoAmI(context, agent).agent, force };
    const asked = tasks.map((task) => task.split("@") as [name: string, version?: string]);
    const names = asked.map(([name]) => name);
    return withLastRead(context, names, async (session, lastRead) => {
      const { queue } = await session.readTask(names[0]!, names.slice(1));
      const editor = await Editor.at(session);
      const versions = new Map(asked.map(([name, version]) => [idOfName(editor.repoInfo.repo, name), version]));
      const ids = [...versions.keys()];
      const all = ids.map((id) => findTask(queue, id, "github").facts);
      const closed = all.find(({ item }) => item.status !== "open");
      if (closed) {
        const { number } = closed.item;
        throw new UserError(
          "bad-usage",
          say`#${number} is closed. Use ${call("update", { task: number, reopen: true })} first.`,
        );
      }
      const due = all.filter((facts) => !isAccepted(facts));
      refuseClaimed(
        queue,
        due.map(({ item }) => item.id),
        actor,
      );
      for (const facts of due) {
        const copy = session.hasMirror ? lastRead.find(({ id }) => id === facts.item.id) : undefined;
        await requireUnchanged(editor, facts, versions.get(facts.item.id), copy);
      }

      for (const { item } of due) await applyAcceptLabel(editor, item);
      const views = await syncLabels(editor, ids, { before: queue });
      return {
        tasks: all.map((facts) => {
          const after = views.get(facts.item.id)!;
          return { ...taskOf(after), changes: [describeAcceptance(facts, after.verdict.facts)] };
        }),
      };
    });
  },
});

function isAccepted({ trusted, unaccepted }: Facts): boolean {
  return trusted && unaccepted === null;
}

/** Without a version, an outsider's text is accepted only if it has not changed lately, so the caller read this one. */
async function requireUnchanged(
  editor: Editor,
  { item, trusted }: Facts,
  version?: string,
  lastRead?: Item,
): Promise<void> {
  if (version !== undefined) {
    if (version.toLowerCase() !== versionOf(item)) throw textChanged(item, "has changed since you read it");
  } else if (!trusted) {
    if (lastRead && versionOf(lastRead) !== versionOf(item))
      throw textChanged(item, "has changed since readyq last read it here");
    if (await mayBeNewlyEdited(editor, item)) throw textChanged(item, "may have changed since you read it");
  }
}

async function mayBeNewlyEdited({ session }: Editor, item: Item): Promise<boolean> {
  const since = Math.max(item.createdAt, session.rest.now() - DAY);
  if (item.updatedAt < since) return false;
  const isTouched = item.updatedAt > since;
  if (!session.hasMirror) return isTouched;
  for (const part of ["body", "title"] as const) {
    const revisions = await unlessFailure(session.rest.itemText(item, part).revisions(), "forbidden", "limited");
    if (!revisions) return isTouched;
    if (revisions[0] && revisions[0].at >= since) return true;
  }
  return false;
}

function textChanged(item: Item, trouble: string): UserError {
  return new UserError("conflict", `The text of #${item.number} ${trouble}, so it was not accepted.`, {
    advice: say`Read it at ${item.url}, and then use ${call("accept", { tasks: [`${item.number}@${versionOf(item)}`] }, { needsPerson: true })}.`,
  });
}

/** Acceptance is the label's latest application, so one that is there already must come off first. */
async function applyAcceptLabel(editor: Editor, item: Item): Promise<void> {
  const { session, repoInfo } = editor;
  const { labels } = repoInfo.settings.accept;
  const carried = labelsAmong(item, labels)[0]?.name;
  const label = carried ?? labels[0];
  if (label === undefined)
    throw new UserError("bad-settings", `${SETTINGS_PATH} names no label under accept.labels. Name one.`);
  // An edit in the same second as the label counts as coming after it.
  const wait = item.updatedAt + SECOND - session.rest.now();
  if (wait > 0) await session.sleep(Math.min(wait, 2 * SECOND));
  if (carried !== undefined) await editor.write((rest) => rest.removeLabel(item.id, carried));
  await editor.write((rest) => rest.addLabels(item.id, [label]));

  // The label would vouch for an edit that came just before it, so it stays only if the text is shown to be the same.
  let isSame = false;
  try {
    const now = await session.rest.issue(repoInfo, item.id);
    isSame = now?.id !== item.id || versionOf(now) === versionOf(item);
    if (!isSame) throw textChanged(now!, "was changed just now");
  } finally {
    if (!isSame) await session.rest.removeLabel(item.id, label);
  }
}

function describeAcceptance(before: Facts, after: Facts): string {
  const task = `#${before.item.number}`;
  if (isAccepted(before)) return `${task} needed no acceptance.`;
  if (after.unaccepted === "not-by-insider") {
    throw new UserError(
      "no-permission",
      `${task} has the label now, but this account is no insider, so it does not count. Add it under ${quoted("trusted")} in ${SETTINGS_PATH}.`,
    );
  }
  if (after.unaccepted === "edited-since") return `${task} was edited again just now. Read it, and accept it again.`;
  return isAccepted(after)
    ? `Accepted ${task}.`
    : `Accepted ${task}. This token will see that after readyq's next run.`;
}
