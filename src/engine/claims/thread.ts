import { UserError } from "../../core/model/user-error.ts";
import { GitHubFailure, isFailure, type PostedComment, type TextVersion } from "../../adapters/github/github.ts";
import type { ClaimContent, RecordContent } from "../../core/graph/record/entry.ts";
import { keptComments, type Comment, type Item, type Login, type Time } from "../../core/model/item.ts";
import { readLedger, withRejections, type Ledger, type Rejection } from "../../core/graph/record/ledger.ts";
import { entryReader } from "../sync/interpret/read-work.ts";
import { SECOND } from "../../core/model/time.ts";
import { insiderTest } from "../sync/trust/trust.ts";
import { SETTINGS_PATH, type Settings } from "../../core/settings/settings.ts";
import { MAX_COMMENT_LENGTH, readEntry, writeEntry } from "../../core/text/record/comments.ts";
import { hasHiddenText } from "../../core/text/record/inert.ts";
import type { TaskSession } from "../session/task-session.ts";
import type { RepoInfo } from "../session/task-reader.ts";
import { rewriteText } from "../session/rewrite.ts";
import { ownershipOf, notYours } from "./claim-status.ts";
import { LocalClaims } from "./local-claims.ts";

/** GitHub usually lists a new comment within this time of its making. */
const LISTING_TIME = 2.5 * SECOND;
/** GitHub is assumed always to list a new comment within this time. */
const LONGEST_LAG = 60 * SECOND;
/** The pauses between looks for one's own comment, which add up to more than `LONGEST_LAG`. */
const PAUSES = [0.5, 1, 1, 2, 4, 8, 15, 15, 20].map((seconds) => seconds * SECOND);
/** Comments that were asked for within this time are not read again before a write. */
const FRESH_TIME = 5 * SECOND;
const POST_TRIES = 3;
/** The pauses between looks for a post whose reply was lost. Posting again too soon would double it. */
const PAUSES_AFTER_FAULT = [LISTING_TIME, LISTING_TIME, 2 * LISTING_TIME];

type Send = (body: string) => Promise<PostedComment>;

/** A claim that could not be sent in the time that its reservation allows. Nothing was posted. */
export class PostTooLate extends Error {}

/** One task's comments on GitHub, as a ledger to read and add to. */
export class Thread {
  readonly item: Item;
  comments: Comment[];
  /** When the request for `comments` began. */
  readAt: Time;
  readonly localClaims: LocalClaims;
  /** From the task's verdict, since the comments do not show them. */
  rejections: Rejection[] | undefined;
  readonly #session: TaskSession;
  #repoInfo: RepoInfo;

  /** A thread that starts from the comments of the item that the session read last, without listing them again. */
  static async of(session: TaskSession, item: Item): Promise<Thread> {
    if (item.kind === "pr") {
      throw new UserError(
        "bad-usage",
        `#${item.number} is a pull request. Give the number of the issue that it closes.`,
      );
    }
    const thread = new Thread(session, await session.repoInfo(item.comments), item);
    await thread.#checkLocalClaims();
    return thread;
  }

  private constructor(session: TaskSession, repoInfo: RepoInfo, item: Item) {
    this.item = item;
    this.comments = item.comments;
    this.readAt = session.readAt;
    this.#session = session;
    this.#repoInfo = repoInfo;
    this.localClaims = new LocalClaims(session.context, item);
  }

  get settings(): Settings {
    return this.#repoInfo.settings;
  }

  get isFresh(): boolean {
    return this.#session.rest.now() < this.readAt + FRESH_TIME;
  }

  /** How long a rival's comment usually takes to show. A lease of seconds, which suits only trials, shortens it. */
  get usualLag(): number {
    return Math.min(LISTING_TIME, this.settings.claims.lease / 3);
  }

  /** How long a rival's comment takes to show at worst. */
  get longestLag(): number {
    return Math.min(LONGEST_LAG, this.settings.claims.lease / 3);
  }

  get ledger(): Ledger {
    const { status, closedAt, history } = this.item;
    const closings = history?.toggled.filter(({ open }) => !open).map(({ at }) => at) ?? [];
    const now = this.#session.rest.now();
    const entryOf = entryReader(this.#repoInfo);
    const entries = this.comments.flatMap((comment) => entryOf(comment, this.item) ?? []);
    const ledger = readLedger(entries, status === "open" ? closings : [...closings, closedAt ?? now], now);
    return { ...withRejections(ledger, this.rejections), deleted: this.localClaims.deleted };
  }

  async read(): Promise<void> {
    const startedAt = this.#session.rest.now();
    this.comments = await this.#session.rest.comments(this.item.id);
    this.readAt = startedAt;
    this.#repoInfo = await this.#session.repoInfo(this.comments);
    await this.#checkLocalClaims();
  }

  /** Reads one comment by its id, which does not trail as lists do. Null if it was deleted. */
  async readOne(id: number): Promise<Comment | null> {
    const comment = await this.#session.rest.comment(id);
    this.comments = this.comments.filter((other) => other.id !== id);
    if (comment) await this.include([comment]);
    return comment;
  }

  /** Adds comments that came some other way than by the list, until the next `read`. */
  async include(comments: readonly Comment[]): Promise<void> {
    const others = this.comments.filter(({ id }) => !comments.some((comment) => comment.id === id));
    this.comments = keptComments([...others, ...comments].sort((a, b) => a.id - b.id));
    this.#repoInfo = await this.#session.repoInfo(this.comments);
  }

  /** If the last claim is so young that an earlier one may still show, waits that out and reads again. */
  async waitUntilDecided(): Promise<void> {
    const claimedAt = this.ledger.turns.at(-1)?.claim?.at ?? -Infinity;
    // Timestamps are whole seconds, so a claim may be a second younger than it looks.
    const left = claimedAt + SECOND + this.usualLag - this.#session.rest.now();
    if (left <= 0) return;
    await this.#session.sleep(Math.min(left, this.usualLag));
    await this.read();
  }

  isInsider(login: Login | null): boolean {
    return insiderTest(this.#repoInfo.roles, this.settings)(login, this.item);
  }

  /** The comment's text. One too long for GitHub is refused here, before anything has changed. */
  render(content: ClaimContent | RecordContent): string {
    // Nobody typed the branch's name into the record, so a secret in it must not keep the record from being posted.
    const { git } = content;
    const branch = git?.branch && this.#session.rest.secrets.mask(git.branch);
    const body = writeEntry(branch ? { ...content, git: { ...git, branch } } : content, this.item.number!);
    if (body.length <= MAX_COMMENT_LENGTH) return body;
    throw new UserError(
      "bad-input",
      `The ${content.kind} would be a comment of ${body.length} characters, and GitHub's limit is ${MAX_COMMENT_LENGTH}. ` +
        "Shorten it, or put the long part in a file on the branch.",
    );
  }

  /** Posts a record and waits until it is listed, so that the next command sees it. Gives the comment's id. */
  async add(record: RecordContent): Promise<number> {
    const comment = await this.post(record);
    if (hasHiddenText(record.text))
      this.#session.notice("HTML comments were left out, since nobody would see them. Put in code any that matter.");
    // The record is posted whether or not the thread can be read now.
    const delay = await this.waitFor(comment).catch((error: unknown) => {
      if (!(error instanceof GitHubFailure)) throw error;
      return null;
    });
    if (delay === null) this.comments = [...this.comments, comment];
    await this.#checkLocalClaims();
    const ownership = ownershipOf(this.ledger, record.agent);
    if (ownership.is === "replaced" && ownership.deleted && record.kind === "note")
      this.#session.notice(notYours(this.item.number!, record.agent, ownership).text);
    return comment.id;
  }

  async post(record: RecordContent): Promise<Comment> {
    const send = async (body: string): Promise<PostedComment> => ({
      comment: await this.#session.rest.postComment(this.item.id, body),
      newest: [],
    });
    return (await this.#post(record, send)).comment;
  }

  /** Throws `PostTooLate` if a rate limit keeps it from being sent by `postBy`. */
  postClaim(claim: ClaimContent, postBy: Time): Promise<PostedComment> {
    const { rest, hasMirror } = this.#session;
    return this.#post(claim, async (body) => {
      for (let at = rest.now(); at <= postBy;) {
        try {
          return await rest.postClaim(this.item.id, hasMirror ? this.item.nodeId : null, body);
        } catch (error) {
          if (!isFailure(error, "limited") || !(await rest.waitOut(error))) throw error;
          at = Math.max(rest.now(), error.retryAt ?? 0);
        }
      }
      throw new PostTooLate();
    });
  }

  /** Refuses an account whose comments would not count, as far as that can be known before it posts. */
  requireInsider(): Promise<void> {
    return this.#refuseOutsider(this.#repoInfo.viewer);
  }

  /** Reads the thread until the comment shows. Gives how long that took, or null if it never did. */
  async waitFor(comment: Comment): Promise<number | null> {
    let delay = 0;
    for (const pause of [0, ...PAUSES]) {
      if (pause > 0) await this.#session.sleep(pause);
      delay += pause;
      await this.read();
      if (this.comments.some(({ id }) => id === comment.id)) return delay;
    }
    return null;
  }

  /** Changes a claim's marker and readyq's own line. What people have typed into its comment stays. */
  async reviseClaim(id: number, changes: Partial<ClaimContent>): Promise<void> {
    const comment = this.comments.find((one) => one.id === id)!;
    const remote = this.#session.rest.commentText(comment);
    let written: TextVersion | undefined;
    const write = async (text: string): Promise<TextVersion> => (written = await remote.write(text));
    const change = (body: string): string => {
      // Whatever differs from the text as posted is an edit.
      const claim = readEntry({ ...comment, body, updatedAt: Infinity }, this.item.number!);
      return claim?.kind === "claim" ? this.render({ ...claim, ...changes }) : body;
    };
    const name = `the claim on #${this.item.number}`;
    const rewrite = { name, change, isFresh: this.isFresh };
    const left = await rewriteText(this.#session, { ...remote, write }, rewrite).catch((error: unknown) => {
      if (!(error instanceof UserError) || error.code !== "not-found") throw error;
    });
    if (written && written.text === left?.text)
      await this.include([{ ...comment, body: left.text, updatedAt: written.at }]);
    else await this.readOne(id).then(() => this.#checkLocalClaims());
  }

  /** Ends a claim that was just posted and could not be read back. It makes no read itself. */
  async withdraw(id: number, claim: ClaimContent): Promise<void> {
    await this.#session.rest.editComment(id, this.render({ ...claim, ended: "withdrawn" }));
  }

  async #post(content: ClaimContent | RecordContent, send: Send): Promise<PostedComment> {
    const body = this.render(content);
    if (content.kind !== "claim") await this.requireInsider();
    const posted = await this.#sendOnce(body, send);
    if (this.#repoInfo.viewer === null) {
      // An App learns its own login only from what it has posted.
      await this.#refuseOutsider(posted.comment.author).catch(async (error: unknown) => {
        await this.#session.rest.deleteComment(posted.comment.id);
        throw error;
      });
    }
    return posted;
  }

  /** A write can succeed and still answer 502. Its nonce makes the body unique, so a look tells. */
  async #sendOnce(body: string, send: Send): Promise<PostedComment> {
    let fault: GitHubFailure | undefined;
    for (let tries = 1; ; tries++) {
      try {
        return await send(body);
      } catch (error) {
        if (!isFailure(error, "transient")) throw error instanceof PostTooLate ? (fault ?? error) : error;
        fault = error;
        const made = await this.#findPost(body).catch(() => Promise.reject(error));
        if (made) return { comment: made, newest: [] };
        if (tries === POST_TRIES) throw error;
      }
    }
  }

  async #checkLocalClaims(): Promise<void> {
    if (this.localClaims.isEmpty) return;
    const unlisted = await this.localClaims.findUnlisted(this.comments, (id) => this.#session.rest.comment(id));
    if (unlisted.length > 0) await this.include(unlisted);
    this.localClaims.forgetEnded(this.ledger);
  }

  async #findPost(body: string): Promise<Comment | null> {
    const [marker] = body.split("\n");
    for (const pause of PAUSES_AFTER_FAULT) {
      await this.#session.sleep(pause);
      await this.read();
      const made = this.comments.find((comment) => comment.body.split("\n")[0] === marker);
      if (made) return made;
    }
    return null;
  }

  async #refuseOutsider(login: Login | null): Promise<void> {
    const { roles, repo } = this.#repoInfo;
    if (login === null || this.isInsider(login)) return;
    if (roles === "unknown" && (await this.#session.rest.repository()).mayTriage) return;
    throw new UserError(
      "no-permission",
      `Claims and records count only from insiders, and ${login} is not one in ${repo}. ` +
        `Give it the triage role, or add it under \`trusted\` in ${SETTINGS_PATH}.`,
    );
  }
}
