import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../doors.ts";
import { useBoard } from "./open-board.ts";

const setUpBoard = await useBoard();

test("the board asks for the token, turns down a wrong one, and keeps the right one out of addresses", async () => {
  const token = "correct-horse-battery-staple";
  const { repo, open, announce } = await setUpBoard({ env: { READYQ_API_TOKEN: token } });
  const issue = repo.seedIssue({ title: "Design the schema" });
  const { page, dialog, button, requested, expectCards } = await open();
  await dialog.getByLabel("Token", { exact: true }).fill("wrong");
  await button("Open the board").click();
  await dialog.getByText("did not accept that token").waitFor();
  expect(await page.content()).not.toContain("Design the schema");

  await dialog.getByLabel("Token", { exact: true }).fill(token);
  await button("Open the board").click();
  await expectCards("Ready", ["Design the schema"]);
  await page.reload();
  await expectCards("Ready", ["Design the schema"]);
  await announce(issue.close());
  await expectCards("Done", ["Design the schema"]);
  expect(requested.filter((url) => url.includes(token))).toEqual([]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await button("Help").click();
  await button("Forget the token").click();
  await dialog.getByText("This board needs a token").waitFor();
});

test("with the server down, tasks and typed text stay, and the board catches up once it is back", async () => {
  const { repo, open, stopServer, startServer } = await setUpBoard();
  const issue = repo.seedIssue({ title: "Design the schema" });
  const { page, dialog, button, expectCards } = await open();
  await expectCards("Ready", ["Design the schema"]);
  await button("New task").click();
  await dialog.getByLabel("Title").fill("Build the API");

  await stopServer();
  const warning = page.getByText("The server cannot be reached");
  await warning.waitFor();
  await button("Create task").click();
  await dialog.getByText("The server did not answer").waitFor();
  expect(await page.locator(".card .title").allTextContents()).toEqual(["Design the schema"]);

  issue.close();
  await startServer();
  await warning.waitFor({ state: "detached" });
  await button("Create task").click();
  await expectCards("Ready", ["Build the API"]);
  await expectCards("Done", ["Design the schema"]);
});

test("while GitHub fails, the board says that it is out of date", async () => {
  const { github, repo, open, announce } = await setUpBoard();
  const issue = repo.seedIssue({ title: "Design the schema" });
  const { page, expectCards } = await open();
  await expectCards("Ready", ["Design the schema"]);
  const fault = github.fail("502", { times: Infinity });
  await announce(issue.close());
  await page.getByText("The latest sync of acme/app failed").waitFor({ timeout: 120_000 });
  await page.getByText("Out of date").waitFor();
  fault.cancel();
  await expectCards("Done", ["Design the schema"]);
  await page.getByText("Live", { exact: true }).waitFor();
});

test("an export can be read, and offers no way to change it", async () => {
  const { github, repo, cli, open, startServer } = await setUpBoard();
  const schema = repo.seedIssue({ title: "Design the schema" });
  repo.seedIssue({ title: "Build the API", blockedBy: [schema] });
  const file = join(scratchFolder(), "issues.jsonl");
  expect((await cli(["export", "-o", file])).exitCode).toBe(0);
  github.reset();

  await startServer(["--from", file]);
  const { page, panel, dialog, card, button, expectCards } = await open();
  await expectCards("Blocked", ["Build the API"]);
  await page.getByText("Read-only").waitFor();
  await card("Build the API").click();
  await panel.getByRole("group", { name: "Blocked by" }).getByText("Design the schema").waitFor();
  await page.keyboard.press("n");
  expect(await page.getByRole("button", { name: /New task|Edit|Hold|Close task|link|history/ }).count()).toBe(0);
  await button("Graph").click();
  await dialog.getByText("Critical path, 2 tasks").waitFor();
  expect(github.requests).toEqual([]);
});
