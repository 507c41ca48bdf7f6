// Reads why a pull request was rejected, which only the briefing of the next attempt needs.
import type { Objections } from "../../core/briefing/landing-sections.ts";
import type { Item } from "../../core/model/item.ts";
import { speakerTest } from "../sync/trust/discussion.ts";
import { readDiscussion, type Reader } from "./read-discussion.ts";

/** Over REST each account's role costs a request, so only the latest reviews' authors are asked about. */
const MOST_ASKED_OVER_REST = 20;

export async function readObjections(reader: Reader, pull: Item): Promise<Objections> {
  const { rest } = reader;
  const { comments, withheld } = await readDiscussion(reader, pull);
  const reviews = await rest.reviews(pull.number!);
  // Each comment in a thread comes in a review.
  const threads = reviews.length > 0 ? await rest.threads(pull.number!) : [];
  const written = [...reviews, ...threads.flat()].filter(({ body }) => body.trim() !== "").sort((a, b) => a.at - b.at);
  const asComments = written.map(({ at, ...one }) => ({ ...one, nodeId: "", createdAt: at, updatedAt: at }));
  const roleInfo = await reader.repoInfo(reader.hasMirror ? asComments : asComments.slice(-MOST_ASKED_OVER_REST));
  const speaks = speakerTest(roleInfo, pull);
  const insiders = written.filter(({ author }) => speaks(author));
  const said = [...insiders, ...comments.map(({ author, body, createdAt }) => ({ author, body, at: createdAt }))];
  return {
    said: said.sort((a, b) => a.at - b.at).map((one) => ({ ...one, body: rest.secrets.mask(one.body) })),
    withheld: withheld + written.length - insiders.length,
  };
}
