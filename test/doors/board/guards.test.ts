import { expect, test } from "vitest";
import { useBoard } from "./open-board.ts";

const setUpBoard = await useBoard();

test("an edit is joined with one saved since the form opened, and a conflict shows both", async () => {
  const { repo, open } = await setUpBoard();
  const issue = repo.seedIssue({ title: "Schema", body: "<!-- kept -->\nOne.\n\nTwo." });
  const { dialog, panel, card, button } = await open();
  await card("Schema").click();
  await button("Edit").click();
  await dialog.getByLabel("Description").fill("My one.\n\nTwo.");
  issue.edit({ body: issue.body.replace("Two", "Their two") });
  await button("Save").click();
  await panel.getByText("Their two.").waitFor();
  expect(issue.body).toBe("<!-- kept -->\nMy one.\n\nTheir two.");

  await button("Edit").click();
  await dialog.getByLabel("Description").fill("Mine.\n\nTheir two.");
  issue.edit({ body: issue.body.replace("My one", "Theirs") });
  await button("Save").click();
  await dialog.getByLabel("Their version").getByText("Theirs.").waitFor();
  expect([issue.body.includes("Theirs."), await dialog.getByLabel("Description").inputValue()]).toEqual([
    true,
    "Mine.\n\nTheir two.",
  ]);
  await button("Replace their version").click();
  await expect.poll(() => issue.body).toBe("<!-- kept -->\nMine.\n\nTheir two.");
});

test("Accept shows a stranger's text as such, and refuses one that was swapped", async () => {
  const { repo, open } = await setUpBoard();
  const issue = repo.seedIssue({ author: "stranger", title: "Add <b>it</b>", body: "Fine.<!-- hidden -->\u{e0041}" });
  const { dialog, button, expectCards } = await open({ query: "?task=acme%2Fapp%231" });
  await button("Accept").click();
  const text = dialog.getByRole("region", { name: "Text to accept" });
  expect(await text.textContent()).toBe("Add <b>it</b>Fine.<!-- hidden --><U+E0041>");
  expect(await dialog.getByRole("status").textContent()).toContain("A stranger's text");

  issue.edit({ body: "Swapped." }, { by: "stranger" });
  await button("Accept this text").click();
  await button("Show the new text").click();
  expect(issue.labels()).toEqual([]);
  await text.getByText("Swapped.").waitFor();
  await button("Accept this text").click();
  await expectCards("Ready", ["Add <b>it</b>"]);
});

test("an unlinked blocker is shown as one, and can be struck", async () => {
  const { repo, open } = await setUpBoard();
  const issue = repo.seedIssue({ title: "Launch", body: "Blocked on legal review." });
  const { panel, card, button, expectCards } = await open();
  expect(await card("Launch").textContent()).toContain("Blocked on legal review");
  await card("Launch").click();
  expect(await panel.getByRole("group", { name: "Blocked by" }).textContent()).toMatch(
    /^Blocked by\s*1 statement naming no issue$/,
  );
  await button("Strike the statements that name no issue").click();
  await button("Strike through").click();
  await expectCards("Ready", ["Launch"]);
  expect(issue.body).toBe("~~Blocked on legal review.~~");
});

test("Release ends no other claim than the one that it names", async () => {
  const { repo, cli, open } = await setUpBoard();
  repo.seedIssue({ title: "Schema" });
  await cli(["claim", "1", "--agent", "first"]);
  const { dialog, card, button } = await open();
  await card("Schema").click();
  await button("Release claim").click();
  await cli(["release", "1", "--agent", "first"]);
  await cli(["claim", "1", "--agent", "second"]);
  await dialog.getByRole("button", { name: "Release claim" }).click();
  await dialog.getByText("That claim has ended").waitFor();
  expect((await cli(["show", "1", "--json"])).json().claim.agent).toBe("second");
});

test("closing a held task takes a second word", async () => {
  const { repo, open } = await setUpBoard();
  const issue = repo.seedIssue({ title: "Schema", labels: ["waiting for reply"] });
  const { dialog, button } = await open({ query: "?task=acme%2Fapp%231" });
  await button("Close task").click();
  await dialog.getByLabel("Summary").fill("Done.");
  await dialog.getByRole("button", { name: "Close task" }).click();
  expect(await dialog.getByRole("alert").textContent()).toContain("#1 is on hold, and that would close it");
  expect(issue.state).toBe("open");
  await button("Change it anyway").click();
  await expect.poll(() => issue.state).toBe("closed");
});
