// A deleted comment leaves no trace on GitHub. So the machine that made a claim notes it, and can tell the agent.
import { join } from "node:path";
import type { ClaimEntry } from "../../core/graph/record/entry.ts";
import type { Item, Comment } from "../../core/model/item.ts";
import { digest, readValue, removeOlder, removeValue, writeValue } from "../../adapters/host/value-files.ts";
import { DAY } from "../../core/model/time.ts";
import { stateDirOf, type Context } from "../session/context.ts";
import type { Ending, Ledger } from "../../core/graph/record/ledger.ts";
import { readEntry } from "../../core/text/record/comments.ts";
import { withoutComments } from "../../core/text/visible.ts";

const KEPT_FOR = 30 * DAY;

/** The endings that an agent may not know of. */
const TAKEN_AWAY: readonly Ending["how"][] = ["lapsed", "forced", "deleted"];

/** `description` is the digest of the task's description as the agent knows it. */
type LocalClaim = ClaimEntry & { description?: string };

/** Ticking a step, or changing what is hidden, leaves it the same. */
export function descriptionDigest(body: string): string {
  const text = withoutComments(body).replace(/^([ \t>]*(?:[-*+]|\d+[.)])[ \t]+)\[x\]/gim, "$1[ ]");
  return digest(text.replaceAll("\r", "").trim());
}

/** The claims on one task that agents on this machine made, and have not been seen to end. */
export class LocalClaims {
  readonly #number: number;
  /** Null for a remote caller. */
  readonly #path: string | null;
  readonly #body: string;
  #claims: LocalClaim[];
  /** What a read by id gave for the claims that a list lacked. Null is deleted. */
  readonly #unlisted = new Map<number, Comment | null>();

  constructor(context: Context, { url, nodeId, number, body }: Item) {
    this.#body = body;
    this.#number = number!;
    this.#path = context.remote ? null : join(stateDirOf(context), "claims", digest(`${new URL(url).host} ${nodeId}`));
    this.#claims = (this.#path && readValue<LocalClaim[]>(this.#path)) || [];
  }

  get isEmpty(): boolean {
    return this.#claims.length === 0;
  }

  get deleted(): ClaimEntry[] {
    return this.#claims.filter(({ id }) => this.#unlisted.get(id) === null);
  }

  add(claim: ClaimEntry): void {
    // A comment command's claim is a person's, and whichever runner comes next must treat it alike.
    if (claim.answers !== undefined || this.#claims.some(({ id }) => id === claim.id)) return;
    const others = this.#claims.filter(({ agent }) => agent !== claim.agent);
    this.#store([...others, { ...claim, description: descriptionDigest(this.#body) }]);
  }

  descriptionKnownTo(agent: string): string | undefined {
    return this.#claims.find((claim) => claim.agent === agent)?.description;
  }

  noteDescription(agent: string, body: string): void {
    const description = descriptionDigest(body);
    this.#store(this.#claims.map((claim) => (claim.agent === agent ? { ...claim, description } : claim)));
  }

  /** Reads by id each claim that `listed` lacks, and gives those that were not deleted but are only listed late. */
  async findUnlisted(listed: readonly Comment[], read: (id: number) => Promise<Comment | null>): Promise<Comment[]> {
    const asClaim = (comment?: Comment | null): Comment | null =>
      comment && readEntry(comment, this.#number) ? comment : null;
    for (const { id } of this.#claims) {
      if (asClaim(listed.find((comment) => comment.id === id))) this.#unlisted.delete(id);
      else if (!this.#unlisted.has(id)) this.#unlisted.set(id, asClaim(await read(id)));
    }
    return this.#claims.flatMap(({ id }) => this.#unlisted.get(id) ?? []);
  }

  forgetEnded({ turns }: Ledger): void {
    const isOver = ({ id }: ClaimEntry): boolean =>
      turns.some((turn) => turn.id === id && turn.ending && !TAKEN_AWAY.includes(turn.ending.how));
    if (this.#claims.some(isOver)) this.#store(this.#claims.filter((claim) => !isOver(claim)));
  }

  #store(claims: LocalClaim[]): void {
    this.#claims = claims;
    if (this.#path === null) return;
    try {
      if (claims.length === 0) removeValue(this.#path);
      else writeValue(this.#path, claims);
      removeOlder(join(this.#path, ".."), Date.now() - KEPT_FOR);
    } catch {
      // The claim stands on GitHub, whether or not the state folder can be written.
    }
  }
}
