import { expect, test } from "vitest";
import { useBoard } from "./open-board.ts";

const setUpBoard = await useBoard();

async function openThree() {
  const world = await setUpBoard();
  const schema = world.repo.seedIssue({ title: "Design the schema" });
  world.repo.seedIssue({ title: "Fix the totals" });
  world.repo.seedIssue({ title: "Build the API", blockedBy: [schema] });
  const board = await world.open();
  await board.expectCards("Ready", ["Design the schema", "Fix the totals"]);
  const expectFocus = (title) => expect.poll(() => board.page.locator(".card:focus .title").textContent()).toBe(title);
  return { ...world, ...board, schema, keyboard: board.page.keyboard, expectFocus };
}

test("keys move between cards, open a task and its graph, and come back to the card", async () => {
  const { keyboard, panel, dialog, expectFocus } = await openThree();
  for (const [key, title] of [
    ["ArrowDown", "Design the schema"],
    ["j", "Fix the totals"],
    ["ArrowRight", "Build the API"],
  ]) {
    await keyboard.press(key);
    await expectFocus(title);
  }
  await keyboard.press("Enter");
  await panel.getByRole("heading", { name: "Build the API" }).waitFor();
  await keyboard.press("g");
  await dialog.getByText("Critical path, 2 tasks: #1 → #3").waitFor();
  await keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  await keyboard.press("Escape");
  await expectFocus("Build the API");
});

test("a task is searched for, created and edited with no mouse", async () => {
  const { keyboard, dialog, panel, expectCards } = await openThree();
  await keyboard.press("/");
  await keyboard.type("totals");
  await expectCards("Ready", ["Fix the totals"]);
  await keyboard.press("Escape");
  await expectCards("Ready", ["Design the schema", "Fix the totals"]);
  await keyboard.press("Escape");

  await keyboard.press("n");
  await dialog.waitFor();
  await keyboard.type("Ping the engine");
  await keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  await keyboard.press("n");
  expect(await dialog.getByLabel("Title").inputValue()).toBe("Ping the engine");
  await keyboard.press("Control+Enter");
  await panel.getByRole("heading", { name: "Ping the engine" }).waitFor();

  await keyboard.press("e");
  await dialog.waitFor();
  await keyboard.press("End");
  await keyboard.type(" twice");
  await keyboard.press("Enter");
  await panel.getByRole("heading", { name: "Ping the engine twice" }).waitFor();
});

test("the focus follows a card that a live change moves", async () => {
  const { keyboard, schema, announce, expectCards, expectFocus } = await openThree();
  await keyboard.press("j");
  await keyboard.press("l");
  await expectFocus("Build the API");
  await announce(schema.close());
  await expectCards("Ready", ["Fix the totals", "Build the API"]);
  await expectFocus("Build the API");
});
