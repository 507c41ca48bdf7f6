// Who put a hold on through the server. The timeline shows only the server's account, so a comment names the agent.
import { echo } from "../../../core/briefing/echo.ts";
import type { TimelineEvent } from "../../../adapters/github/github.ts";
import { splitId, type Id } from "../../../core/model/id.ts";
import { sameLabel } from "../../../core/model/item.ts";
import { readMarker, withMarker } from "../../../core/text/marker.ts";
import type { TaskSession } from "../../../engine/session/task-session.ts";

/** To be called just after the label went on. `applied` counts its applications, so that a later one is not the agent's. */
export async function recordHold(session: TaskSession, id: Id, label: string, agent: string): Promise<void> {
  const applied = (await applications(session, id, label)).length;
  const text = `${echo(agent, 130)} put this task on hold, with the label ${echo(label)}.`;
  await session.rest.postComment(id, withMarker("hold", text, { agent, label, applied }));
}

/** Whether the label's latest application is one that was recorded for this agent, by the account that made it. */
export async function isOwnHold(session: TaskSession, id: Id, label: string, agent: string): Promise<boolean> {
  const events = await applications(session, id, label);
  const by = events.at(-1)?.by ?? null;
  const { viewer } = await session.repoInfo();
  if (by === null || by !== (viewer ?? by)) return false;
  return (await session.rest.comments(id)).some(({ author, body }) => {
    const { kind, data } = readMarker(body) ?? {};
    return (
      author === by &&
      kind === "hold" &&
      data!.agent === agent &&
      data!.applied === events.length &&
      sameLabel(String(data!.label), label)
    );
  });
}

async function applications(session: TaskSession, id: Id, name: string): Promise<TimelineEvent[]> {
  // Only the labels are used, so the visibility that mentioned items would get does not matter.
  const timeline = await session.rest.timeline({ repo: splitId(id)!.repo, private: true }, id);
  return timeline.filter(({ type, label }) => type === "labeled" && sameLabel(label?.name ?? "", name));
}
