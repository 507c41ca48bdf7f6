import { BOT } from "../../doors.ts";

/** The text of readyq's comments of one kind on an item: `queue`, `task` or `pull`. */
export const stickies = (item, kind) =>
  item
    .comments()
    .filter(({ author, body }) => author === BOT && body.startsWith(`<!-- readyq:${kind} `))
    .map(({ body }) => body);

/** All that readyq can change in a repository, as a visitor would see it. */
export const published = (repo) => ({
  labels: repo.labels(),
  items: repo.items().map((item) => ({
    number: item.number,
    state: item.state,
    pinned: item.pinned,
    labels: item.labels(),
    // The queue's marker keeps an item among the blocked until the briefing next changes, to spare an edit.
    comments: item.comments().map(({ body }) => body.replace(/^(<!-- readyq:queue .*?),"blocked":"[\w.]*"/, "$1")),
    statuses: item.kind === "pr" ? item.statuses() : [],
  })),
});

/** The writes since the last `reset` as short lines, such as `addLabels #2 ready`. */
export const writeLines = (github) =>
  github.writes.map(({ kind, number, labels }) => [kind, number && `#${number}`, labels].filter(Boolean).join(" "));

export const seedMany = (repo, count, seed = {}) => Array.from({ length: count }, () => repo.seedIssue(seed));
