// What people have written about a task, which an agent gets whole: its description, comments and parent's description.
import type { Queue, Verdict } from "../graph/queue.ts";
import { titleOf } from "../graph/reasons/disclose.ts";
import type { Discussion, InsiderComment } from "../model/discussion.ts";
import { counted, dated, lines } from "../model/wording.ts";
import { withoutMarker } from "../text/marker.ts";
import { echo } from "./echo.ts";
import { reference } from "./naming.ts";
import type { Quoted } from "./quoted.ts";

/** `discussion` is null if the comments could not be read. */
export function storySections(queue: Queue, verdict: Verdict, discussion: Discussion | null): Quoted[] {
  return [description(verdict), ...comments(verdict, discussion), ...parentDescription(queue, verdict)].filter(
    ({ lead, text }) => lead || text?.trim(),
  );
}

/** Without readyq's own marker and the blank line after it, or the agent would be told that something was hidden. */
function asWritten(body: string): string {
  const rest = withoutMarker(body);
  return rest === body ? body : rest.replace(/^\r?\n/, "");
}

function description({ facts: { item, trusted } }: Verdict): Quoted {
  const heading = "Description";
  if (item.outline)
    return { heading, lead: "It was not read, since the mirror keeps little of a closed task.", text: null };
  if (trusted) return { heading, text: asWritten(item.body) };
  return { heading, lead: "It is withheld, since no insider has vouched for it.", text: null };
}

function comments({ facts: { work } }: Verdict, discussion: Discussion | null): Quoted[] {
  const answer = work.question?.answer;
  const quote = ({ id, author, body, createdAt }: Omit<InsiderComment, "url">): Quoted => ({
    heading: `Comment by ${echo(author)} on ${dated(createdAt)}`,
    lead: id === answer?.id ? "It answers the question below." : undefined,
    text: body,
  });
  if (!discussion) {
    // The mirror keeps the answer to a question, though no other comment.
    const known = answer ? [quote({ ...answer, author: answer.author! })] : [];
    const lead = "The comments were not read, so any change of plan in them is missing here.";
    return [...known, { heading: "Comments left out", lead, text: null }];
  }
  const { withheld, hidden, rolesUnknown } = discussion;
  const lead = lines(
    withheld > 0 && `${counted(withheld, "comment")} by strangers or bots.`,
    withheld > 0 && rolesUnknown && "This token may not ask who has a role, so insiders' comments may be among them.",
    hidden > 0 && `${counted(hidden, "comment")} hidden on GitHub, as outdated or resolved.`,
  );
  return [...discussion.comments.map(quote), { heading: "Comments left out", lead, text: null }];
}

function parentDescription(queue: Queue, { parent }: Verdict): Quoted[] {
  if (parent === null || titleOf(queue, parent) === null) return [];
  const { outline, body } = queue.facts(parent)!.item;
  const heading = `Parent's description (${reference(queue, parent)})`;
  return [
    outline
      ? { heading, lead: "It was not read, since the parent is closed or in another repository.", text: null }
      : { heading, text: asWritten(body) },
  ];
}
