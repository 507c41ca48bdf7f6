import type { Checks } from "../../core/model/pull.ts";
import type { Replies } from "../../adapters/github/github.ts";
import type { Context } from "../../engine/session/context.ts";
import { withEngine } from "../../engine/session/open-engine.ts";

const MOST_REPLIES = 500;

/** Tells whether the repository may have changed. Its requests are conditional, so they cost no quota while it has not. */
export class ChangeDetector {
  readonly #context: Context;
  readonly #replies: Replies = new Map();
  #activity: string | undefined;
  #checks = new Map<string, Checks>();

  constructor(context: Context) {
    this.#context = { ...context, replies: this.#replies };
  }

  /** Checks move no timestamp, so those of `heads` are asked for one by one. */
  seesChange(heads: readonly string[]): Promise<boolean> {
    if (this.#replies.size > MOST_REPLIES) this.#replies.clear();
    return withEngine(
      this.#context,
      async ({ github: { rest } }) => {
        const activity = await rest.activity();
        const checks = new Map<string, Checks>();
        for (const head of heads) checks.set(head, (await rest.checks(head)).checks);
        const haveEnded = [...checks].some(
          ([head, word]) => (word === "passing" || word === "failing") && word !== this.#checks.get(head),
        );
        const isChanged = haveEnded || activity !== this.#activity;
        [this.#activity, this.#checks] = [activity, checks];
        return isChanged;
      },
      { partial: true },
    );
  }
}
