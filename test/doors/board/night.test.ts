// Work under way: pull requests and agents on cards, the scope filters, and the timeline.
import { expect, test } from "vitest";
import { seedAttempt, seedNight, seedQuestion } from "../../demo/board/night.ts";
import { PHONE, useBoard } from "./open-board.ts";

const setUpBoard = await useBoard();
const TIMELINE = { query: "?view=timeline" };
const laneNames = (page) => page.locator(".lane[role=group] .lane-name > :first-child").allTextContents();

test("a task's one card and its panel say in words how its pull request stands", async () => {
  const { github, repo, open, announce } = await setUpBoard();
  const pullFor = (title) => {
    const task = repo.seedIssue({ title });
    seedAttempt(task, { ago: 30, ending: "finished", branch: title });
    return repo.openPull({ title: "A change", closes: [task], branch: title });
  };
  const good = pullFor("Totals").setCheck("test", "success").review("approve", "", { by: "helper" });
  pullFor("Schema")
    .setCheck("test", "failure")
    .review("request-changes", "Add an index.", { by: "helper" })
    .setConflicts(true);
  const { card, panel, expectCards } = await open();
  await expectCards("In review", ["Totals"]);
  await expectCards("Rework", ["Schema"]);
  expect(await card("Totals").textContent()).toContain("#2 Checks pass Approved");
  const troubles = "#4 Has a conflict Checks fail Changes requested";
  await expect.poll(() => card("Schema").textContent()).toContain(troubles);

  await card("Schema").click();
  const section = panel.getByRole("region", { name: "Pull requests" });
  expect(await section.textContent()).toContain(troubles);
  expect(await section.getByRole("link").getAttribute("href")).toMatch(/\/pull\/4$/);

  await announce(good.setCheck("test", "failure"), github.webhooks.check("check_run", good));
  await expectCards("Rework", ["Totals", "Schema"]);
});

test("a card says who works on it and for how long", async () => {
  const { repo, open } = await setUpBoard();
  seedAttempt(repo.seedIssue({ title: "Totals" }), { agent: "claude-1", ago: 40 });
  const { card } = await open();
  expect(await card("Totals").textContent()).toMatch(/claude-1 for 4[01] min/);
});

test("an epic and a milestone narrow every view, and live in the address", async () => {
  const { repo, open } = await setUpBoard();
  const epic = repo.seedIssue({ title: "Payments", labels: ["epic"] });
  const part = repo.seedIssue({ title: "Refunds", parent: epic });
  repo.seedIssue({ title: "Refund API", parent: part, milestone: "May" });
  repo.seedIssue({ title: "Card form", parent: epic });
  repo.seedIssue({ title: "Search", milestone: "May" });
  seedQuestion(repo.seedIssue({ title: "Fees", parent: epic, milestone: "May" }), "Who pays?");
  seedQuestion(repo.seedIssue({ title: "Logo" }), "Which one?");
  const { page, button, expectCards } = await open();
  await page.getByLabel("Epic", { exact: true }).selectOption({ label: "Payments #1" });
  await expectCards("Ready", ["Refund API", "Card form"]);
  await page.getByLabel("Milestone").selectOption("May");
  expect(new URL(page.url()).search).toBe("?parent=acme%2Fapp%231&milestone=May");
  await page.reload();
  await expectCards("Ready", ["Refund API"]);
  await page.getByRole("link", { name: "Needs you 1" }).click();
  await expectCards("Needs you", ["Fees"]);
  await page.getByRole("link", { name: "Timeline" }).click();
  await expect.poll(() => page.locator(".what").allTextContents()).toEqual(["#6 Fees"]);
  await button("Clear filters").click();
  await expect.poll(() => page.locator(".bar").count()).toBe(2);
  await page.getByRole("link", { name: "Epics" }).click();
  await page.getByRole("link", { name: "Refunds" }).click();
  await page.getByRole("link", { name: "Show its tasks" }).click();
  await expectCards("Ready", ["Refund API"]);
});

test.for([
  ["keep their names", true, "night-"],
  ["have a new name for each attempt", false, "Lane "],
])("100 attempts by six agents that %s fill six lanes", async ([, hasFixedNames, lead]) => {
  const { repo, open } = await setUpBoard();
  seedNight(repo, { hasFixedNames });
  const { page } = await open(TIMELINE);
  await page.getByRole("heading", { name: "100 attempts · 9 failed · 86 tasks landed" }).waitFor();
  expect(await laneNames(page)).toEqual([1, 2, 3, 4, 5, 6].map((lane) => `${lead}${lane}`));
  const boxes = await page
    .locator(".bar")
    .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().toJSON()));
  expect(boxes).toHaveLength(100);
  expect(boxes.filter((box, at) => boxes[at + 1]?.top === box.top && boxes[at + 1].left < box.right - 1)).toEqual([]);
});

test("keys move along and between lanes, and come back to the attempt that was opened", async () => {
  const { repo, open } = await setUpBoard();
  const [totals, schema] = ["Totals", "Schema"].map((title) => repo.seedIssue({ title }));
  seedAttempt(totals, { agent: "ann", ago: 200, minutes: 50, ending: "timed-out" });
  seedAttempt(schema, { agent: "ann", ago: 100, minutes: 25, ending: "finished" });
  seedAttempt(totals, { agent: "bob", ago: 80 });
  const { page, panel } = await open(TIMELINE);
  await expect.poll(() => laneNames(page)).toEqual(["ann", "bob"]);
  const press = async (key, told) => {
    await page.keyboard.press(key);
    await expect.poll(() => page.locator(".bar:focus").getAttribute("aria-label")).toMatch(told);
  };
  await press("ArrowRight", /^#1 Totals · ann .* for 50 min · Timed out$/);
  await press("ArrowRight", /^#2 Schema · ann .* for 25 min · Finished$/);
  await press("ArrowDown", /^#1 Totals · bob .* Running$/);
  expect(await page.locator(".told").textContent()).toContain("bob");
  await page.keyboard.press("Enter");
  await panel.getByRole("heading", { name: "Totals" }).waitFor();
  await press("Escape", /bob/);
});

test("the timeline follows changes, but asks for a report at most once a minute", async () => {
  const { repo, open, announce } = await setUpBoard();
  const task = repo.seedIssue({ title: "Totals" });
  const { page, requested, expectCards } = await open();
  await page.clock.install();
  await page.reload();
  await expectCards("Ready", ["Totals"]);
  await page.getByRole("link", { name: "Timeline" }).click();
  await page.getByRole("heading", { name: "No agent worked in this time" }).waitFor();
  seedQuestion(task, "Half up?", { ago: 0, minutes: 0 });
  await announce(task);
  await page.getByRole("link", { name: "Needs you 1" }).waitFor();
  expect(requested.filter((address) => address.includes("/report?"))).toHaveLength(1);
  await page.clock.fastForward(61_000);
  await page.getByRole("list", { name: "Attempts" }).getByText("Asked a question").waitFor();
});

test("on a phone the lanes scroll under their names, and each attempt can be tapped in a list", async () => {
  const { repo, open } = await setUpBoard();
  seedNight(repo, { attempts: 30 });
  const { page, panel } = await open({ ...TIMELINE, ...PHONE });
  await page.getByRole("button", { name: "Show more 5 left" }).tap();
  const rows = page.getByRole("list", { name: "Attempts" }).getByRole("link");
  await expect.poll(() => rows.count()).toBe(30);
  const overflows = (all) => all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className);
  expect(await page.locator("html, nav, .timeline, .attempts, .scroller").evaluateAll(overflows)).toEqual(["scroller"]);
  expect((await page.locator(".lane-name").last().boundingBox()).x).toBeGreaterThan(0);
  await rows.filter({ hasText: "Paginate the order list" }).tap();
  await panel.getByRole("heading", { name: "Paginate the order list" }).waitFor();
});
