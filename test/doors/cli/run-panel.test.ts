import stringWidth from "string-width";
import { expect, it } from "vitest";
import { panelLines } from "../../../src/doors/cli/run-panel.ts";
import { Terminal } from "../../../src/doors/cli/terminal.ts";

const agent = (number, step) => ({ task: { number, title: "界".repeat(60) }, client: "codex", since: 0, step });
const totals = { finished: 3, failed: 1, limited: 0, asked: 0, tokens: 12_000, cost: 1.5 };

it("gives each agent one line that fits, whatever it prints", () => {
  const agents = [agent(7, "\u001b[2J\u001b]0;title\u0007one\r\ntwo\u009b1A"), agent(8, "x".repeat(500))];
  const lines = panelLines({ agents, jobs: 6, waits: ["merges (#3)"], totals }, 3_725_000, { columns: 80, rows: 24 });
  expect(lines.slice(2)).toEqual([
    expect.stringMatching(/^#7 +codex +1:02:05 +界+… .*one two/),
    expect.stringMatching(/^#8 .*x…$/),
    "Waiting for merges (#3)",
    "2 of 6 at work · 3 finished · 1 failed · 12,000 tokens · $1.50",
  ]);
  expect(lines.filter((line) => /\p{Cc}/u.test(line) || stringWidth(line) >= 80)).toEqual([]);
});

it("keeps the totals in a window too small for every agent", () => {
  const agents = Array.from({ length: 30 }, (_, at) => agent(at, ""));
  const lines = panelLines({ agents, jobs: 30, waits: [], totals }, 0, { columns: 20, rows: 10 });
  expect([lines.length, lines.at(-1)]).toEqual([9, "30 of 30 at work ·…"]);
});

it("prints a notice above the panel", () => {
  let screen = "";
  const stderr = { isTTY: true, write: (text) => (screen += text) };
  const terminal = new Terminal({ stdout: stderr, stderr, env: {} });
  terminal.showPanel(["a", "b"]);
  terminal.warn("news");
  expect(screen).toBe("a\nb\n\r\u001b[2A\u001b[Jreadyq: news\na\nb\n");
});
