import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { explainStorage } from "../../src/core/model/storage-errors.ts";
import { locate } from "../../src/engine/session/context.ts";
import { setUp } from "../doors.ts";
import { setUpServer as setUpMcp } from "./mcp/client.ts";
import { setUpServer } from "./server/serving.ts";

const DEEP = `${"[".repeat(50_000)}${"]".repeat(50_000)}`;

test("a state folder that cannot be made is one clear line in the CLI and in MCP", async () => {
  const { repo, cli, connect, stateDir } = await setUpMcp();
  repo.seedIssue();
  // A mode would not stop a test that runs as root, and a file in a folder's place stops anyone.
  writeFileSync(join(stateDir, "file"), "");
  const env = { READYQ_STATE_DIR: join(stateDir, "file", "state") };
  const clear = expect.stringMatching(/^[^\n]*READYQ_STATE_DIR[^\n]*$/);
  const { refused } = await connect({ env });

  for (const args of [["ready"], ["claim", "1"], ["create", "--title", "A task"]]) {
    const { error } = (await cli([...args, "--json"], { env })).json();

    expect(error, args[0]).toEqual({ code: expect.not.stringMatching("internal"), message: clear });
  }
  expect(await refused("claim", { task: 1 })).toEqual(clear);
});

test("a lock file that cannot be made does not stop a command", async () => {
  const { cli, context } = await setUp();
  mkdirSync(`${locate(context()).mirrorPath}.create.lock`);

  expect(await cli(["create", "--title", "A task"])).toMatchObject({ exitCode: 0 });
});

test("the server answers 400 to deeply nested JSON, and 507 to a delivery that it cannot store", async () => {
  const { github, repo, serve, context } = await setUpServer();
  const server = await serve();

  for (const body of [DEEP, `{"title":${DEEP}}`, `{"title":"A task","metadata":{"key":${DEEP}}}`]) {
    expect(await server.request("/tasks", { method: "POST", body })).toMatchObject({
      status: 400,
      body: { error: { message: expect.stringContaining("nested more than 100 levels") } },
    });
  }

  await server.drained();
  mkdirSync(`${locate(context()).mirrorPath}-journal`);
  expect(await server.deliver(github.webhooks.issues("opened", repo.openIssue()))).toMatchObject({
    status: 507,
    body: { error: { code: "storage-failed" } },
  });
});

test.runIf(process.platform === "linux")("a full disk is named", () => {
  const write = () => {
    try {
      writeFileSync("/dev/full", "text");
    } catch (error) {
      throw explainStorage(error);
    }
  };

  expect(write).toThrow(/the disk is full \(ENOSPC\)\. Free some space/);
});
