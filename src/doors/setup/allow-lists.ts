import type { AllowLists } from "../../drivers/clients/client.ts";

export const ALLOW_LISTS: AllowLists = {
  // Not `run`, which starts any program, nor the commands that can lift a hold, drop a blocker or accept an issue.
  commands: [
    ["ready", "blocked", "list", "show", "why", "prime"],
    ["next", "claim", "attach", "renew", "release", "plan", "check", "note", "handoff", "summarize", "close"],
    ["create", "link"],
  ].flat(),
  forcing: ["claim", "attach", "release", "close", "create", "link"],
  // Not `link`, which as a tool can also drop a blocker, nor `unblock`.
  tools: ["prime", "ready", "show", "claim", "progress", "handoff", "summarize", "close", "create"],
};
