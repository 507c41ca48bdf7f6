import { execFile } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { compileCache, scratchFolder, setUp } from "../doors.ts";
import { startServer } from "./server/start-server.ts";

/** The manual's example is the one that is tried. */
function exampleVerb() {
  const section = readFileSync(join(ROOT, "docs/architecture.md"), "utf8").split("## Add a verb")[1];
  const [file, line] = Array.from(section.matchAll(/```ts\n([^]*?)```/g), ([, code]) => code);
  return { file, line };
}

test("one new file and one line give a verb to the CLI, MCP, HTTP and the library", async () => {
  const copy = scratchFolder();
  for (const path of ["src", "scripts", "package.json", "tsconfig.json"])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  const { file, line } = exampleVerb();
  const catalog = join(copy, "src/verbs/catalog/catalog.ts");
  writeFileSync(join(copy, "src/verbs/read/has-labels.ts"), file);
  writeFileSync(catalog, readFileSync(catalog, "utf8").replace("Read: {\n", `$&${line}`));

  const { github, repo } = await setUp();
  repo.seedIssue({ labels: ["bug"] });
  const env = {
    ...github.env(github.userToken("maintainer"), repo),
    ...compileCache(),
    READYQ_STATE_DIR: scratchFolder(),
  };
  const node = async (...args) => (await promisify(execFile)(process.execPath, args, { cwd: copy, env })).stdout;
  const bin = join(copy, "src/doors/cli/bin.ts");
  const expected = { id: "acme/app#1", lacking: ["ui"] };

  expect(await node("node_modules/typescript/bin/tsc")).toBe("");
  expect(await node(bin, "has-labels", "1", "-l", "bug,ui")).toBe("id: acme/app#1\nlacking:\n  ui\n");
  expect(JSON.parse(await node(bin, "has-labels", "1", "--label", "bug,ui", "--json"))).toEqual(expected);

  const client = new Client({ name: "test", version: "0" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [bin, "mcp"], cwd: copy, env }));
  onTestFinished(() => client.close());
  const callTool = async (input) => (await client.callTool({ name: "has-labels", arguments: input })).content[0].text;
  expect((await client.listTools()).tools.at(-1)).toMatchObject({
    name: "has-labels",
    annotations: { readOnlyHint: true },
    inputSchema: { properties: { label: { type: "array" } }, required: ["task"] },
  });
  expect(JSON.parse(await callTool({ task: 1, label: ["bug", "ui"] }))).toEqual(expected);
  expect(await callTool({ task: 1, lable: "bug" })).toContain("The nearest is label.");

  await using server = await startServer(bin, { ...env, READYQ_STATE_DIR: scratchFolder() });
  const get = async (path) => (await fetch(server.url + path)).json();
  expect(await get("/tasks/1/has-labels?label=bug,ui")).toEqual(expected);
  expect((await get("/tasks/1/has-labels?lable=bug")).error.message).toContain("The nearest is label.");
  expect((await get("/openapi.json")).components.schemas.HasLabelsResult.required).toEqual(["id", "lacking"]);

  const script = `import { openQueue } from "./src/doors/library/index.ts";
    import { libraryTypes } from "./scripts/library-types.ts";
    console.log(JSON.stringify([await openQueue().hasLabels({ task: 1, label: ["bug", "ui"] }), await libraryTypes()]));`;
  const [result, types] = JSON.parse(await node("--input-type=module", "-e", script));
  expect(result).toEqual(expected);
  expect(types).toContain("hasLabels(input: HasLabelsInput): Promise<HasLabelsResult>;");
}, 120_000);
