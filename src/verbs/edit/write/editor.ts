import { UNNAMED } from "../../../core/graph/reasons/disclose.ts";
import type { Facts } from "../../../core/graph/facts.ts";
import { shortId, splitId, toId, type Id } from "../../../core/model/id.ts";
import type { Comment, Item } from "../../../core/model/item.ts";
import { whoAmI } from "../../../engine/claims/author.ts";
import { descriptionDigest, LocalClaims } from "../../../engine/claims/local-claims.ts";
import { interpret } from "../../../engine/sync/interpret/interpret.ts";
import { Readings } from "../../../engine/sync/interpret/readings.ts";
import type { Page } from "../../../core/text/edit/lines.ts";
import { createBodyReader, type BodyReader } from "../../../core/text/read-body.ts";
import { TaskSession } from "../../../engine/session/task-session.ts";
import type { RepoInfo } from "../../../engine/session/task-reader.ts";
import { rewriteText } from "../../../engine/session/rewrite.ts";
import { paceCommand } from "../../../engine/sync/write-pacer.ts";
import { accountWritesPathOf, type Context } from "../../../engine/session/context.ts";
import type { Rest } from "../../../adapters/github/github.ts";
import { DAY } from "../../../core/model/time.ts";
import type { Scope } from "../../../engine/session/mirror-reader.ts";
import { withEngine } from "../../../engine/session/open-engine.ts";
import { numbersOf } from "../../../engine/session/task-name.ts";

/** One of an item's texts. */
export type Part = "body" | "title" | Comment;

/** A session, with what one command needs to edit issues: the body reader, and one pace for all its writes. */
export class Editor {
  readonly session: TaskSession;
  repoInfo: RepoInfo;
  /** To be awaited before each write. */
  readonly pace: () => Promise<void>;
  /** Where messages are posted in public, the items that they may name. */
  mayName: (id: Id) => boolean = () => true;
  readonly #read: BodyReader;
  readonly #databaseIds = new Map<Id, number>();

  static async at(session: TaskSession): Promise<Editor> {
    return new Editor(session, await session.repoInfo());
  }

  private constructor(session: TaskSession, repoInfo: RepoInfo) {
    this.session = session;
    this.repoInfo = repoInfo;
    const { context, rest, sleep, notice } = session;
    this.pace = paceCommand(accountWritesPathOf(context), repoInfo, { now: () => rest.now(), sleep, notice });
    this.#read = createBodyReader({ phrases: repoInfo.settings.phrases, host: repoInfo.host });
  }

  /** To be called after reading more items, whose authors' roles the session has then learnt. */
  async learnRoles(): Promise<void> {
    this.repoInfo = await this.session.repoInfo();
  }

  name(id: Id): string {
    return this.mayName(id) ? shortId(this.repoInfo.repo, id) : UNNAMED;
  }

  /** A bare id stands for an issue. */
  page(item: Id | Item, part: Part = "body"): Page {
    const { id, kind } = typeof item === "string" ? { id: item, kind: "issue" } : item;
    const text = typeof part === "string" ? part : "comment";
    const self = { ...splitId(id)!, pullRequest: kind === "pr", part: text } as const;
    return { repo: self.repo, read: (text) => this.#read(text, self) };
  }

  nameOfText({ id }: Item, part: Part): string {
    return `${typeof part === "string" ? `the ${part} of` : "a comment on"} ${this.name(id)}`;
  }

  /** What each of these items says by itself. */
  judge(items: readonly Item[], roles = this.repoInfo.roles): readonly Facts[] {
    const world = { ...this.repoInfo, roles, items, absences: [], linking: [], now: this.session.rest.now() };
    return interpret(world, new Readings()).snapshot.facts;
  }

  /** Makes one write, when the pace allows. */
  async write<T>(send: (rest: Rest) => Promise<T>): Promise<T> {
    await this.pace();
    return send(this.session.rest);
  }

  async databaseId(id: Id): Promise<number> {
    if (!this.#databaseIds.has(id)) this.#databaseIds.set(id, await this.session.rest.databaseId(id));
    return this.#databaseIds.get(id)!;
  }

  /** `item` is as the command last read it. Says whether the text changed. */
  async rewrite(item: Item, change: (text: string) => string, part: Part = "body"): Promise<boolean> {
    const remote =
      typeof part === "string" ? this.session.rest.itemText(item, part) : this.session.rest.commentText(part);
    let before = item.body;
    const rewrite = { name: this.nameOfText(item, part), change: (text: string) => change((before = text)) };
    const { text, changed } = await rewriteText(this.session, remote, { ...rewrite, pace: this.pace });
    if (changed && part === "body") this.noteOwnEdit(item, before, text);
    return changed;
  }

  /** An agent's own edit of its task is no news to it, unless the text that it edited was. */
  noteOwnEdit(item: Item, before: string, after: string): void {
    const { context } = this.session;
    const claims = new LocalClaims(context, item);
    if (claims.isEmpty) return;
    const { agent } = whoAmI(context, undefined);
    if (claims.descriptionKnownTo(agent) === descriptionDigest(before)) claims.noteDescription(agent, after);
  }
}

/**
 * Opens a session, and gives the named tasks as the mirror had them before it synced, which is the newest text that a
 * caller can have seen here. A mirror that is over a day old gives none, since nobody has read it lately.
 */
export function withLastRead<T>(
  context: Context,
  names: readonly string[],
  use: (session: TaskSession, lastRead: readonly Item[]) => Promise<T>,
  scope?: Scope,
): Promise<T> {
  return withEngine(
    context,
    (engine) => {
      const { items, meta } = engine.mirror;
      const repo = meta.repository && meta.repository.at > context.clock.now() - DAY ? meta.repository.repo : null;
      const copies = repo === null ? [] : names.flatMap(numbersOf).map((number) => items.get(toId(repo, number)));
      const lastRead = copies.filter((item): item is Item => item !== undefined && !item.outline);
      return use(new TaskSession(context, engine, false, scope), lastRead);
    },
    { partial: true },
  );
}
