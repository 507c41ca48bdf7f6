import { join } from "node:path";
import { expect, it } from "vitest";
import { findAgent } from "../../../src/adapters/host/agent.ts";
import { scratchFolder } from "../../doors.ts";
import { checkout } from "../../verbs/work/checkout.ts";

const nameIn = (cwd, env = {}, given?) =>
  findAgent(given, { PATH: process.env.PATH, ...env }, cwd, scratchFolder()).agent;

it("prefers the flag to READYQ_AGENT, and that to the client's session", () => {
  const cwd = scratchFolder();
  const session = { CLAUDE_CODE_SESSION_ID: "one" };
  expect(nameIn(cwd, { ...session, READYQ_AGENT: "env" }, " flag ")).toBe("flag");
  expect(nameIn(cwd, { ...session, READYQ_AGENT: "env" })).toBe("env");
  expect(nameIn(cwd, { ...session, READYQ_AGENT: "" })).toMatch(/^claude-[\da-f]{8}$/);
});

it("tells apart sessions, and an agent from the one that started it", () => {
  const cwd = scratchFolder();
  const sessions = [
    { CLAUDE_CODE_SESSION_ID: "a" },
    { CLAUDE_CODE_SESSION_ID: "b" },
    { CODEX_THREAD_ID: "a" },
    { CLAUDE_CODE_SESSION_ID: "a", CODEX_THREAD_ID: "a" },
  ];
  expect(new Set(sessions.map((env) => nameIn(cwd, env))).size).toBe(4);
});

it("keeps one name for each worktree, whatever becomes of the mirror", () => {
  const { cwd, git } = checkout();
  const other = join(scratchFolder(), "other");
  git("worktree", "add", other);
  expect(nameIn(cwd)).toBe(nameIn(cwd));
  expect(nameIn(other)).not.toBe(nameIn(cwd));
  expect(git("status", "--porcelain")).toBe("");
});
