// Every task can be found and reached, on any screen and with any device.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../doors.ts";
import { PHONE, useBoard, withTask } from "./open-board.ts";

const setUpBoard = await useBoard();

test("with two repositories, a project has each one's label, and a search takes every name of a task", async () => {
  const { github, repo, open } = await setUpBoard({
    settings: "projects: { web: { label: area/web } }\n",
    args: ["--repo", "acme/app", "--repo", "acme/shop"],
    login: "maintainer",
  });
  const shop = github.createRepo("acme/shop", {
    files: { ".github/readyq.yml": "settle: 0s\nprojects: { web: { label: frontend } }\n" },
  });
  repo.seedIssue({ title: "App page", labels: ["area/web"] });
  repo.seedIssue({ title: "App other", labels: ["frontend"] });
  shop.seedIssue({ title: "Shop page", labels: ["frontend"] });
  const { page, button, expectCards } = await open();
  await page.getByLabel("Project").selectOption("web");
  await expectCards("Ready", ["App page", "Shop page"]);
  await button("Clear filters").click();
  expect(await page.locator(".filters :focus").count()).toBe(1);

  const address = `${page.url()}&task=acme%2Fshop%231`;
  const link = "https://github.localhost/acme/shop/issues/1#issuecomment-5";
  for (const name of ["shop#1", "(Acme/Shop#1),", link, address]) {
    await page.getByLabel("Search tasks").fill("#2");
    await expectCards("Ready", ["App other"]);
    await page.getByLabel("Search tasks").fill(name);
    await expectCards("Ready", ["Shop page"]);
  }
});

test("part of another tracker's id finds its task", async () => {
  const { open, startServer } = await setUpBoard();
  const file = join(scratchFolder(), "issues.jsonl");
  const line = (id, title) => JSON.stringify({ id, title, status: "open", priority: 2, issue_type: "task" });
  writeFileSync(file, `${line("App-X39q", "Schema")}\n${line("App-2dc", "Routes")}\n`);
  await startServer(["--from", file]);
  const { page, expectCards } = await open();
  await page.getByLabel("Search tasks").fill("x39");
  await expectCards("Ready", ["Schema"]);
});

test("a search from another view leads to its match, also on a phone, and Back undoes it", async () => {
  const { repo, open } = await setUpBoard({ settings: "ignore-labels: [outside]\n" });
  repo.seedIssue({ title: "Routes", blockedBy: [repo.seedIssue({ title: "Schema" })] });
  repo.seedIssue({ title: "Paused", labels: ["on-hold"] });
  repo.seedIssue({ title: "Left out", labels: ["outside"] });
  const { page, panel, card } = await open({ ...PHONE, query: "?view=held" });
  await page.getByLabel("Search tasks").pressSequentially("rout");
  await page.getByRole("link", { name: "Board 1" }).waitFor();
  await page.getByRole("link", { name: "1 match in Board" }).tap();
  await card("Routes").waitFor();
  await page.goBack();
  await page.goBack();
  await card("Paused").waitFor();
  expect(await page.getByLabel("Search tasks").inputValue()).toBe("");
  await page.getByLabel("Search tasks").fill("#4");
  await page.getByRole("link", { name: "Open #4" }).tap();
  await panel.getByRole("heading", { name: "Left out" }).waitFor();
});

test("a blocker in a repository that is not served is added and removed, and a related task shows at both ends", async () => {
  const { github, repo, open } = await setUpBoard({ login: "maintainer" });
  const parser = github.createRepo("acme/lib").seedIssue({ title: "Parser" });
  const issue = repo.seedIssue({ title: "Use it" });
  const note = repo.seedIssue({ title: "Notes", body: "Related to #1" });
  const { page, panel, button, expectCards } = await open(withTask(1));
  await button("Add link").click();
  await page.getByLabel("Task to link").fill("acme/lib#1");
  await page.keyboard.press("Enter");
  await expectCards("Blocked", ["Use it"]);
  expect(issue.blockers().map(({ id }) => id)).toEqual([parser.id]);
  await button("Remove the link to acme/lib#1").click();
  await button("Remove link").click();
  await expectCards("Blocked", []);
  expect(issue.blockers()).toEqual([]);

  const related = panel.getByRole("group", { name: "Related" });
  await related.getByText("Notes").waitFor();
  await button("Remove the link to #2").click();
  await button("Remove link").click();
  await related.waitFor({ state: "detached" });
  expect(note.body).toBe("Related to ~~#1~~");
});

test("with the server down, a view or a task that was seen can be seen again", async () => {
  const { repo, open, stopServer } = await setUpBoard();
  repo.seedIssue({ title: "Schema" });
  repo.seedIssue({ title: "Paused", labels: ["on-hold"] });
  const { page, panel, card, button, expectCards } = await open(withTask(1));
  await panel.getByRole("heading", { name: "Schema" }).waitFor();
  await expectCards("Ready", ["Schema"]);
  await button("Back to the board").click();
  await page.getByRole("link", { name: "Held 1" }).click();
  await expectCards("Held", ["Paused"]);
  await stopServer();
  await page.getByText("The server cannot be reached").waitFor();
  await page.getByRole("link", { name: "Board", exact: true }).click();
  await card("Schema").click();
  await panel.getByRole("heading", { name: "Schema" }).waitFor();
  await page.getByRole("main").getByText("This is as you last saw it").waitFor();
  await page.getByRole("link", { name: "Held 1" }).click();
  await expectCards("Held", ["Paused"]);
});

test("keys step through the labels, and only Enter adds one", async () => {
  const { repo, open } = await setUpBoard();
  for (const label of ["back", "bug", "build"]) repo.seedIssue({ title: `For ${label}`, labels: [label] });
  const { page, expectCards } = await open();
  await expectCards("Ready", ["For back", "For bug", "For build"]);
  await page.getByLabel("Label", { exact: true }).focus();
  await page.keyboard.type("bug");
  await page.keyboard.press("ArrowDown");
  expect(await page.locator(".chip").count()).toBe(0);
  await page.keyboard.press("Enter");
  await expectCards("Ready", ["For build"]);
  expect(await page.locator(".chip").allTextContents()).toEqual(["build"]);
});

test("the graph opens with the task to start with in sight, and a drag opens no box", async () => {
  const { repo, open } = await setUpBoard();
  let last = repo.seedIssue({ title: "Step 1" });
  for (let step = 2; step <= 16; step++) last = repo.seedIssue({ title: `Step ${step}`, blockedBy: [last] });
  const { page, dialog } = await open({ query: `${withTask(7).query}&graph=1` });
  const box = (step) => dialog.locator(".box", { has: page.getByText(`Step ${step}`, { exact: true }) });
  const canvas = await dialog.getByRole("group", { name: "Graph" }).boundingBox();
  const isInSight = async (step) => {
    const { x, width } = await box(step).boundingBox();
    return x >= canvas.x && x + width <= canvas.x + canvas.width;
  };
  await expect.poll(() => Promise.all([1, 7].map(isInSight))).toEqual([true, true]);

  const { x, y } = await box(4).boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x - 180, y + 20, { steps: 10 });
  await page.mouse.up();
  expect((await box(4).boundingBox()).x).toBeLessThan(x - 100);
  expect(page.url()).toContain("%237");

  await box(16).click();
  await dialog.getByRole("heading", { name: "Dependencies of #16" }).waitFor();
  await dialog.locator("footer").getByRole("link", { name: "Step 1" }).waitFor();
  await expect.poll(() => isInSight(16)).toBe(true);
});

test("on a phone, a long label and every tab stay within the width", async () => {
  const { repo, open } = await setUpBoard();
  const label = "W".repeat(50);
  repo.seedIssue({ title: "Schema", labels: [label] });
  repo.seedIssue({ labels: ["on-hold", label] });
  repo.seedIssue({ author: "stranger", labels: [label] });
  repo.seedIssue({ body: "Blocked by #404", labels: [label], parent: repo.seedIssue({ labels: [label] }) });
  const { page, panel, card, button } = await open({ ...PHONE, viewport: { width: 320, height: 640 } });
  const outside = () =>
    page.locator("a, button, select, input, .label").evaluateAll((all) => {
      const shown = all.filter((one) => one.checkVisibility({ visibilityProperty: true }));
      const edge = (one) => (one.closest("nav") ?? document.documentElement).getBoundingClientRect().right;
      return shown.filter((one) => one.getBoundingClientRect().right > edge(one) + 1).map((one) => one.outerHTML);
    });
  await card("Schema").waitFor();
  await button("Filters").tap();
  expect(await outside()).toEqual([]);
  await page.getByLabel("Label", { exact: true }).selectOption(label);
  await button(`Remove ${label}`).waitFor();
  expect(await outside()).toEqual([]);
  await card("Schema").tap();
  await panel.getByText(label).waitFor();
  expect(await outside()).toEqual([]);
  await button("Edit").tap();
  expect(await outside()).toEqual([]);
});
