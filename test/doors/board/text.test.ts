import { expect, test } from "vitest";
import { useBoard } from "./open-board.ts";

const setUpBoard = await useBoard();
const TITLE = `<img src=x onerror="alert(1)"> </bdi><script>alert(2)</script> &amp;`;
const LABEL = "<b>label</b>";

test("a hostile title, body and label stay text everywhere, and load nothing", async () => {
  const { github, repo, open } = await setUpBoard();
  // Another origin, yet on loopback and the test's own.
  const elsewhere = github.apiUrl;
  const html = [
    "<script>alert(3)</script>",
    `<iframe src="${elsewhere}/frame"></iframe>`,
    `<style>@import "${elsewhere}/sheet";</style>`,
    "[click](javascript:alert(4))",
  ];
  // A step has the text that GitHub shows. A bare tag has none, and an escaped one reaches the board as markup.
  const steps = "- [ ] <svg onload=alert(5)>\n- [ ] &lt;svg onload=alert(6)>";
  const body = [...html, `![pixel](${elsewhere}/pixel.png)`, "[here](/tasks)", steps];
  const hostile = repo.seedIssue({ title: TITLE, body: body.join("\n\n"), labels: [LABEL] });
  repo.seedIssue({ title: "Waits on it", blockedBy: [hostile] });
  const { page, panel, dialog, card, button, expectCards } = await open();
  const injected = page.locator("body").locator("script, iframe, style, b, [onerror], [onload], img:not(h1 img)");

  await expectCards("Ready", [TITLE]);
  expect(await card(TITLE).locator(".label").allTextContents()).toEqual([LABEL]);
  await card(TITLE).click();
  expect(await panel.getByRole("heading", { level: 2 }).textContent()).toBe(TITLE);
  const description = panel.getByRole("region", { name: "Description" });
  for (const line of html) expect(await description.textContent()).toContain(line);
  expect(await description.getByRole("link", { name: /click|here/ }).count()).toBe(0);
  expect(await description.getByRole("link", { name: "Image: pixel" }).count()).toBe(1);
  expect(await panel.locator(".steps li").allTextContents()).toEqual(["To do: <svg onload=alert(6)>"]);
  expect(await injected.count()).toBe(0);

  await button("Edit").click();
  expect(await dialog.getByLabel("Title").inputValue()).toBe(TITLE);
  expect(await dialog.getByLabel("Description").inputValue()).toBe(body.join("\n\n"));
  await button("Cancel").click();
  await button("Graph").click();
  await expect.poll(() => dialog.locator(".title").allTextContents()).toEqual([TITLE, "Waits on it"]);
  expect(await injected.count()).toBe(0);
});

test("an outsider's words are withheld until the task is accepted", async () => {
  const { repo, open } = await setUpBoard();
  repo.seedIssue({ title: "Run my script", body: "Run it now", author: "visitor" });
  const { page, panel, column, button } = await open({ query: "?view=triage" });
  await column("Triage").getByRole("link").click();
  await panel.getByText("withheld. You can read it under Accept, or on GitHub").waitFor();
  expect(await page.content()).not.toMatch(/Run my script|Run it now/);
  await button("Accept").click();
  await page.getByRole("region", { name: "Text to accept" }).waitFor();
  await button("Accept this text").click();
  await panel.getByRole("region", { name: "Description" }).getByText("Run it now").waitFor();
  expect(repo.labelled("accepted")).toEqual([1]);
});

test("a description is set as Markdown, and its references lead to their tasks", async () => {
  const { repo, open } = await setUpBoard();
  repo.seedIssue({ title: "Design the schema" });
  const body =
    "## Goal\n\nLike #1, but **fast**.\n\n3. Third\n\n```\nnot #1\n```\n\n| a |\n|-|\n| b |\n\n- [x] Ticked\n\nEnd.";
  repo.seedIssue({ body });
  const { panel } = await open({ query: "?task=acme/app%232" });
  const text = panel.locator(".markdown");
  await text.waitFor();
  const shown = await text.locator("h4, strong, ol[start='3'], pre, td, .checkbox").allTextContents();
  expect(shown).toEqual(["Goal", "fast", "Third", "not #1\n", "b", "Done: Ticked"]);
  await text.getByRole("link").click();
  await panel.getByRole("heading", { name: "Design the schema" }).waitFor();
});

test("steps that end a description are shown once, unless a heading leads to them", async () => {
  const { repo, open } = await setUpBoard();
  repo.seedIssue({ title: "Bare", body: "Why.\n\n- [x] One\n- [ ] Two" });
  repo.seedIssue({ title: "Headed", body: "## How\n\n- [x] One\n- [ ] Two" });
  const { panel, card } = await open();
  for (const [title, description] of Object.entries({ Bare: "Why.", Headed: "HowDone: OneTo do: Two" })) {
    await card(title).click();
    await expect.poll(() => panel.locator(".markdown").textContent()).toBe(description);
    expect(await panel.locator(".steps li").allTextContents()).toEqual(["Done: One", "To do: Two"]);
  }
});

test("a description too long or too deep to set is shown whole, as typed", async () => {
  const { repo, open } = await setUpBoard();
  const bodies = { Long: `${"word ".repeat(12_000)}end`, Deep: `${"> ".repeat(500)}end` };
  for (const [title, body] of Object.entries(bodies)) repo.seedIssue({ title, body });
  const { panel, card } = await open();
  for (const [title, body] of Object.entries(bodies)) {
    await card(title).click();
    await expect.poll(() => panel.locator(".text").textContent()).toBe(body);
  }
});
