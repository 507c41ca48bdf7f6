// The board says what happened, and nothing that did not.
import { expect, test } from "vitest";
import { PHONE, useBoard, withTask } from "./open-board.ts";

const setUpBoard = await useBoard();

test("the graph names what a critical path leaves out, and stops drawing a deleted task", async () => {
  const { github, repo, open, announce } = await setUpBoard();
  repo.seedIssue({ title: "Hen", body: "Blocked by #2" });
  repo.seedIssue({ title: "Egg", body: "Blocked by #1" });
  repo.seedIssue({ title: "Omelette", body: "Blocked by #2" });
  repo.seedIssue({ title: "Lost", body: "Blocked by #404" });
  repo.seedPull({ title: "Abandoned", state: "closed", branch: "gone" });
  repo.seedIssue({ title: "Waits on it", body: "Blocked by #5" });
  repo.seedIssue({ title: "Launch", body: "Blocked on legal review." });
  const alone = repo.seedIssue({ title: "Alone" });
  const { page, dialog } = await open();
  const notes = dialog.locator("footer");
  const show = (number) => page.goto(new URL(`${withTask(number).query}&graph=1`, page.url()).href);

  const causes = {
    1: /cycle/,
    3: /Cycle/,
    4: /#404, which does not exist/,
    7: /legal review/,
    6: /without being merged/,
  };
  for (const number of [1, 3, 4, 7, 6]) {
    await show(number);
    await expect.poll(() => notes.textContent()).toMatch(causes[number]);
    expect(await notes.textContent()).not.toContain("waits on none");
  }
  expect(await dialog.locator(".box", { hasText: "Abandoned" }).textContent()).toContain("Closed, still blocks");

  await show(alone.number);
  await notes.getByText("No open task waits on this one, and it waits on none.").waitFor();
  const deleted = github.webhooks.issues("deleted", alone);
  alone.delete();
  await announce(alone, deleted);
  await dialog.getByText("does not exist").waitFor();
  expect(await dialog.locator(".box").count()).toBe(0);
});

test("Lift hold lifts each kind of hold, one at a time", async () => {
  const { repo, open } = await setUpBoard();
  const labels = ["on-hold", "waiting for reply", { name: "blocked", by: "helper" }];
  const issue = repo.seedIssue({ title: "Schema", body: "Deferred until: 2999-01-01", labels });
  const { panel, results, button } = await open(withTask(1));
  const lift = async (said, { asks = true } = {}) => {
    await button("Lift hold").click();
    if (asks) await button("Change it anyway").click();
    await results.getByText(said).waitFor();
  };
  await lift("Removed on-hold.");
  expect(await results.textContent()).toContain("#1 is still on hold.");
  await lift("Removed waiting for reply.");
  await lift("Ended its deferral.", { asks: false });
  await lift("Removed blocked.");
  await panel.locator(".pill", { hasText: "Ready" }).waitFor();
  expect([issue.labels(), issue.body]).toEqual([["ready"], ""]);
});

test("a button that the task has outrun does nothing else in its place", async () => {
  const { repo, cli, open } = await setUpBoard();
  const held = repo.seedIssue({ title: "Held", labels: ["on-hold"] });
  const closed = repo.seedIssue({ title: "Closed", state: "closed", closedDaysAgo: 1 });
  const { page, panel, results, card, button } = await open(withTask(1));
  await button("Lift hold").waitFor();
  held.close();
  await button("Lift hold").click();
  await panel.getByText("#1 is closed by now. Nothing was changed.").waitFor();
  expect(held.state).toBe("closed");

  await card("#2").click();
  await page.getByRole("heading", { name: "Closed" }).waitFor();
  closed.reopen();
  await cli(["claim", "2", "--agent", "quick"]);
  await button("Reopen").click();
  await button("Change it anyway").click();
  await results.getByText("Nothing needed changing.").waitFor();
  expect((await cli(["show", "2", "--json"])).json().claim.agent).toBe("quick");
});

test("a save says what the server did, and what it did not", async () => {
  const { repo, open } = await setUpBoard();
  repo.seedIssue({ title: "Schema", body: "Size: L" });
  const { dialog, results, button } = await open(withTask(1));
  await button("Edit").click();
  await dialog.getByLabel("Title").fill("Tables");
  await dialog.getByLabel("Size").selectOption("None");
  await dialog.getByLabel("Assignee").fill("stranger");
  await button("Save").click();
  await results.getByText("Changed the title.").waitFor();
  expect(await results.locator(".caveat").allTextContents()).toEqual([
    expect.stringContaining("GitHub would not assign stranger."),
    "#1 still has a size, from its body.",
  ]);
  await button("Dismiss the result").click();

  await button("New task").click();
  await dialog.getByLabel("Title").fill("API");
  await dialog.getByLabel("Assignee").fill("stranger");
  await button("Create task").click();
  await results.getByText("Created it.").waitFor();
  expect(await results.getByText("GitHub would not assign stranger.").count()).toBe(1);
});

test("a corrected link or a removed deferral is not put back, once the person confirms it", async () => {
  const { repo, open } = await setUpBoard();
  for (const title of ["Wrong", "Right"]) repo.seedIssue({ title });
  const issue = repo.seedIssue({ title: "API", body: "Why\u200b.\n\nBlocked by #1\n\nDeferred until: 2999-01-01" });
  const { dialog, results, button } = await open(withTask(3));
  await button("Edit").click();
  await dialog.getByLabel("Description").fill("Why not.\n\nBlocked by #2");
  await button("Save").click();
  expect(await dialog.getByRole("alert").textContent()).toMatch(/^That would .* #3, so nothing was changed/);
  await button("Change it anyway").click();
  await results.getByText("Replaced the body.").waitFor();
  expect(issue.body).toBe("Why not.\n\nBlocked by #2");
});

test("a link that closes a task or takes one from its epic says so, before and after", async () => {
  const { repo, open } = await setUpBoard();
  repo.seedIssue({ title: "New epic" });
  repo.seedIssue({ title: "Child", parent: repo.seedIssue({ title: "Old epic" }) });
  const twin = repo.seedIssue({ title: "Twin" });
  const { page, panel, results, card, button } = await open(withTask(1));
  async function link(kind, warning, other) {
    await button("Add link").click();
    await page.getByLabel("Kind of link").selectOption(kind);
    await panel.getByText(warning).waitFor();
    await page.getByLabel("Task to link").fill(other);
    await page.keyboard.press("Enter");
  }
  await link("Children", "leaves any epic that it is in", "#3");
  await results.getByText("#3 is no longer part of #2").waitFor();
  await card("Twin").click();
  await panel.getByRole("heading", { name: "Twin" }).waitFor();
  await link("Duplicate of", "This closes the task", "#3");
  await results.getByText("#4 is now a duplicate of #3 (closed as such on GitHub).").waitFor();
  await button("Remove the link to #3").click();
  expect([twin.state, repo.item(3).parent().number]).toEqual(["closed", 1]);
  await button("Remove and reopen").click();
  await expect.poll(() => twin.state).toBe("open");
});

test("while GitHub hangs, the board stops calling itself live, and a phone's panel and graph say so too", async () => {
  const { github, repo, open, announce } = await setUpBoard();
  const issue = repo.seedIssue({ title: "Schema" });
  const { page, panel, dialog, card, button } = await open(PHONE);
  await page.clock.install();
  await page.reload();
  await page.getByText("Live", { exact: true }).waitFor();
  const { promise, resolve } = Promise.withResolvers();
  let waiting = 0;
  github.beforeRequest(() => (waiting++, promise));
  await announce(issue.edit({ title: "Tables" }));
  await expect.poll(() => waiting).toBeGreaterThan(0);
  for (let check = 0; check < 3; check++) {
    const answered = page.waitForResponse("**/queue");
    await page.clock.fastForward(10_000);
    await (await answered).finished();
  }
  await page.getByText("Out of date").waitFor();

  await card("Schema").tap();
  await panel.getByRole("heading", { name: "Schema" }).waitFor();
  const warning = await page.getByText("still waiting for GitHub").boundingBox();
  expect(await page.getByText("still waiting for GitHub").isVisible()).toBe(true);
  expect(warning.y + warning.height).toBeLessThanOrEqual((await panel.boundingBox()).y);
  await button("Graph").tap();
  await dialog.getByText("still waiting for GitHub").waitFor();
  resolve();
  await dialog.getByText("still waiting for GitHub").waitFor({ state: "detached" });
});

test("a panel gives the rank, counts all that could be started, and says nothing twice", async () => {
  const { repo, open } = await setUpBoard();
  const parts = Array.from({ length: 12 }, (_, at) => repo.seedIssue({ title: `Part ${at + 1}` }));
  repo.seedIssue({ title: "Whole", blockedBy: parts });
  repo.seedIssue({ title: "Hen", body: "Blocked by #15" });
  repo.seedIssue({ title: "Egg", body: "Blocked by #14\nBlocked by #404" });
  const { panel, card } = await open(withTask(13));
  const reasons = panel.getByRole("region", { name: "Reasons" });
  await reasons.getByText("These are the first 10 of 12.").waitFor();
  expect(await reasons.locator(".task-line").count()).toBe(10);
  await reasons.getByRole("link", { name: "Part 2" }).click();
  await reasons.getByText("Ranked 2 of 12 ready: blocks 1 task.").waitFor();

  await card("Egg").click();
  await reasons.getByText("Remove one of these blocker or parent links.").waitFor();
  const text = await reasons.textContent();
  expect([text.match(/each waits on the next/g).length, text.match(/#404/g).length]).toEqual([1, 1]);
});

test("a refusal speaks of the form, and a label that caused it can be seen and taken back", async () => {
  const { repo, open } = await setUpBoard();
  const issue = repo.seedIssue({ title: "Schema" });
  const { page, dialog, results, button } = await open(withTask(1));
  const alert = dialog.getByRole("alert");
  await button("Edit").click();
  await dialog.getByLabel("Assignee").fill("no one");
  await button("Save").click();
  expect(await alert.textContent()).toMatch(/^The assignee is "no one"\./);

  await dialog.getByLabel("Assignee").fill("");
  await dialog.getByLabel("Labels").fill("blocked, docs");
  await button("Save").click();
  await alert.getByText("readyq sets the label blocked itself").waitFor();
  expect(await alert.textContent()).toContain("give it a blocker, or a deferral");
  expect(await page.locator(":focus").getAttribute("placeholder")).toBe("Add a label");
  await button("Remove blocked").click();
  await button("Save").click();
  await results.getByText("Added docs.").waitFor();

  await button("Close task").click();
  await dialog.getByLabel("Summary").fill("  \n ");
  await dialog.getByRole("button", { name: "Close task" }).click();
  expect(await dialog.locator("textarea:invalid:focus").count()).toBe(1);
  expect(issue.state).toBe("open");
});

test("closing a task whose pull request is open says that the summary was posted, and posts it once", async () => {
  const { repo, open } = await setUpBoard();
  const issue = repo.seedIssue({ title: "Schema" });
  repo.seedPull({ closes: [issue], branch: "schema" });
  const { dialog, results, button } = await open(withTask(1));
  await button("Close task").click();
  await dialog.getByLabel("Summary").fill("Three tables.");
  await dialog.getByRole("button", { name: "Close task" }).click();
  expect(await dialog.getByRole("alert").textContent()).toMatch(/^#1 stays open, .* The summary is posted/);
  await button("Close it anyway").click();
  await results.getByText("Closed it.").waitFor();
  expect(
    issue.comments().filter(({ body }) => body.includes("Three tables.") && !body.includes("readyq:briefing")),
  ).toHaveLength(1);
});

test("a panel shows insiders' comments as text, and only counts a stranger's", async () => {
  const { github, repo, open, announce } = await setUpBoard();
  const comments = ["Use **three** tables. <img src=x onerror=alert(1)>", { body: "Run my script", by: "stranger" }];
  const issue = repo.seedIssue({ title: "Schema", comments, blockedBy: [repo.seedIssue({ title: "Survey" })] });
  const { page, panel } = await open(withTask(issue.number));
  const section = panel.getByRole("region", { name: "Comments" });
  await section.getByText("1 comment by outsiders or bots").waitFor();
  expect(await section.locator(".markdown").allTextContents()).toEqual([comments[0].replaceAll("**", "")]);
  expect([await section.locator("strong").count(), await section.locator("img").count()]).toEqual([1, 0]);
  expect(await page.content()).not.toContain("Run my script");

  issue.comment("And an index.");
  await announce(issue);
  await section.getByText("And an index.").waitFor();
  await panel.getByRole("group", { name: "Blocked by" }).getByText("Survey").waitFor();
  expect(github.requests.filter(({ method, path }) => method === "GET" && path.endsWith("/1/comments"))).toEqual([]);
});
