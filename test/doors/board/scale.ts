// Usage: node test/doors/board/scale.ts [FOLDER FOR SCREENSHOTS]
// Times the board in Chromium, against a live server on the fake GitHub.
import assert from "node:assert/strict";
import { availableParallelism, loadavg } from "node:os";
import { join } from "node:path";
import { median } from "../../bench/figure.ts";
import { buildRig } from "../../bench/rig.ts";
import { startServer } from "../../demo/board/serve.ts";
import { deliver, startFakeGitHub } from "../../fake-github/index.ts";
import { launchChromium } from "./chromium.ts";

const TASKS = 10_000;
const LINKS = 15_000;
const ROUNDS = 5;
const SECRET = "scale";
const AREAS = ["billing", "search", "export", "webhook", "upload"];

await using rig = await buildRig();
await using github = await startFakeGitHub({ limits: false });
const repo = github.createRepo("acme/app", { files: { ".github/readyq.yml": "settle: 0s\n" } });

// Three tasks in four have two blockers each, among the 50 before them. That makes one graph with long chains.
const issues = [];
let links = 0;
for (let at = 0; at < TASKS; at++) {
  const isFree = at < 50 || (at % 4 === 0 && at > 200);
  const blockedBy = isFree || links === LINKS ? [] : [issues[at - 4 * (1 + (at % 5))], issues[at - 24 - (at % 27)]];
  links += blockedBy.length;
  const title = `Rework the ${AREAS[at % AREAS.length]} job ${at + 1}`;
  issues.push(repo.seedIssue({ title, body: "- [ ] Write the tests\n- [ ] Make the change", blockedBy }));
}
assert.equal(links, LINKS);

// The server is the writer, so it works through its first labels during the measurement.
const env = { ...github.env(github.actionsToken(repo), repo), READYQ_WEBHOOK_SECRET: SECRET };
await using server = await startServer(rig.cliPath, { ...env, READYQ_STATE_DIR: join(rig.folder, "state") });
await using browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
page.setDefaultTimeout(300_000);

/** Looks on every frame. Playwright's own waits look less and less often. */
const shown = (selector: string, text = "") =>
  page.waitForFunction(
    ([css, words]) => [...document.querySelectorAll(css)].some((found) => found.textContent.includes(words)),
    [selector, text],
  );

const times = new Map<string, number[]>();
async function time(name: string, act: () => Promise<unknown>, selector: string, text?: string) {
  const start = performance.now();
  await act();
  await shown(selector, text);
  times.set(name, [...(times.get(name) ?? []), performance.now() - start]);
  if (process.argv[2]) await page.screenshot({ path: join(process.argv[2], `${name}.png`) });
}

await page.goto(server.url);
await shown("a.card");
for (let round = 0; round < ROUNDS; round++) {
  // Each round has a task of its own, so that the server has no answer for it yet.
  const { number, title } = issues[1001 + 2000 * round];
  const card = `.card[data-task="acme/app#${number}"]`;
  await time("First cards", () => page.goto(server.url, { waitUntil: "commit" }), "a.card");

  const free = issues[round];
  const change = () => deliver(`${server.url}/webhook`, SECRET, github.webhooks.issues("closed", free.close()));
  await time("Webhook to moved card", change, `[data-state=closed] .card[data-task="acme/app#${free.number}"]`);

  await page.keyboard.press("/");
  await time("Search, typed at full speed", () => page.keyboard.type(title.slice(11)), `[aria-busy=false] ${card}`);
  await time("Panel with reasons", () => page.dispatchEvent(card, "click"), ".panel .why .task-line");
  await time("Graph", () => page.keyboard.press("g"), ".box[aria-current]");
}

await page.goto(server.url);
for (let cards = 150; cards <= 1050; cards += 100) {
  const more = () => page.dispatchEvent("[data-state=blocked] .more", "click");
  await time("Show more, up to 1,050 cards", more, `[data-state=blocked] li:nth-child(${cards})`);
}

console.log(`${TASKS} tasks, ${LINKS} links, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}`);
for (const [name, all] of times) {
  console.log(`${name}: median ${Math.round(median(all))} ms, worst ${Math.round(Math.max(...all))} ms`);
}
