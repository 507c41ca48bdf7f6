import { asUserError } from "../../../core/model/user-error.ts";
import { isFailure, labelNamed, type NewIssue } from "../../../adapters/github/github.ts";
import { toId } from "../../../core/model/id.ts";
import { labelsAmong, type Item } from "../../../core/model/item.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import { quoted } from "../../../core/model/wording.ts";
import { DAY, MINUTE, SECOND } from "../../../core/model/time.ts";
import { insiderTest } from "../../../engine/sync/trust/trust.ts";
import { clean } from "../../../core/text/markdown/characters.ts";
import { mergeEdits } from "../../../core/text/edit/merge.ts";
import { readIssueData } from "../../../core/text/record/issue-data.ts";
import type { Editor } from "../write/editor.ts";
import { digest } from "../../../adapters/host/value-files.ts";

/** A closed issue is found by its key for `age` after its closing, and only within `pages` of the newest. */
const CLOSED = { age: 30 * DAY, pages: 5 };
/** Deleted issues and discussions leave gaps among the numbers, so one miss is not the end. */
const MISSES = 5;
/** How far below the highest number an issue may still be missing from the lists. */
const UNLISTED = 20;
const POST_TRIES = 3;

/** A key that is the same for the same words, however they were spaced or pasted. */
export function contentKey(...parts: string[]): string {
  const words = parts.map((part) => clean(part).replace(/\s+/g, " ").trim());
  return `t-${digest(JSON.stringify(words), 12)}`;
}

/** The issues that carry keys. It makes at most one issue for each. */
export class KeyedIssues {
  readonly #editor: Editor;
  readonly #numbers = new Map<string, Set<number>>();
  readonly #indexed = new Set<number>();
  readonly #items = new Map<number, Item>();
  #highest = 0;

  /** `queue` is the whole queue, if there is a mirror: it saves listing the open issues. */
  static async read(editor: Editor, queue: Queue | null): Promise<KeyedIssues> {
    const { repoInfo, session } = editor;
    const keyed = new KeyedIssues(editor);
    const open = queue?.verdicts.map(({ facts }) => facts.item).filter(({ status }) => status === "open");
    keyed.#index(open ?? (await session.rest.listIssues(repoInfo, { state: "open", pages: Infinity })));
    const since = session.rest.now() - CLOSED.age;
    keyed.#index(await session.rest.listIssues(repoInfo, { state: "closed", since, pages: CLOSED.pages }));
    keyed.#index(await session.rest.listIssues(repoInfo, { state: "all", pages: 1 }));
    await keyed.#readBelow(keyed.#highest);
    await keyed.#readAhead();
    return keyed;
  }

  private constructor(editor: Editor) {
    this.#editor = editor;
  }

  /** Every issue that has a key, as it was last seen. */
  get items(): Item[] {
    return [...this.#items.values()];
  }

  /** The oldest issue with the key, read again since a mirror may hold one that has been deleted. */
  async find(key: string): Promise<Item | null> {
    for (const number of [...(this.#numbers.get(key) ?? [])].sort((a, b) => a - b)) {
      const item = await this.#readOne(number);
      if (item && this.#keyOf(item) === key) return item;
    }
    return null;
  }

  /** Makes the issue. If another machine has just made it too, the lower number wins and this one withdraws. */
  async make(key: string, issue: NewIssue): Promise<{ item: Item; created: boolean }> {
    const rival = await this.find(key);
    if (rival) return { item: rival, created: false };
    const from = this.#highest;
    const item = await this.#label(await this.#post(key, issue), issue.labels);
    await this.#readBelow(item.number!, from);
    const first = this.#numbers.has(key) ? await this.find(key) : null;
    this.#index([item]);
    if (!first || first.number! >= item.number!) return { item, created: true };
    await this.#withdraw(item, first);
    return { item: first, created: false };
  }

  /** Closes the second issues with this key that a process left open when it was killed in `make`. One that anybody has touched stays. */
  async withdrawDoubles(key: string, first: Item): Promise<void> {
    for (const number of [...(this.#numbers.get(key) ?? [])].filter((other) => other > first.number!)) {
      const twin = await this.#readOne(number);
      const isDouble = twin?.status === "open" && twin.createdAt - first.createdAt < MINUTE && !twin.reopened;
      if (!isDouble || this.#keyOf(twin) !== key || twin.assignees.length > 0) continue;
      if ((await this.#editor.session.rest.comments(twin.id)).length === 0) await this.#withdraw(twin, first);
    }
  }

  async #post(key: string, issue: NewIssue): Promise<Item> {
    const { repoInfo, session } = this.#editor;
    for (let tries = 1; ; tries++) {
      try {
        return await this.#editor.write((rest) => rest.postIssue(repoInfo, issue));
      } catch (error) {
        if (!isFailure(error, "transient")) throw error;
        await session.sleep(2 * SECOND);
        await this.#readAhead();
        const made = await this.find(key);
        if (made) return made;
        if (tries === POST_TRIES) throw error;
      }
    }
  }

  /** GitHub drops a new issue's labels without a word below the write role, though the triage role may add them. */
  async #label(item: Item, labels: readonly string[]): Promise<Item> {
    const dropped = labels.filter((label) => labelsAmong(item, [label]).length === 0);
    if (dropped.length === 0) return item;
    try {
      await this.#editor.write((rest) => rest.addLabels(item.id, dropped));
      return { ...item, labels: [...item.labels, ...dropped.map(labelNamed)] };
    } catch (error) {
      const lack = `#${item.number} was created without ${dropped.map(quoted).join(", ")}.`;
      this.#editor.session.notice(`${lack} Add the labels yourself. ${asUserError(error).message}`);
      return item;
    }
  }

  async #withdraw(twin: Item, first: Item): Promise<void> {
    const { session, pace } = this.#editor;
    await pace();
    if (!(await session.rest.closeAsDuplicate(twin.id, await this.#editor.databaseId(first.id))))
      await session.rest.setStatus(twin.id, "not-planned");
    const note = `Duplicate of #${first.number}, which was created at the same moment.`;
    await this.#editor.rewrite(twin, (body) => (body.includes(note) ? body : mergeEdits(twin.body, note, body).text));
  }

  /** New issues reach the lists seconds late, but can be read by number at once. */
  async #readAhead(): Promise<void> {
    for (let number = this.#highest + 1; number <= this.#highest + MISSES; number++) await this.#readOne(number);
  }

  async #readBelow(top: number, floor = 0): Promise<void> {
    for (let number = Math.max(floor, top - UNLISTED) + 1; number < top; number++)
      if (!this.#indexed.has(number)) await this.#readOne(number);
  }

  async #readOne(number: number): Promise<Item | null> {
    const { session, repoInfo } = this.#editor;
    const id = toId(repoInfo.repo, number);
    const item = await session.rest.issue(repoInfo, id);
    if (item?.id !== id) return null;
    this.#index([item]);
    return item;
  }

  #index(items: readonly Item[]): void {
    for (const item of items) {
      const number = item.number!;
      this.#indexed.add(number);
      this.#highest = Math.max(this.#highest, number);
      const key = this.#keyOf(item);
      if (key === undefined) continue;
      this.#items.set(number, item);
      this.#numbers.set(key, (this.#numbers.get(key) ?? new Set<number>()).add(number));
    }
  }

  /** Anyone can work out a key, so only an insider's counts. Accepting an issue does not vouch for its hidden lines. */
  #keyOf(item: Item): string | undefined {
    const { roles, settings, viewer } = this.#editor.repoInfo;
    const { key } = readIssueData(item.body);
    if (key === undefined || item.kind === "pr") return undefined;
    const known = roles === "unknown" && viewer !== null ? [viewer] : roles;
    return insiderTest(known, settings)(item.author, item) ? key : undefined;
  }
}
