// What an agent gets of a task through each door, and what readyq posts about it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createQueue } from "../../src/doors/library/queue.ts";
import { endAttempt } from "../../src/engine/claims/end-attempt.ts";
import { CLOSING_KEYWORD, hostileText, markdown, rendered } from "../core/briefing/hostile-text.ts";
import { description, fencesIn, longestDescription } from "../core/briefing/markdown-text.ts";
import { BOT, scratchFolder, setUp } from "../doors.ts";
import { setUpNight } from "../drivers/run/night.ts";
import { setUpAgents, TRANSPORTS } from "../verbs/work/agents.ts";
import { setUpClients } from "./hooks/client.ts";
import { setUpServer as setUpMcp } from "./mcp/client.ts";
import { setUpServer } from "./server/serving.ts";

const LONG = Array.from({ length: 2000 }, (_, line) => `${line} ${"界".repeat(22)}`).join("\n");
const SAMPLES = [
  ...(await fc.sample(description, { numRuns: 8 })),
  await longestDescription(),
  { typed: LONG, visible: LONG },
];
const TITLE = "[api] __init__ drops *args and <T> for @cache";
const CHANGE = "Change of plan:\n\n\tnever retry `POST`";

/** Each door, as a function from a task's number to what an agent is given. `limit` is in bytes. */
const DOORS = {
  async "prime and attach"() {
    const doors = await setUp();
    const verbs = ["prime", "attach"];
    return { ...doors, brief: async (number) => (await doors.cli([verbs[number % 2], number])).stdout };
  },
  async "the library"() {
    const doors = await setUp();
    const env = {
      ...doors.github.env(doors.github.userToken("maintainer"), doors.repo),
      READYQ_STATE_DIR: doors.stateDir,
    };
    const queue = createQueue({ env, cwd: scratchFolder() }, doors.clock);
    return { ...doors, brief: async (task) => (await queue.prime({ task })).text };
  },
  async HTTP() {
    const doors = await setUpServer();
    let server;
    return {
      ...doors,
      brief: async (number) => (await (await (server ??= doors.serve())).get(`/tasks/${number}/prime`)).text,
    };
  },
  async MCP() {
    const doors = await setUpMcp();
    const { call } = await doors.connect();
    return { ...doors, limit: 60_000, brief: (task) => call(task % 2 ? "claim" : "prime", { task }) };
  },
  async "the session hook"() {
    const doors = await setUpClients();
    return {
      ...doors,
      limit: 9_800,
      brief: (number) => doors.session().start("startup", { READYQ_TASK: `${number}` }),
    };
  },
  async "the Action's output"() {
    const doors = await setUp();
    const job = (task) => doors.action({ inputs: { task, "dry-run": true }, spawned: false });
    return { ...doors, limit: 120_000, brief: async (task) => (await job(task)).outputs.briefing };
  },
  async "a dispatched job's file"() {
    const doors = await setUp();
    async function brief(task) {
      const job = await doors.action({ inputs: { task, agent: "job-1" }, post: false });
      const folder = readdirSync(job.runnerTemp).find((name) => name.startsWith("readyq-job-"));
      const text = readFileSync(join(job.runnerTemp, folder, "briefing.md"), "utf8");
      expect(Buffer.byteLength(job.outputs.briefing)).toBeLessThan(2 ** 17 - 100);
      if (text.includes(LONG)) expect(job.outputs.briefing).toContain("READYQ_BRIEFING_FILE");
      await job.runPost();
      return text;
    }
    // Each job is two processes.
    return { ...doors, samples: SAMPLES.slice(-3), brief };
  },
  async "the argument of run"() {
    const night = await setUpNight();
    async function brief(number) {
      await night.start(number, "--", "sh", "-c", 'printf %s "$0" > "$SHARED/told"', "{briefing}").ended;
      return night.shared("told");
    }
    return { ...night, limit: 120_000, brief };
  },
};

it.each(Object.keys(DOORS))("%s gives the description byte for byte, or a cut that says so", async (door) => {
  const { repo, brief, limit = Infinity, samples = SAMPLES } = await DOORS[door]();
  const comments = [{ body: "STRANGER", by: "stranger" }, CHANGE];
  const tasks = samples.map(({ typed }) => repo.openIssue({ title: TITLE, body: typed, comments, labels: ["ready"] }));
  for (const [at, { visible }] of samples.entries()) {
    const text = await brief(tasks[at].number);
    const [quoted, comment] = fencesIn(text);
    expect(text).toContain(`${TITLE}\n`);
    expect(comment).toBe(CHANGE);
    expect(text).not.toMatch(/STRANGER|HIDDEN/);
    expect(text).toContain("1 comment by strangers or bots.");
    if (Buffer.byteLength(visible) > limit) {
      expect(text).toMatch(/This briefing was cut to fit\. It lacks the end of "Description".*\. .*whole/);
      expect(quoted.length).toBeGreaterThan(1500);
      expect(visible.replaceAll("\r", "").startsWith(quoted)).toBe(true);
    } else expect(text).toContain(`markdown\n${visible}\n\`\`\``);
  }
});

describe.each(TRANSPORTS)("comments over $over", ({ graphql }) => {
  it("reach an agent with no mirror from insiders only, in order, with the parent's description", async () => {
    const { repo, agent, warm } = await setUpAgents({ graphql, settings: "trusted: ['helpful[bot]']" });
    const parent = repo.seedIssue({ body: "Rule: no new dependencies." });
    const task = repo.seedIssue({ parent, author: "reporter", body: "It breaks.", labels: ["accepted"] });
    task.comment("STRANGER who opened it", { by: "reporter" });
    task.comment("From a team.", { by: "teammate" });
    task.comment("STRANGER, as a workflow repeats it", { by: BOT });
    task.comment("From a trusted bot.", { by: "helpful[bot]" });
    task.comment("STRANGER who is gone", { by: null });
    task.comment("OUTDATED").hide();
    task.comment("/prime");
    task.comment("> <!-- readyq:note v1 -->\n> quoted\n\nNo.<!-- HIDDEN -->", { by: "helper" });
    await warm();
    const ada = agent("ada");
    const { text } = await ada.attach(task);
    const said = ["From a team.", "From a trusted bot.", "> \n> quoted\n\nNo."];
    expect(fencesIn(text)).toEqual(["It breaks.", ...said, "Rule: no new dependencies."]);
    expect(text).toContain("3 comments by strangers or bots.\n1 comment hidden on GitHub");
    expect(text).not.toMatch(/STRANGER|OUTDATED|HIDDEN|## Why/);
    expect(await ada.show(task)).toMatchObject({ comments: said.map((body) => ({ body })), commentsWithheld: 4 });
  });

  it("are all read from a long thread, in few requests however many strangers wrote", async () => {
    const { repo, agent, github } = await setUpAgents({ graphql });
    const comments = Array.from({ length: 250 }, (_, at) => ({
      body: `Say ${at}`,
      by: at % 5 ? `visitor${at}` : at === 0 ? "teammate" : "maintainer",
    }));
    const task = repo.seedIssue({ comments });
    github.reset();
    const shown = await agent("ada").show(task);
    expect([shown.comments.length, shown.comments.at(-1).body, shown.commentsWithheld]).toEqual([50, "Say 245", 200]);
    expect(github.counters.requests).toBeLessThan(graphql ? 20 : 25);
  });
});

it("withholds an insider's comment that an untrusted bot edited last", async () => {
  const { repo, agent } = await setUpAgents();
  const task = repo.seedIssue({ comments: ["One", "Two", "Three"] });
  task.comments()[0].edit("One, and STRANGER", { by: "rewriter[bot]" });
  task.comments()[1].edit("Two, mended", { by: "teammate" });
  const { comments, commentsWithheld } = await agent("ada").show(task);
  expect([comments.map(({ body }) => body), commentsWithheld]).toEqual([["Two, mended", "Three"], 1]);
});

it("keeps an agent's last words when a question or readyq's own handoff comes after them", async () => {
  const { repo, agent } = await setUpAgents();
  const task = repo.seedIssue({ body: "The task." });
  const [ada, bo, cy] = ["ada", "bo", "cy"].map((name) => agent(name));
  await ada.claim(task);
  await ada.note(task, { body: "Outdated." });
  await ada.handoff(task, { body: "Install @types/node first." });
  await bo.claim(task);
  await bo.note(task, { body: "The cache is a dead end." });
  await endAttempt(bo.context, { task: "1", agent: "bo", exit: "limit", text: () => "At a limit." });
  await cy.claim(task);
  await cy.ask(task, { body: "Does it matter if this fixes #9?" });
  task.comment("No.");
  expect(fencesIn((await agent("di").attach(task)).text)).toEqual([
    "The task.",
    "No.",
    "At a limit.",
    "The cache is a dead end.",
    "Install @types/node first.",
    "Does it matter if this fixes #9?",
  ]);
});

it("repeats nothing from the claim of an account whose role it may not ask", async () => {
  const { repo, agent, warm } = await setUpAgents({ repo: { collaborators: { reader: "read" } } });
  const task = repo.seedIssue();
  await warm();
  await agent("ada").claim(task);
  task.comment(`${task.comments()[0].body}\n\nSTRANGER`, { by: "reader" });
  task.comments()[0].delete();
  const { text } = await agent("bo", { login: "helper" }).prime(task);
  expect(text).toContain("another account");
  expect(text).not.toContain("STRANGER");
});

it("says that the comments are missing when it cannot read them", async () => {
  const { repo, cli, github } = await setUp();
  repo.seedIssue({ body: "The task.", comments: [CHANGE] });
  await cli(["sync"]);
  expect((await cli(["show", "1", "--offline", "--json"])).json().comments).toBeNull();
  expect((await cli(["prime", "1", "--offline"])).stdout).toContain("The comments were not read");
  github.fail("502", { when: ({ path }) => path.includes("/issues/1/comments"), times: Infinity });
  expect(await cli(["prime", "1"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/The task\.[^]*The comments were not read/),
    stderr: expect.stringContaining("could not be read"),
  });
});

it.each(["a mirror", "no mirror"])("tells an agent with %s of work under way on its files", async (mirror) => {
  const { repo, agent, warm } = await setUpAgents();
  const files = ["src/db/**", "src/db/pool.ts", "docs/a.md", "src/db/x.ts", "src/db/y.ts"];
  const [busy, near, clear, named] = files.map((path) => repo.seedIssue({ body: `File scope: \`${path}\`` }));
  await warm();
  const bo = agent("bo");
  if (mirror === "a mirror") await bo.prime();
  await agent("ada").claim(busy);
  expect((await bo.attach(near)).text).toMatch(
    /## Work under way on the same files \(1\)[^#]*#1 Issue 1 — in progress; claimed by `ada`/,
  );
  expect((await bo.attach(clear)).text).not.toContain("Work under way");
  await bo.claim(named);
  await bo.next();
  expect(bo.notices).toEqual([4, 5].map((number) => expect.stringContaining(`#${number} shares files with #1`)));
});

it("posts no stranger's text, hidden comment, live mention or closing keyword", async () => {
  const { repo, agent, warm, github, action } = await setUpAgents();
  const ada = agent("ada");
  const samples = await fc.sample(fc.tuple(hostileText, description), { numRuns: 5 });
  const tasks = samples.map(([hostile, { typed }]) => {
    const title = `@victim fixes #999 ${hostile.toWellFormed().replace(/\p{Cc}/gu, " ")}`.slice(0, 200).toWellFormed();
    const body = `- [ ] ${title.replaceAll("#", "№")}\n\n${typed}`;
    const blocker = repo.seedIssue({ title: `Ask ${title.replaceAll("#999", "it")}`, body: "x" });
    const outsider = repo.seedIssue({
      author: "stranger",
      title: "STRANGER",
      body: "- [ ] STRANGER",
      blockedBy: [blocker],
    });
    const freed = repo.seedIssue({
      title,
      body,
      blockedBy: [blocker],
      comments: [{ body: "STRANGER", by: "stranger" }],
    });
    const [asked, reviewed] = [repo.seedIssue({ title }), repo.seedIssue({ title, body })];
    repo.openPull({ author: "stranger", fork: true, title: "STRANGER", branch: "STRANGER", closes: [outsider, freed] });
    repo.openPull({ title, closes: [reviewed] });
    return { blocker, freed, asked, reviewed, words: `cc @victim, closes #999\n\n${typed}\n\n${title}` };
  });
  await warm();
  for (const { blocker, freed, asked, reviewed, words } of tasks) {
    await ada.close(blocker, { body: words });
    await ada.summarize(reviewed, { body: words });
    await ada.claim(asked);
    await ada.plan(asked, { body: "Tell @victim\nSee that it fixes #999" });
    await ada.check(asked, { step: "Tell @victim", body: "and @acme/victims" });
    await ada.note(asked, { body: words });
    await ada.ask(asked, { body: words });
    for (const item of [freed, asked]) item.comment("/prime");
  }
  const { summary } = await action();
  await warm();

  const records = repo
    .items()
    .flatMap((item) => item.comments().filter(({ body }) => /^<!-- readyq:(?:plan|note|handoff|summary)/.test(body)));
  expect(records).toHaveLength(5 * tasks.length);
  for (const { body } of records) {
    expect(body).not.toContain("HIDDEN");
    expect(rendered(body).live).not.toMatch(/@(?:victim|someone|acme)/);
    expect(rendered(body).live).not.toMatch(CLOSING_KEYWORD);
  }

  // These are what readyq composes from others' words.
  const posts = repo.items().flatMap((item) => item.comments().filter(({ author }) => author === BOT));
  const kinds = new Set(posts.map(({ body }) => /^<!-- readyq:(\w+)/.exec(body)[1]));
  expect([...kinds].sort()).toEqual(["pull", "queue", "reply", "task"]);
  for (const text of [...posts.map(({ body }) => body.replace(/^<!-- readyq:.*\n/, "")), summary]) {
    expect(text).not.toMatch(/STRANGER|HIDDEN|<!--/);
    // Mermaid spells each special character as `#35;` or the like, which is no reference.
    expect(text.replace(/#\d+;/g, "·")).not.toMatch(CLOSING_KEYWORD);
    expect(rendered(text).live).not.toMatch(/@(?!maintainer, an agent on your login)\w|#999/);
    expect(markdown.render(text)).not.toMatch(/<(?:img|b|script|details)\b/);
  }
  expect(JSON.stringify(github.writes)).toContain("victim");
});
