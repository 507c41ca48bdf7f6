import { MINUTE } from "./agents.ts";

/** A claim as version 1 writes it, which makes no reaction. */
export const rivalsClaim = ({ number }) =>
  `<!-- readyq:claim v1 {"task":${number},"agent":"bo","nonce":"b","after":null,"leaseSeconds":3600,"renewals":0} -->\n` +
  "**Claimed** by `bo`. Unless it is ended or renewed, the claim lapses 1 hour after this comment's last edit.";

/** Another login has claimed the task, and lists show that only in a minute. */
export function hideRival(github, task) {
  github.configure({ lag: { rivalComments: MINUTE } });
  task.comment(rivalsClaim(task), { by: "helper" });
  github.configure({ lag: { rivalComments: 0 } });
}
