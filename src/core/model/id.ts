/** `owner/repo#12` in lower case, or another tracker's own id (`bd-0088`) for an item from an export. */
export type Id = string;

/** GitHub numbers no issue above this. */
export const HIGHEST_NUMBER = 2 ** 30;

export function toId(repo: string, number: number): Id {
  return `${repo.toLowerCase()}#${number}`;
}

/** The two halves of a GitHub id, or null for another tracker's. */
export function splitId(id: Id): { repo: string; number: number } | null {
  const match = /^([^#]+\/[^#]+)#(\d+)$/.exec(id);
  return match ? { repo: match[1]!, number: Number(match[2]) } : null;
}

export function repoOf(id: Id): string {
  return id.slice(0, Math.max(0, id.indexOf("#")));
}

export function ownerOf(repoOrId: string): string {
  return repoOrId.split("/", 1)[0]!;
}

export function isIn(repo: string, id: Id): boolean {
  return id.startsWith(repo) && id[repo.length] === "#";
}

/** The id as it is written inside `repo`: `#12` for its own items, in full for another's. */
export function shortId(repo: string, id: Id): string {
  return isIn(repo, id) ? id.slice(repo.length) : id;
}

export function idsOf(things: readonly { id: Id }[]): Id[] {
  return things.map(({ id }) => id);
}

/** Within one repository, the lowest number first. */
export function compareIds(a: Id, b: Id): number {
  return a.length - b.length || (a < b ? -1 : Number(a > b));
}
