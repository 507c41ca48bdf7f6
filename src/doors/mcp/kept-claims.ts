import { COMMAND_LINE, say, word, type Text } from "../../core/model/message.ts";
import { keepClaim } from "../../engine/claims/keeper.ts";
import { AgentMemory } from "../../adapters/host/agent-memory.ts";
import { locate, stateDirOf, type Context } from "../../engine/session/context.ts";

const LOOK_EVERY = 30_000;

/** One agent's claims, renewed in the background, and what it has yet to be told about them. */
export class KeptClaims {
  /** Where the agent's checkout is. */
  folder: string;
  readonly #context: Context;
  readonly #agent: string;
  /** Shared with the client's hooks. */
  readonly #memory: AgentMemory;
  readonly #watches = new Map<number, AbortController>();
  /** By task, so that news of an old claim does not outlive a new one. */
  readonly #news = new Map<number, Set<string>>();
  readonly #later: string[] = [];
  readonly #closed: AbortSignal;

  /** Renewal ends for good when `closed` aborts. */
  constructor(context: Context, agent: string, closed: AbortSignal) {
    this.folder = context.cwd;
    this.#context = context;
    this.#agent = agent;
    this.#memory = new AgentMemory(stateDirOf(context), agent);
    this.#closed = closed;
    closed.addEventListener("abort", () => this.#watches.forEach((watch) => watch.abort()));
  }

  /** The hooks renew and hand off too, and must record the same branch. */
  moveTo(path: string): void {
    this.folder = path;
    this.#memory.set("folder", { repo: locate(this.#context).repo, path });
  }

  /** With a lease, the claim has just been made. Without, it is looked for first. */
  keep(task: number, lease?: number): void {
    if (lease !== undefined) this.drop(task);
    if (this.#watches.has(task) || this.#closed.aborted) return;
    const watch = new AbortController();
    this.#watches.set(task, watch);
    const tell = (news: Text): void => {
      const text = word(news, this.#context.wording ?? COMMAND_LINE);
      if (!watch.signal.aborted) this.#news.set(task, (this.#news.get(task) ?? new Set<string>()).add(text));
    };
    const folder = (): string => this.folder;
    const context = {
      ...this.#context,
      notice: tell,
      get cwd() {
        return folder();
      },
    };
    void keepClaim(context, {
      task: `#${task}`,
      agent: this.#agent,
      lease,
      findsNews: true,
      signal: watch.signal,
    }).then((end) => {
      if (watch.signal.aborted) return;
      this.#watches.delete(task);
      if (end && end.how !== "given-up") tell(say`Your claim on #${task} is no longer renewed. ${end.message}`);
      watch.abort();
    });
    void this.#dropOnDeparture(task, watch.signal);
  }

  /** The server outlives `/clear` and a rate limit. If the hooks' handoff fails then, the lease must run out. */
  async #dropOnDeparture(task: number, signal: AbortSignal): Promise<void> {
    const since = this.#context.clock.now();
    while (!signal.aborted) {
      if (this.#memory.goneSince(since)) return this.drop(task);
      await this.#context.clock.sleep(LOOK_EVERY, signal);
    }
  }

  drop(task: number): void {
    this.#watches.get(task)?.abort();
    this.#watches.delete(task);
    this.#news.delete(task);
  }

  tellLater(text: string): void {
    this.#later.push(text);
  }

  takeNews(): string[] {
    const news = [...this.#news.values()].flatMap((texts) => [...texts]);
    this.#news.clear();
    return [...this.#later.splice(0), ...news, ...this.#memory.takeTaskNews("mcp")];
  }
}
