import { expect, test } from "vitest";
import { useBoard } from "./open-board.ts";

const setUpBoard = await useBoard();

test("a task is created, linked, and moves in another window when its blocker closes", async () => {
  const { github, repo, open, announce } = await setUpBoard();
  const schema = repo.seedIssue({ title: "Design the schema" });
  const { page, panel, dialog, button, expectCards } = await open();
  const watcher = await open();
  await watcher.expectCards("Ready", ["Design the schema"]);

  await button("New task").click();
  await dialog.getByLabel("Title").fill("Build the API");
  await dialog.getByLabel("Description").fill("- [ ] Write the routes");
  await dialog.getByLabel("Priority").selectOption("P1 High");
  await button("Create task").click();
  await panel.getByRole("region", { name: "Steps" }).getByText("Write the routes").waitFor();
  await watcher.expectCards("Ready", ["Build the API", "Design the schema"]);
  const api = repo.items().find(({ title }) => title === "Build the API");
  expect(api.body).toContain("- [ ] Write the routes");

  await button("Add link").click();
  await page.getByLabel("Task to link").fill("schema");
  await page.getByRole("option", { name: "Design the schema" }).click();
  await expectCards("Blocked", ["Build the API"]);
  await watcher.expectCards("Blocked", ["Build the API"]);
  expect(api.blockers().map(({ id }) => id)).toEqual([schema.id]);
  await expect.poll(() => repo.labelled("blocked")).toEqual([api.number]);

  await announce(schema.close());
  await watcher.expectCards("Ready", ["Build the API"]);
  await watcher.expectCards("Done", ["Design the schema"]);
  await panel.locator(".pill", { hasText: "Ready" }).waitFor();
  expect(watcher.requested.filter((url) => url.endsWith("board.js"))).toHaveLength(1);
  expect(github.writes.filter(({ kind, detail }) => kind === "createIssue" && detail === api.title)).toHaveLength(1);
});

test("a new task takes its blockers, parent and labels from the form", async () => {
  const { repo, open } = await setUpBoard();
  const [epic, schema] = [repo.seedIssue({ title: "Payments" }), repo.seedIssue({ title: "Design the schema" })];
  const { dialog, button, expectCards } = await open();
  await button("New task").click();
  await dialog.getByLabel("Title").fill("Build the API");
  await dialog.getByLabel("Labels").fill("backend");
  await dialog.getByLabel("Labels").press("Enter");
  for (const [name, { number }] of Object.entries({ "Blocked by": schema, Parent: epic })) {
    await dialog.getByRole("combobox", { name }).fill(`#${number}`);
    await dialog.getByRole("combobox", { name }).press("Enter");
  }
  await button("Create task").click();
  await expectCards("Blocked", ["Build the API"]);
  const api = repo.items().find(({ title }) => title === "Build the API");
  expect([api.parent().id, api.blockers()[0].id]).toEqual([epic.id, schema.id]);
  expect(api.labels()).toContain("backend");
});

test("a link that would form a cycle is refused, and removing one takes two presses", async () => {
  const { repo, open } = await setUpBoard();
  const schema = repo.seedIssue({ title: "Design the schema" });
  const api = repo.seedIssue({ title: "Build the API", blockedBy: [schema] });
  const { page, panel, card, button, expectCards } = await open();
  await card("Design the schema").click();
  await button("Add link").click();
  await page.getByLabel("Task to link").fill("#2");
  await page.keyboard.press("Enter");
  expect(await panel.getByRole("alert").textContent()).toContain("cycle");
  expect(schema.blockers()).toEqual([]);

  await button("Remove the link to #2").click();
  expect(api.blockers()).toHaveLength(1);
  await button("Remove link").click();
  await expectCards("Ready", ["Design the schema", "Build the API"]);
  expect(api.blockers()).toEqual([]);
});

test("an edit sends only what was changed, so it undoes nobody else's", async () => {
  const { repo, open } = await setUpBoard();
  const issue = repo.seedIssue({ title: "Old title", body: "Old body", labels: ["bug"] });
  const { dialog, card, button, expectCards } = await open();
  await card("Old title").click();
  await button("Edit").click();
  await dialog.getByLabel("Title").fill("New title");
  await dialog.getByLabel("Assignee").fill("helper");
  await button("Remove bug").click();
  issue.edit({ body: "Changed meanwhile" }).label("docs");
  await button("Save").click();
  await expectCards("In progress", ["New title"]);
  expect([issue.body, issue.assignees(), issue.labels()]).toEqual(["Changed meanwhile", ["helper"], ["docs"]]);
});

test("a hold from GitHub is lifted only when the person insists", async () => {
  const { repo, open } = await setUpBoard();
  const issue = repo.seedIssue({ title: "Design the schema", labels: ["on-hold"] });
  const { page, card, button, expectCards } = await open();
  await page.getByRole("link", { name: "Held 1" }).click();
  await card("Design the schema").click();
  await button("Lift hold").click();
  await button("Change it anyway").waitFor();
  expect(issue.labels()).toContain("on-hold");
  await button("Change it anyway").click();
  await page.getByRole("link", { name: "Board", exact: true }).click();
  await expectCards("Ready", ["Design the schema"]);
});

test("holds are lifted one at a time, and none is said to be lifted while another stays", async () => {
  const { repo, open } = await setUpBoard();
  const issue = repo.seedIssue({ title: "Design the schema", body: "Deferred until: the audit", labels: ["on-hold"] });
  const { page, panel, card, button } = await open();
  await page.getByRole("link", { name: "Held 1" }).click();
  await card("Design the schema").click();
  await button("Lift hold").click();
  await button("Change it anyway").click();
  await page.getByText("#1 is still on hold.").waitFor();
  await panel.getByText("Held by the label").waitFor({ state: "detached" });
  await button("Lift hold").click();
  await page.getByText("Ended its deferral.").waitFor();
  expect([issue.body, issue.labels()]).toEqual(["~~Deferred until: the audit~~", ["ready"]]);
});

test("a task is held, let go, closed with a summary and reopened", async () => {
  const { repo, open } = await setUpBoard();
  const issue = repo.seedIssue({ title: "Design the schema" });
  const { page, panel, dialog, card, button, expectCards } = await open();
  await card("Design the schema").click();
  await button("Hold").click();
  await page.getByRole("link", { name: "Held 1" }).click();
  await expectCards("Held", ["Design the schema"]);
  await button("Lift hold").click();
  await page.getByRole("link", { name: "Board", exact: true }).click();
  await expectCards("Ready", ["Design the schema"]);

  await button("Close task").click();
  await dialog.getByLabel("Summary").fill("Three tables.");
  await dialog.getByRole("button", { name: "Close task" }).click();
  await expectCards("Done", ["Design the schema"]);
  expect(issue.comments().filter(({ body }) => body.includes("Three tables."))).toHaveLength(1);
  await button("Show history").click();
  await panel
    .getByRole("region", { name: "History" })
    .getByText(/closed/i)
    .first()
    .waitFor();

  await button("Reopen").click();
  await expectCards("Ready", ["Design the schema"]);
  expect(issue.state).toBe("open");
});

test("an agent's claim shows with its lease, guards the task, and can be released", async () => {
  const { repo, cli, open, announce } = await setUpBoard();
  const issue = repo.seedIssue({ title: "Design the schema" });
  const { dialog, card, button, expectCards } = await open();
  await expectCards("Ready", ["Design the schema"]);
  const claim = (await cli(["claim", "1", "--agent", "claude-1", "--json"])).json().claim;
  await announce(issue);
  await expectCards("In progress", ["Design the schema"]);
  expect(await card("Design the schema").textContent()).toMatch(/claude-1.*\d+ min left/);
  expect(await card("Design the schema").locator("time").getAttribute("datetime")).toBe(claim.until);

  await card("Design the schema").click();
  await button("Edit").click();
  await dialog.getByLabel("Title").fill("Design the tables");
  await button("Save").click();
  await button("Change it anyway").waitFor();
  expect(issue.title).toBe("Design the schema");
  await button("Change it anyway").click();
  await expectCards("In progress", ["Design the tables"]);

  await button("Release claim").click();
  await dialog.getByRole("button", { name: "Release claim" }).click();
  await expectCards("Ready", ["Design the tables"]);
});
