import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { setUpServer } from "../doors/mcp/client.ts";
import { reference } from "./reference.ts";
import { namesIn, readSurface } from "./surface.ts";

async function surface() {
  const { client } = await (await setUpServer()).connect();
  return readSurface((await client.listTools()).tools);
}

test("every released name is still offered, and every name on offer is listed", async () => {
  const released = new Set(readFileSync(new URL("names.txt", import.meta.url), "utf8").match(/.+/g));
  const offered = namesIn(await surface());
  expect([...released.difference(offered)], "Users rely on these. Bring them back.").toEqual([]);
  // Updating snapshots can add a name, but cannot get past the check above.
  await expect(`${Array.from(offered, String).toSorted().join("\n")}\n`).toMatchFileSnapshot("names.txt");
});

test("the reference is as the source gives it", async () => {
  await expect(await reference(await surface())).toMatchFileSnapshot("../../docs/reference.md");
});
