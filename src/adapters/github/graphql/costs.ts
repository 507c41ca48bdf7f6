// What reads cost in GraphQL points, at most. GitHub charges a point per 100 items for each list nested in them.

const hundreds = (items: number): number => Math.ceil(items / 100);

/** Listing numbers and timestamps alone. */
export function timesCost(items: number): number {
  return hundreds(items);
}

/** Listing open items, each with five lists. */
export function listingCost(items: number): number {
  return hundreds(items) * 5;
}

/** Reading items in full by number. The seven lists of an issue and the four of a pull request both count. */
export function readingCost(items: number): number {
  return Math.ceil((items * 11) / 100);
}
