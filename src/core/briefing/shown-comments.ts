import { counted, dated, paragraphs } from "../model/wording.ts";
import { verbatim } from "./echo.ts";

interface Shown {
  comments: { author: string; createdAt: string; body: string }[] | null;
  commentsWithheld: number;
}

/** The comments that `show` gives, for a door that prints text. Each is fenced, so that none can pass for another's. */
export function shownComments({ comments, commentsWithheld }: Shown): string {
  if (comments === null) return "Its comments were not read.";
  const withheld = `Not shown: ${counted(commentsWithheld, "comment")} by strangers or bots, or hidden on GitHub.`;
  return paragraphs(
    ...comments.map((one) => `Comment by ${one.author} on ${dated(Date.parse(one.createdAt))}:\n${verbatim(one.body)}`),
    commentsWithheld > 0 && withheld,
  );
}
