import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { BOARD_FILES } from "../../src/doors/server/board-files.ts";
import { scratchFolder, setUp } from "../doors.ts";
import { findNode, install, makeRelease, run } from "./release.ts";

let release;
beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), "readyq-release-"));
  release = await makeRelease(folder);
  return () => rmSync(folder, { recursive: true, force: true });
});

test("the package holds the CLI, the board, the library and their licences, and no more", () => {
  expect(release.files.filter((path) => !/^dist\/(cli|library)\/chunks\/[\w.-]+\.js$/.test(path)).toSorted()).toEqual([
    "LICENSE",
    "README.md",
    "dist/cli/board/board.css",
    "dist/cli/board/board.js",
    "dist/cli/board/icon.svg",
    "dist/cli/board/index.html",
    "dist/cli/board/licenses.txt",
    "dist/cli/index.js",
    "dist/cli/licenses.txt",
    "dist/library/index.d.ts",
    "dist/library/index.js",
    "dist/library/licenses.txt",
    "package.json",
  ]);
});

test("no script has a name that makes an install from git fetch the development tools", () => {
  const preparing = ["build", "prepare", "prepack", "preinstall", "install", "postinstall"];
  expect(preparing.filter((name) => name in manifest.scripts)).toEqual([]);
});

test.each([
  [24, "tarball"],
  [24, "git URL"],
  [20, "tarball"],
  [20, "git URL"],
])(
  "on Node %i, an install from the %s can reconcile, be imported, init, speak MCP and serve",
  async (major, source) => {
    const { command, PATH } = await install(release[source], findNode(major), scratchFolder());
    const { github, repo, stateDir } = await setUp();
    const blocker = repo.seedIssue({ title: "Design the schema" });
    const task = repo.seedIssue({ blockedBy: [blocker] });
    const cwd = scratchFolder();
    const env = { PATH, READYQ_STATE_DIR: stateDir, ...github.env(github.actionsToken(repo), repo) };
    const readyq = async (...args) => (await run(command, args, { cwd, env })).stdout;

    expect(await readyq("--version")).toBe(`${manifest.version}\n`);
    await readyq("reconcile", "--writes-per-minute", "0");
    expect([blocker.labels(), task.labels()]).toEqual([["ready"], ["blocked"]]);

    // A module in the prefix's lib/ finds the package there, as one in a project would.
    const script = 'import { openQueue } from "readyq"; console.log((await openQueue().ready()).tasks[0].title)';
    const lib = join(dirname(command), "../lib");
    expect((await run("node", ["--input-type=module", "-e", script], { cwd: lib, env })).stdout).toBe(
      "Design the schema\n",
    );

    await run("git", ["init"], { cwd });
    await readyq("init", "--claude", "--codex");
    expect(readFileSync(join(cwd, ".github/workflows/readyq.yml"), "utf8")).toContain("uses: acme/readyq@");
    expect(JSON.parse(readFileSync(join(cwd, ".mcp.json"), "utf8")).mcpServers).toHaveProperty("readyq");

    const client = new Client({ name: "test", version: "0" });
    await client.connect(new StdioClientTransport({ command, args: ["mcp"], cwd, env }));
    onTestFinished(() => client.close());
    const { content } = await client.callTool({ name: "prime", arguments: {} });
    expect(content[0].text).toContain("Design the schema");

    const server = spawn(command, ["serve", "--port", "0"], { cwd, env, stdio: ["ignore", "pipe", "ignore"] });
    const ended = once(server, "close");
    onTestFinished(async () => {
      server.kill();
      await ended;
    });
    const greeting = String(await Promise.race([once(server.stdout, "data"), ended]));
    expect(greeting).toContain("Serving acme/app at http://127.0.0.1:");
    const url = /http:\S+\d/.exec(greeting)[0];
    for (const [route, [name, type]] of Object.entries(BOARD_FILES)) {
      const response = await fetch(url + route);
      expect([response.status, response.headers.get("content-type")], name).toEqual([200, `${type}; charset=utf-8`]);
      expect(await response.text(), name).not.toBe("");
    }
  },
);
