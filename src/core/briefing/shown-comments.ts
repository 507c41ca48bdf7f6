import type { Task } from "../model/task.ts";
import { counted, dated, paragraphs } from "../model/wording.ts";
import { visibleText } from "../text/visible.ts";
import { verbatim } from "./echo.ts";

interface Shown extends Pick<Task, "question"> {
  comments: { author: string; createdAt: string; body: string }[] | null;
  commentsWithheld: number;
}

/** The comments and the open question that `show` gives, for a door that prints text. Each is fenced, so that none can pass for another's. */
export function shownComments({ comments, commentsWithheld, question }: Shown): string {
  const asked = question && `Open question from ${question.agent}:\n${verbatim(visibleText(question.text))}`;
  if (comments === null) return paragraphs(asked, "Its comments were not read.");
  const withheld = `Not shown: ${counted(commentsWithheld, "comment")} by strangers or bots, or hidden on GitHub.`;
  return paragraphs(
    ...comments.map((one) => `Comment by ${one.author} on ${dated(Date.parse(one.createdAt))}:\n${verbatim(one.body)}`),
    asked,
    commentsWithheld > 0 && withheld,
  );
}
