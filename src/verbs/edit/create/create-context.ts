import { UserError } from "../../../core/model/user-error.ts";
import { toId, type Id } from "../../../core/model/id.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import { withMirrorLock } from "../../../adapters/mirror/lock.ts";
import { SETTINGS_PATH } from "../../../core/settings/settings.ts";
import { readEntry } from "../../../core/text/record/comments.ts";
import { withTaskSession } from "../../../engine/session/task-session.ts";
import { locate, type Context } from "../../../engine/session/context.ts";
import type { CreateContext } from "./create-plan.ts";
import { Editor } from "../write/editor.ts";
import type { Actor } from "../write/holds.ts";
import { KeyedIssues } from "./keys.ts";
import { Subgraph } from "../write/subgraph.ts";

/** Opens all that creating tasks needs. Processes that share a mirror take turns, so that no issue is made twice. */
export function withCreateContext<T>(
  context: Context,
  actor: Actor,
  use: (creation: CreateContext, queue: Queue | null) => Promise<T>,
): Promise<T> {
  return withTaskSession(context, (session) =>
    withMirrorLock(`${locate(context).mirrorPath}.create`, async () => {
      const queue = await session.wholeQueue();
      const editor = await Editor.at(session);
      await refuseOutsider(editor);
      const keyed = await KeyedIssues.read(editor, queue);
      return use({ editor, keyed, actor, subgraph: new Subgraph(editor, queue) }, queue);
    }),
  );
}

/** The task of the agent's newest live claim. `queue` is null where there is no mirror. */
export async function claimedTask({ editor, actor }: CreateContext, queue: Queue | null): Promise<Id | null> {
  const { session, repoInfo } = editor;
  const candidates = queue?.verdicts.map(({ facts }) => facts) ?? [];
  if (!queue) {
    // A live claim was posted or renewed within one lease.
    const recent = await session.rest.recentComments(session.rest.now() - repoInfo.settings.claims.lease);
    const own = recent.filter(({ number, comment }) => readEntry(comment, number)?.agent === actor.agent);
    for (const number of new Set(own.map((one) => one.number)))
      candidates.push(await session.readComments(toId(repoInfo.repo, number)));
  }
  const claimed = candidates.filter(({ work }) => work.claim?.agent === actor.agent);
  return claimed.toSorted((a, b) => b.work.claim!.id - a.work.claim!.id)[0]?.item.id ?? null;
}

/** GitHub would drop an outsider's labels without a word, and no retry would find the issue by its key. */
async function refuseOutsider({ session, repoInfo }: Editor): Promise<void> {
  const { viewer, roles, settings, repo } = repoInfo;
  if (viewer === null || roles === "everyone" || (repoInfo.private && !viewer.endsWith("[bot]"))) return;
  if ([...settings.trusted, ...settings.runsAs].includes(viewer)) return;
  if (roles === "unknown" ? (await session.rest.repository()).mayTriage : roles.includes(viewer)) return;
  throw new UserError(
    "no-permission",
    `Only insiders create tasks, and ${viewer} is not one in ${repo}. Give it the triage role, ` +
      `add it under \`trusted\` in ${SETTINGS_PATH}, or open an ordinary issue with \`gh issue create\`.`,
  );
}
