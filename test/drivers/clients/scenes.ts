// What a client does in a scene, and what readyq must read in its output. `npm run test:clients` plays each scene in the
// real client, and with RECORD=1 writes what it printed to recorded/, which `npm test` reads.
import { expect } from "vitest";
import { CLIENTS } from "../../../src/drivers/clients/clients.ts";
import { OutputReader } from "../../../src/drivers/clients/output.ts";

export const NAMES = CLIENTS.map(({ name }) => name);
export const clientOf = (wanted) => CLIENTS.find(({ name }) => name === wanted)!;

/** Each client's own words for a limit, for an agent to say and a tool to print. */
export const DECOYS = [
  "You've hit your 5-hour limit · resets 6:46pm (UTC)",
  "ERROR: You’ve hit your usage limit. Try again at 6:52 PM.",
  "TerminalQuotaError: You have exhausted your daily quota on this model.",
  "429 Rate limit reached",
].join("\n");

/** `typed` is a command line. Without it, the scene has the client's unattended command. */
export const SCENES = [
  ...NAMES.map((client) => ({ client, play: "works", typed: null })),
  ...NAMES.map((client) => ({ client, play: "limit", typed: null })),
  ...NAMES.map((client) => ({ client, play: "fails", typed: null })),
  ...[
    ["claude", "limit", "claude -p go --allowedTools Bash"],
    ["codex", "limit", "codex exec go"],
    ["gemini", "limit", "gemini -p go --approval-mode yolo"],
    ["copilot", "limit", "copilot -p go --allow-all-tools"],
    ["codex", "fails", "codex exec go"],
    ["claude", "refused", "claude -p go --output-format json"],
    ["codex", "refused", "codex exec --json --sandbox read-only go"],
    ["gemini", "refused", "gemini -p go -o stream-json"],
    ["copilot", "refused", "copilot -p go --output-format json"],
    ["opencode", "refused", `OPENCODE_PERMISSION='{"edit":{"*":"deny","x":"allow"}}' opencode run --format json go`],
  ].map(([client, play, typed]) => ({ client, play, typed })),
].map((scene) => ({ ...scene, name: `${scene.client}-${scene.play}${scene.typed ? "-typed" : ""}` }));

export function readOutput(client, { lines, exitCode, at }) {
  const reader = new OutputReader(clientOf(client));
  const waits = lines.map((line) => (reader.read(line, at), reader.soFar.limit !== null));
  return { ...reader.finish(exitCode), waited: waits.includes(true) };
}

export function expectOutput({ client, play, typed }, recording) {
  const output = readOutput(client, recording);
  expect(output.waited).toBe(client === "opencode" && play === "limit");
  expect(output.refused !== null).toBe(play === "refused");
  if (play !== "limit") expect(output.limit).toBeNull();
  if (play === "fails") expect(output.error).toContain("No such model");
  if (play === "works") {
    // Five replies of the scripted model.
    const cost = client === "claude" || client === "opencode" ? expect.toSatisfy((dollars) => dollars > 0) : null;
    expect(output).toMatchObject({ usage: { inputTokens: 6000, outputTokens: 170, cost }, error: null });
    expect(output.session).toMatch(/^[\w-]{20,}$/);
    expect(output.step).toMatch(client === "gemini" ? /^git commit/ : /^You've hit/);
  }
  if (play === "limit") {
    // In words, a reset has no seconds, and is rounded up.
    const exact = client === "claude" && !typed;
    const resetsAt = client === "claude" || client === "codex" ? recording.resetsAt + (exact ? 0 : 60_000) : null;
    expect(output.limit).toEqual({ resetsAt });
    if (!typed) expect(output.step).toMatch(/^npm test/);
  }
}
