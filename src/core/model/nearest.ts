import { distance } from "fastest-levenshtein";

/** Which of `names`, at least one, was most likely meant. */
export function nearest(typed: string, names: readonly string[]): string {
  const bare = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, "");
  // A name that holds what was typed beats a short one that happens to need fewer edits.
  const weight = (name: string): number => (name.startsWith(bare(typed)) ? 100 : name.includes(bare(typed)) ? 10 : 1);
  const cost = (name: string): number => distance(bare(typed), bare(name)) / weight(bare(name));
  return names.reduce((best, name) => (cost(name) < cost(best) ? name : best));
}
