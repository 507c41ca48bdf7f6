import { MINUTE } from "../../../src/core/model/time.ts";
import { writeEntry } from "../../../src/core/text/record/comments.ts";

/** Writes past work into the fake, as `run` would have left it. Times are minutes before now. */
export function recorder({ github, repo }) {
  const now = Math.floor(github.clock.now() / 1000) * 1000;
  const ago = (minutes) => ({ at: now - minutes * MINUTE });
  const lastClaim = new Map();

  function attempt(task, from, minutes, { ending = "finished", agent = "ada", why, by, more, left, ...spent } = {}) {
    const claim = { kind: "claim", agent, nonce: `${task.number}-${from}`, lease: 60 * MINUTE, renewals: 0, ...more };
    claim.after = lastClaim.get(task.number) ?? null;
    const comment = task.comment(writeEntry(claim, task.number), { by, ...ago(from) });
    lastClaim.set(task.number, comment.id);
    if (minutes === null) return;
    const ended = {
      attempt: { ending, seconds: minutes * 60, ...spent },
      ...(ending === "finished" && { ended: "review" }),
    };
    comment.edit(writeEntry({ ...claim, ...ended }, task.number), { by, ...ago(from - minutes) });
    if (ending === "finished") return;
    const handoff = { kind: "handoff", agent, nonce: `${comment.id}`, claim: comment.id, text: why ?? "It stopped." };
    const flag = { failed: { failed: true }, asked: { asks: true } }[ending] ?? left;
    task.comment(writeEntry({ ...handoff, ...flag }, task.number), { by, ...ago(from - minutes) });
  }

  const pullFor = (task, seed) => repo.seedPull({ body: `Closes #${task.number}`, closes: [task], ...seed });

  /** A task that an agent worked on from then, and whose pull request was merged `wait` minutes after that. */
  function landed(seed, from, minutes, { wait = 5, ...spent } = {}) {
    const task = repo.seedIssue(seed);
    attempt(task, from, minutes, { client: "claude", ...spent });
    pullFor(task).merge(ago(from - minutes - wait));
    return task;
  }
  return { ago, attempt, pullFor, landed };
}
