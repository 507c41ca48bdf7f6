import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { setUp } from "../doors.ts";
import { project } from "../doors/setup/project.ts";
import { setUpServer } from "../doors/mcp/client.ts";
import { reference } from "./reference.ts";
import { namesIn, readSurface } from "./surface.ts";

async function surface() {
  const { client } = await (await setUpServer()).connect();
  return readSurface((await client.listTools()).tools);
}

async function expectPinned(offered, file) {
  const released = new Set(readFileSync(new URL(file, import.meta.url), "utf8").match(/.+/g));
  expect([...released.difference(offered)], "Users rely on these. Bring them back.").toEqual([]);
  // Updating snapshots can add a name, but cannot get past the check above.
  await expect(`${Array.from(offered, String).toSorted().join("\n")}\n`).toMatchFileSnapshot(file);
}

test("every released name is still offered, and every name on offer is listed", async () => {
  await expectPinned(namesIn(await surface()), "names.txt");
});

function fieldsOf(value, path) {
  if (Array.isArray(value)) return value.flatMap((one) => fieldsOf(one, path));
  // A task's fields are in names.txt.
  if (typeof value !== "object" || value === null || "blockedBy" in value) return [];
  return Object.entries(value).flatMap(([key, inner]) => [`${path}.${key}`, ...fieldsOf(inner, `${path}.${key}`)]);
}

test("so are the JSON fields of the commands that have no schema", async () => {
  const { repo, cli } = await setUp();
  const first = repo.seedIssue();
  repo.seedIssue({ blockedBy: [first] });
  const { cwd } = project();
  const fields = [];
  for (const args of [["init"], ["doctor"], ["uninstall"], ["reconcile"], ["run", "1", "--", "true"]]) {
    const [command, ...rest] = args;
    fields.push(...fieldsOf((await cli([command, "--json", ...rest], { cwd })).json(), command));
  }
  await expectPinned(new Set(fields), "command-fields.txt");
});

test("the reference is as the source gives it", async () => {
  await expect(await reference(await surface())).toMatchFileSnapshot("../../docs/reference.md");
});
