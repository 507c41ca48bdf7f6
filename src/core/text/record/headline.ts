import type { Agent, ClaimContent, GitFacts, RecordContent } from "../../graph/record/entry.ts";
import { counted } from "../../model/wording.ts";

const TITLES = { plan: "Plan", note: "Note", handoff: "Handoff", summary: "Summary" } as const;

/** The line that tells people what the marker tells readyq. Some agent runners strip the marker. */
export function headline(content: ClaimContent | RecordContent): string {
  return [opening(content), content.git && gitSentence(content.git, code)].filter(Boolean).join(" ");
}

function opening(content: ClaimContent | RecordContent): string {
  const who = signature(content);
  if (content.kind === "claim") {
    if (content.ended === "withdrawn") return `**Claim** by ${who}, withdrawn before work began.`;
    if (content.ended === "review") return `**Claim** by ${who}, which ended when the task went into review.`;
    const forced = content.duringHold ? ", by force, although the task is on hold" : "";
    return `**Claimed** by ${who}${forced}. Unless it is ended or renewed, the claim lapses ${length(content.lease)} after this comment's last edit.`;
  }
  const outcome = content.failed ? " The attempt failed." : "";
  if (content.kind !== "release") return `**${TITLES[content.kind]}** from ${who}.${outcome}`;
  return `**Released** ${content.forced ? "by force, " : ""}by ${who}.${outcome}`;
}

function signature({ agent, session }: Agent): string {
  return `${code(agent)}${session ? ` (session ${code(`${session.client} ${session.id}`)})` : ""}`;
}

export function gitSentence(git: GitFacts, quote: (text: string) => string): string {
  const { branch, pushed, unpushedCommits, uncommittedFiles } = git;
  const place = branch === null ? "Not on a branch" : `Branch ${quote(branch)}`;
  const remote = pushed === null ? "nothing pushed" : `last pushed commit ${quote(pushed.slice(0, 12))}`;
  const unpushed = [
    unpushedCommits > 0 && counted(unpushedCommits, "commit"),
    uncommittedFiles > 0 && counted(uncommittedFiles, "uncommitted file"),
  ].filter(Boolean);
  return `${place}, ${remote}. ${unpushed.length > 0 ? `Unpushed work: ${unpushed.join(" and ")}.` : "No unpushed work."}`;
}

function code(text: string): string {
  return `\`${text.replace(/[`\p{Cc}\u2028\u2029]/gu, "'")}\``;
}

function length(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds % 3600 === 0) return counted(seconds / 3600, "hour");
  return seconds % 60 === 0 ? counted(seconds / 60, "minute") : counted(seconds, "second");
}
