// Reads the words and logs behind a round of rework, which only its briefing needs.
import { stripVTControlCharacters } from "node:util";
import { withoutInvisible } from "../../core/text/visible.ts";
import { MOST_REPORTED, type Feedback } from "../../core/briefing/rework-briefing.ts";
import { standingOf } from "../../core/graph/states/rework.ts";
import type { Item } from "../../core/model/item.ts";
import type { CheckReport, ReviewText } from "../../core/model/pull.ts";
import { speakerTest } from "../sync/trust/discussion.ts";
import { readDiscussion, type Reader } from "./read-discussion.ts";
import type { Round } from "../../core/graph/record/entry.ts";

export async function readFeedback(reader: Reader, pull: Item, { causes }: Round): Promise<Feedback | null> {
  const standing = standingOf(pull);
  if (!standing) return null;
  const { rest } = reader;
  const number = pull.number!;
  const mask = (text: string): string => rest.secrets.mask(text);
  const masked = <T extends { body: string }>(said: T): T => ({ ...said, body: mask(said.body) });

  const failing = standing.failed.flatMap(({ name, onBase }) => (onBase ? [] : name));
  // A token that may read no check run may still read the jobs of Actions.
  const isBlind = standing.checks === "unknown" && causes.includes("checks");
  const isWanted = (name: string): boolean => isBlind || failing.includes(name);
  const reports = isBlind || failing.length > 0 ? await rest.checkReports(standing.head, isWanted, MOST_REPORTED) : [];
  const reviews = standing.reviewCount > 0 ? await rest.reviews(number) : [];
  const threads = standing.threads.length > 0 ? await rest.threads(number) : [];
  const discussion = await readDiscussion(reader, pull);

  const asComments = [...reviews, ...threads.flat()].map(({ at, ...one }) => ({
    ...one,
    nodeId: "",
    createdAt: at,
    updatedAt: at,
  }));
  const speaks = speakerTest(await reader.repoInfo(reader.hasMirror ? asComments : []), pull);
  const isInsiders = ({ author }: ReviewText): boolean => speaks(author);
  const stands = ({ id, commit }: ReviewText): boolean =>
    commit === standing.head || standing.reviews.some((review) => review.id === id && !review.approves);
  // Over REST alone a resolved thread looks like any other, so only those that this round is for are told.
  const mayBeResolved = !reader.hasMirror;
  const unresolved = new Set(
    standing.threads
      .flatMap(({ comments }) => comments.map(({ id }) => id))
      .filter((id) => !mayBeResolved || causes.includes(`thread:${id}`)),
  );
  return {
    checks: reports.map((report): CheckReport => ({
      ...report,
      url: report.url && mask(report.url),
      summary: mask(report.summary),
      annotations: report.annotations.map((one) => ({ ...one, path: mask(one.path), message: mask(one.message) })),
      log: report.log && mask(plainLog(report.log)),
    })),
    reviews: reviews
      .filter((one) => isInsiders(one) && stands(one) && one.state !== "DISMISSED" && one.body.trim() !== "")
      .map(masked),
    threads: threads
      .filter((thread) => thread.some(({ id }) => unresolved.has(id)) && thread.some(isInsiders))
      .map((thread) => ({
        comments: thread.filter(isInsiders).map(masked),
        mayBeResolved,
        withheld: thread.length - thread.filter(isInsiders).length,
      })),
    comments: discussion.comments
      .filter(({ id, createdAt }) => createdAt >= standing.committedAt || causes.includes(`command:${id}`))
      .filter(({ body }) => !/^\s*\/rework\W*$/i.test(body))
      .map(masked),
  };
}

const TIME = /^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z ?/gm;

/** A time or a colour in the middle of a secret would hide it from the mask, so they go first. */
function plainLog(log: string): string {
  return withoutInvisible(stripVTControlCharacters(log.replace(TIME, "")));
}
