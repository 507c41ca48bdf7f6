import type { Milestone, Repo } from "./records.ts";

export function ensureMilestone(repo: Repo, title: string): Milestone {
  const all = (repo.milestones ??= []);
  if (!all.some((milestone) => milestone.title === title)) all.push({ number: (all.at(-1)?.number ?? 0) + 1, title });
  return all.find((milestone) => milestone.title === title)!;
}
