import { expect, test } from "vitest";
import { seedBusyShop } from "../../demo/board/backlog.ts";
import { useBoard } from "./open-board.ts";

const setUpBoard = await useBoard();

test("an empty queue says so, and so does a task that does not exist", async () => {
  const { open } = await setUpBoard();
  const { panel, column } = await open({ query: "?task=acme/app%23999" });
  await column("Ready").getByText("Nothing can start now.").waitFor();
  expect(await panel.getByRole("alert").textContent()).toContain("does not exist");
});

test("search and filters narrow the columns, and live in the address", async () => {
  const { repo, open } = await setUpBoard();
  repo.seedIssue({ title: "Fix the totals", labels: ["bug"] });
  repo.seedIssue({ title: "Fix the sign-in page", labels: ["bug"] });
  repo.seedIssue({ title: "Explain the totals" });
  const { page, button, expectCards } = await open();
  await page.getByLabel("Search tasks").fill("totals");
  await expectCards("Ready", ["Fix the totals", "Explain the totals"]);
  await page.getByLabel("Label", { exact: true }).selectOption("bug");
  await expectCards("Ready", ["Fix the totals"]);
  await page.reload();
  await expectCards("Ready", ["Fix the totals"]);
  await page.goBack();
  await expectCards("Ready", ["Fix the totals", "Explain the totals"]);
  await button("Clear filters").click();
  await expectCards("Ready", ["Fix the totals", "Fix the sign-in page", "Explain the totals"]);
});

test("a long column is read a page at a time", async () => {
  const { repo, open } = await setUpBoard({ settings: "ready-limit: 1\n" });
  const titles = Array.from({ length: 70 }, (_, at) => repo.seedIssue({ title: `Task ${at}` }).title);
  const { page, expectCards } = await open();
  await expectCards("Ready", titles.slice(0, 50));
  await page.getByRole("button", { name: "Show more 20 left" }).click();
  await expectCards("Ready", titles);
});

test("needs attention names the fault and leads to the task", async () => {
  const { repo, open } = await setUpBoard();
  repo.seedIssue({ title: "Hen", body: "Blocked by #2" });
  repo.seedIssue({ title: "Egg", body: "Blocked by #1" });
  const { page, panel, column } = await open();
  await page.getByRole("link", { name: "Needs attention 1" }).click();
  await column("Needs attention").getByRole("heading", { name: "Cycle" }).waitFor();
  await column("Needs attention").getByRole("link", { name: "Hen" }).click();
  expect(await panel.getByRole("heading", { level: 2 }).textContent()).toBe("Hen");
});

test("a search with no match in view points to the view that has one", async () => {
  const { repo, open } = await setUpBoard();
  for (const title of ["Drop the export", "Drop the import"]) repo.seedIssue({ title, labels: ["on-hold"] });
  const { page, expectCards } = await open();
  await page.getByRole("link", { name: "Held 2" }).waitFor();
  await page.getByLabel("Search tasks").fill("export");
  await page.getByRole("heading", { name: "No task matches in this view" }).waitFor();
  await page.getByRole("link", { name: "Held 1" }).click();
  await expectCards("Held", ["Drop the export"]);
});

test("a card names its pull request, and a panel names what else is in the way", async () => {
  const { repo, open } = await setUpBoard();
  repo.seedPull({ title: "Add a limiter", closes: [repo.seedIssue({ title: "Limit sign-ins" })], branch: "limit" });
  const lost = repo.seedIssue({ title: "Show dates", body: "Blocked by #404" });
  repo.seedIssue({ title: "Mail the dates", blockedBy: [lost] });
  const { card, panel } = await open();
  expect(await card("Limit sign-ins").locator(".pull").textContent()).toContain("Pull request #2");
  await card("Mail the dates").click();
  await expect.poll(() => panel.getByRole("region", { name: "Reasons" }).textContent()).toContain("#404");
});

test("the notice that another account writes stays dismissed", async () => {
  const { repo, open } = await setUpBoard({ login: "maintainer" });
  repo.seedIssue({ title: "Fix the totals" });
  const { page, button, expectCards } = await open();
  await button("Dismiss").click();
  await page.reload();
  await expectCards("Ready", ["Fix the totals"]);
  expect(await page.locator(".banners").textContent()).toBe("");
});

test("two repositories share the columns, and a task names its own", async () => {
  const { github, repo, open } = await setUpBoard({
    args: ["--repo", "acme/app", "--repo", "acme/lib"],
    login: "maintainer",
  });
  const parser = github.createRepo("acme/lib").seedIssue({ title: "Release the parser" });
  repo.seedIssue({ title: "Use the parser", blockedBy: [parser] });
  const { page, card, expectCards } = await open();
  await expectCards("Ready", ["Release the parser"]);
  expect(await card("Use the parser").textContent()).toContain("Waits on lib#1");
  await page.getByLabel("Repository").selectOption("acme/app");
  await expectCards("Ready", []);
  await expectCards("Blocked", ["Use the parser"]);
});

test("a phone shows one column at a time in its colour scheme, and nothing sticks out", async () => {
  const { repo, open } = await setUpBoard();
  seedBusyShop(repo);
  const { page, panel, dialog, card, column, button } = await open({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    colorScheme: "dark",
  });
  const overflow = () =>
    page.locator("html, .workspace, .columns, .content, nav").evaluateAll((all) => {
      return all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className);
    });
  await card("Fix rounding in cart totals").waitFor();
  expect(await column("Blocked").isVisible()).toBe(false);
  expect(await overflow()).toEqual([]);
  await page.getByRole("button", { name: "Blocked" }).tap();
  await card("Build the charge API").tap();
  await panel.getByRole("heading", { name: "Build the charge API" }).waitFor();
  expect(await overflow()).toEqual([]);
  await button("Graph").tap();
  const boxOf = (name) => dialog.getByTitle(name).boundingBox();
  const [blocker, blocked] = [await boxOf("Design the payments schema"), await boxOf("Build the charge API")];
  expect(blocked.y).toBeGreaterThan(blocker.y + blocker.height);
  await button("Dismiss").tap();
  await button("Back to the board").tap();
  await card("Build the charge API").waitFor();

  const red = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)[0]));
  expect(await red()).toBeLessThan(50);
  await page.emulateMedia({ colorScheme: "light" });
  expect(await red()).toBeGreaterThan(200);
});
