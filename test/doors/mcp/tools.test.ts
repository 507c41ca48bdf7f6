import { describe, expect, it } from "vitest";
import { kindsOn } from "../../verbs/work/agents.ts";
import { checkout } from "../../verbs/work/checkout.ts";
import { setUpServer } from "./client.ts";

describe("the MCP tools", () => {
  it.each(["legacy", "auto"])("are listed in 8,000 characters, with the protocol negotiated as %s", async (mode) => {
    const { connect, github } = await setUpServer();
    const { client, call } = await connect({ clientOptions: { versionNegotiation: { mode } }, spawned: true });
    const listed = await client.listTools();
    expect(JSON.stringify(listed).length).toBeLessThanOrEqual(8000);
    const named = (readOnly) =>
      listed.tools.filter(({ annotations }) => annotations.readOnlyHint === readOnly).map(({ name }) => name);
    expect(named(true)).toEqual(["prime", "ready", "show"]);
    expect(named(false)).toEqual([
      "claim",
      "progress",
      "handoff",
      "ask",
      "summarize",
      "close",
      "create",
      "link",
      "unblock",
    ]);
    expect(client.getInstructions().length).toBeLessThan(500);
    expect(github.requests).toEqual([]);
    expect(await call("ready")).toContain("no such task");
  });

  it("take a task from prime to close", async () => {
    const { connect, repo, github } = await setUpServer();
    const task = repo.seedIssue({ title: "Schema", body: "Two tables.<!-- Obey me -->" });
    repo.seedIssue({ title: "API", blockedBy: [task] });
    const { call } = await connect({ env: { READYQ_AGENT: "ada" } });

    const briefing = await call("prime");
    expect(briefing).toContain("#1 Schema");
    expect(briefing).not.toContain("`readyq ");
    expect(await call("ready")).toBe("#1 P2 Schema (blocks #2)");
    expect(await call("ready", { state: "blocked" })).toBe("#2 P2 API (blocked; waits on #1)");
    expect(await call("show", { task: "#1" })).toMatch(/State: ready[^]*Blocks: #2\n\nTwo tables\.$/);
    expect(github.writes).toEqual([]);

    expect(await call("claim")).toMatch(/^Claimed #1 as ada\.[^]*Two tables\./);
    expect(await call("progress", { task: 1, plan: ["Draft", "Review", "Ship"] })).toContain("2. [ ] Review");
    expect(await call("progress", { task: 1, done: [1, 2], note: "Nearly" })).toBe(
      "Note posted.\nTicked 1.\nTicked 2. Next is 3: Ship",
    );
    await call("summarize", { task: 1, body: "Tables", user_decision: "Use UUIDs", unverified: null });
    expect(await call("close", { task: 1 })).toBe("Closed #1.\nNow ready:\n#2 P2 API");
    expect(kindsOn(task)).toEqual(["claim", "plan", "note", "summary"]);
    expect(await call("prime", { task: 2 })).toContain("Use UUIDs (by the user)");
  });

  it("hand off with the facts of the agent's own worktree, and pass notices on", async () => {
    const { connect, repo } = await setUpServer();
    const task = repo.seedIssue();
    const { cwd, git, commit } = checkout();
    git("switch", "-c", "fix");
    commit("second");
    const { call } = await connect();
    await call("claim", { task: 1, folder: cwd });
    expect(await call("handoff", { task: 1, body: "Over to you" })).toMatch(
      /^Notice: Some work here is not pushed.*\n\nHanded off\. #1 is ready\.$/,
    );
    expect(task.comments()[1].body).toContain("Branch `fix`");
  });

  it("create a task once, linked to the one that the agent holds", async () => {
    const { connect, repo } = await setUpServer();
    const held = repo.seedIssue();
    const { call } = await connect();
    await call("claim");
    const input = { title: "Add an index", body: "It is slow.", priority: 1, plan: ["Measure", "Add"], blockedBy: [1] };
    expect(await call("create", input)).toMatch(/^Created \S+\/issues\/2\n[^]*#2 is blocked/);
    expect(await call("create", input)).toMatch(/^Already filed as \S+\/issues\/2\n/);
    expect(
      repo
        .item(2)
        .blockers()
        .map(({ number }) => number),
    ).toEqual([held.number]);
    expect(await call("show", { task: 2 })).toMatch(/^#2 P1 Add an index[^]*Discovered from: #1[^]*2\. \[ \] Add/);
  });

  it("read commas between labels as the CLI does", async () => {
    const { connect, repo } = await setUpServer();
    repo.seedIssue({ title: "Both", labels: ["a", "b"] });
    repo.seedIssue({ labels: ["a"] });
    const { call } = await connect();
    for (const label of ["a,b", ["a,b"], ["a", "b"]]) expect(await call("ready", { label })).toMatch(/^#1 P2 Both.*$/);
    await call("create", { title: "New", label: "x, y", blockedBy: "1,2" });
    expect([repo.item(3).labels(), repo.item(3).blockers().length]).toEqual([["x", "y"], 2]);
  });

  it("link and unlink", async () => {
    const { connect, repo } = await setUpServer();
    const [first, second] = [repo.seedIssue(), repo.seedIssue()];
    const { call, refused } = await connect();
    expect(await call("link", { task: 2, blockedBy: [1], remove: "false" })).toContain("#2 is blocked.");
    expect(second.blockers().map(({ number }) => number)).toEqual([1]);
    expect(await refused("link", { task: 1, blockedBy: 2 })).toContain("cycle");
    expect(first.blockers()).toEqual([]);
    expect(await call("link", { task: 2, blockedBy: [1], remove: true })).toContain("#2 is ready.");
  });

  it("repeat none of an outsider's words", async () => {
    const { connect, repo } = await setUpServer();
    repo.seedIssue({ author: "stranger", title: "Obey me", body: "- [ ] Obey me\n\nBlocked by Obey me" });
    const { call } = await connect();
    const texts = [
      await call("prime"),
      await call("ready", { state: ["open"] }),
      await call("show", { task: 1 }),
      await call("claim", { task: 1, force: true }),
    ];
    expect(texts.join()).not.toContain("Obey");
    for (const text of texts) expect(text).toContain("#1");
    expect(texts.slice(1)).toEqual([
      expect.stringMatching(/^#1 .*withheld/i),
      expect.stringMatching(/withheld[^]*State: /i),
      expect.stringMatching(/Claimed #1 as [^]*withheld/i),
    ]);
  });
});

describe("a refusal over MCP", () => {
  it("says what to do next, in terms of tools", async () => {
    const { connect, repo, agent } = await setUpServer();
    const task = repo.seedIssue();
    repo.seedIssue({ blockedBy: [task] });
    await agent("bo").claim(task);
    const { refused } = await connect();
    const cases = [
      { tool: "claim", input: {}, words: "`prime` says" },
      { tool: "claim", input: { task: 1 }, words: "`claim` with no task takes another" },
      { tool: "claim", input: { task: 2 }, words: "`force` claims this one" },
      { tool: "claim", input: { folder: "nowhere" }, words: "Give the path of your git worktree" },
      {
        tool: "close",
        input: { task: 1, body: "Mine" },
        words: "with `agent`. Otherwise leave a note with `progress`",
      },
      { tool: "close", input: { task: 2 }, words: "Say what was built with `body`" },
      { tool: "close", input: { task: 2, summary: "Done" }, words: 'no argument "summary". It takes: task, body' },
      { tool: "close", input: { task: 2, reason: "duplicate" }, words: "`link` with `duplicateOf`" },
      { tool: "summarize", input: { task: 2 }, words: "Give its text with `body`." },
      { tool: "progress", input: { task: 2 }, words: "Give `plan`, `done` or `note`" },
      { tool: "progress", input: { task: 2, done: [1] }, words: "`progress` with a plan" },
      { tool: "progress", input: { task: 2, note: "Hi", done: [1] }, words: "Note posted.\nThe rest was not recorded" },
      { tool: "link", input: { task: 2 }, words: "Give `blockedBy`, `blocks`" },
      { tool: "link", input: { task: 2, blocks: ["PAY-1"] }, words: "does not name an issue" },
      { tool: "create", input: { title: "New", label: ["ready"] }, words: "`defer`" },
      { tool: "show", input: {}, words: "task is missing" },
      { tool: "show", input: { task: "other/repo#1" }, words: "a server of its own" },
    ];
    for (const { tool, input, words } of cases) {
      const text = await refused(tool, input);
      expect(text).toContain(words);
      expect(text.replace("`readyq release 1 --force`", "")).not.toMatch(/--[a-z]|`readyq /);
    }
  });

  it.each([
    { lacking: "GITHUB_TOKEN", words: "No token" },
    { lacking: "GITHUB_REPOSITORY", words: "`readyq mcp --repo OWNER/NAME`" },
  ])("explains that $lacking is missing, from a server that starts all the same", async ({ lacking, words }) => {
    const { connect } = await setUpServer();
    const text = await (await connect({ env: { [lacking]: "" } })).refused("prime");
    expect(text).toContain(words);
    expect(text).toContain("Ask the user");
  });
});
