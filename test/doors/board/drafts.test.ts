// No work is lost or done twice, whatever fails and however fast the person is.
import { expect, test } from "vitest";
import { useBoard, withTask } from "./open-board.ts";

const setUpBoard = await useBoard();

/** Refuses the matching writes outright, which the server does not retry. */
const refuse = (github, path: RegExp, method: string) =>
  github.fail("primary-403", {
    times: Infinity,
    when: (request) => request.method === method && path.test(request.path),
  });

test("a create that failed halfway is corrected by the next try, and makes no second issue", async () => {
  const { github, repo, open } = await setUpBoard();
  const [wrong, right, epic] = ["Wrong", "Right", "Epic"].map((title) => repo.seedIssue({ title }));
  const { page, dialog, results, button } = await open();
  async function pick(name, { number }) {
    await dialog.getByRole("combobox", { name }).fill(`#${number}`);
    await dialog.getByRole("combobox", { name }).press("Enter");
  }
  await button("New task").click();
  await dialog.getByLabel("Title").fill("Biuld the API");
  await dialog.getByLabel("Description").fill("Teh routes.");
  await dialog.getByLabel("Priority").selectOption("P1 High");
  await dialog.getByLabel("Labels").fill("bakend");
  await pick("Blocked by", wrong);
  const fault = refuse(github, /blocked_by$/, "POST");
  await button("Create task").click();
  await dialog.getByText("Part of the work may be done").waitFor();
  const api = repo.items().find(({ title }) => title === "Biuld the API");
  fault.cancel();

  await page.reload();
  await button("New task").click();
  await dialog.getByText("Part of it may be saved.").waitFor();
  await dialog.getByLabel("Title").fill("Build the API");
  await dialog.getByLabel("Description").fill("The routes.");
  await dialog.getByLabel("Priority").selectOption("P3 Low");
  await button("Remove bakend").click();
  await button("Remove #1").click();
  await pick("Blocked by", right);
  await pick("Parent", epic);
  await button("Create task").click();
  await results.getByText("Created it.").waitFor();
  expect(repo.items().filter(({ title }) => title.includes("API"))).toHaveLength(1);
  expect([api.title, api.labels().toSorted(), api.parent().id]).toEqual(["Build the API", ["P3", "blocked"], epic.id]);
  expect(api.blockers().map(({ id }) => id)).toEqual([right.id]);
  expect(api.body).toContain("The routes.");
  expect(api.body).not.toMatch(/Teh|^Blocked by #1/m);
});

test("a task with the same words as a closed one is filed", async () => {
  const { repo, cli, open } = await setUpBoard();
  const { number } = (await cli(["create", "--title", "Renew the certificate", "--json"])).json();
  repo.item(number).close();
  const { dialog, button, expectCards } = await open();
  await button("New task").click();
  await dialog.getByLabel("Title").fill("Renew the certificate");
  await button("Create task").click();
  await expectCards("Ready", ["Renew the certificate"]);
  await expectCards("Done", ["Renew the certificate"]);
});

test("what an edit applied before it failed can be set back", async () => {
  const { github, repo, open } = await setUpBoard();
  const issue = repo.seedIssue({ title: "Schema", labels: ["P2"] });
  const { panel, dialog, results, button } = await open(withTask(1));
  await button("Edit").click();
  await dialog.getByLabel("Title").fill("Tabels");
  await dialog.getByLabel("Priority").selectOption("P0 Urgent");
  const fault = refuse(github, /labels\/P2$/, "DELETE");
  await button("Save").click();
  await dialog.getByText("Part of it may be saved.").waitFor();
  fault.cancel();
  await panel.getByText("P0 Urgent", { exact: true }).and(panel.locator("dd")).waitFor();

  await dialog.getByLabel("Title").fill("Tables");
  await dialog.getByLabel("Priority").selectOption("P2 Normal");
  await button("Save").click();
  await results.getByText("Removed P0.").waitFor();
  expect([issue.title, issue.labels().toSorted()]).toEqual(["Tables", ["P2", "ready"]]);
});

test("Change it anyway sends what the form holds by then", async () => {
  const { repo, cli, open } = await setUpBoard();
  const issue = repo.seedIssue({ title: "Schema" });
  await cli(["claim", "1", "--agent", "first"]);
  const { dialog, results, button } = await open(withTask(1));
  await button("Edit").click();
  await dialog.getByLabel("Title").fill("Older");
  await button("Save").click();
  await button("Change it anyway").waitFor();
  await dialog.getByLabel("Title").fill("Newer");
  await button("Change it anyway").click();
  await results.getByText("Changed the title.").waitFor();
  expect(issue.title).toBe("Newer");
});

test("text that is typed during a save stays in each form, and goes with the next", async () => {
  const { repo, open } = await setUpBoard();
  const { dialog, button, holdWrites } = await open();
  for (const [opener, action, field] of [
    ["New task", "Create task", "Title"],
    ["Edit", "Save", "Description"],
    ["Close task", "Close task", "Summary"],
  ]) {
    const release = await holdWrites();
    await button(opener).click();
    await dialog.getByLabel(field).fill(`${field} one`);
    await dialog.getByRole("button", { name: action }).click();
    await button("Saving…").waitFor();
    await dialog.getByLabel(field).fill(`${field} one and two`);
    release();
    await dialog.getByText("but for what you typed").waitFor();
    await button("Save").click();
    await dialog.waitFor({ state: "detached" });
  }
  const [issue, ...doubles] = repo.items().filter(({ title }) => title.startsWith("Title"));
  expect(doubles).toEqual([]);
  expect([issue.title, issue.state]).toEqual(["Title one and two", "closed"]);
  expect(issue.body).toContain("Description one and two");
  expect(issue.comments().some(({ body }) => body.includes("Summary one and two"))).toBe(true);
});

test("a save that hangs can be left, is not sent twice, and is reported when it ends", async () => {
  const { repo, open } = await setUpBoard();
  const issue = repo.seedIssue({ title: "Schema" });
  const { page, dialog, results, button, holdWrites } = await open(withTask(1));
  let posts = 0;
  page.on("request", (request) => (posts += Number(request.method() === "POST")));
  const release = await holdWrites();
  await button("Edit").click();
  await dialog.getByLabel("Assignee").fill("no one");
  await button("Save").click();
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  await button("Edit").click();
  await button("Saving…").waitFor();
  await page.keyboard.press("Control+Enter");
  await button("Dismiss").click();
  release();
  await results.getByText("Editing acme/app#1 failed. The assignee is").waitFor();
  expect([posts, issue.assignees()]).toEqual([1, []]);

  await button("Edit").click();
  await dialog.getByText(/This is your draft from .* It is not saved\./).waitFor();
  expect(await dialog.getByLabel("Assignee").inputValue()).toBe("no one");
  await button("Discard the draft").click();
  expect(await dialog.getByLabel("Assignee").inputValue()).toBe("");
});

test("the second click of a double one, and a held Enter, press nothing", async () => {
  const { repo, open } = await setUpBoard();
  const closed = repo.seedIssue({ title: "Closed", state: "closed", closedDaysAgo: 1 });
  const foreign = repo.seedIssue({ title: "Foreign", author: "stranger" });
  const { page, dialog, button } = await open(withTask(1));
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.postDataJSON()));
  /** As the second click would land once the button's next meaning is ready for it. */
  async function clickAgainOn(target) {
    await target.click({ trial: true });
    await target.hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }
  await button("Reopen").click();
  await clickAgainOn(button("Hold"));
  await page.keyboard.down("Enter");
  await clickAgainOn(button("Lift hold"));
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect(await button("Lift hold").getAttribute("aria-disabled")).toBe("false");
  expect(closed.labels()).toEqual(["on-hold"]);

  await page.goto(new URL(withTask(2).query, page.url()).href);
  await button("Accept").click();
  await dialog.getByText("Foreign").waitFor();
  await clickAgainOn(button("Accept this text"));
  await button("Cancel").click();
  expect(foreign.labels()).toEqual([]);
  expect(posts).toMatchObject([{ reopen: true }, { status: "blocked" }]);
});

test("forgetting the token locks the other tabs, and discards their drafts", async () => {
  const token = "correct-horse-battery-staple";
  const { repo, open } = await setUpBoard({ env: { READYQ_API_TOKEN: token } });
  repo.seedIssue({ title: "Secret plan" });
  const { page, button } = await open();
  const [other, away] = [await page.context().newPage(), await page.context().newPage()];
  for (const tab of [page, other, away]) {
    await tab.goto(page.url());
    await tab.getByLabel("Token", { exact: true }).fill(token);
    await tab.keyboard.press("Enter");
    await tab.getByRole("button", { name: "New task" }).click();
    await tab.getByLabel("Title").fill("Secret draft");
    await tab.keyboard.press("Escape");
  }
  await away.goto("about:blank");
  await button("Help").click();
  await button("Forget the token").click();
  await away.goBack();
  for (const tab of [page, other, away]) {
    await tab.getByText("This board needs a token").waitFor();
    expect(await tab.content()).not.toContain("Secret");
    expect(await tab.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toMatch(/Secret|horse/);
  }
});
