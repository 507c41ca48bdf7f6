import { realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { quote } from "shell-quote";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { HOUR, MINUTE } from "../../src/core/model/time.ts";
import { unattendedCommand } from "../../src/drivers/clients/command.ts";
import { clientOf, DECOYS, expectOutput, SCENES } from "../drivers/clients/scenes.ts";
import { startMachine, SUBSCRIBER } from "./machine.ts";
import { inOrder, limitUntil } from "./model.ts";

test.each(SCENES)("$name", async (scene) => {
  const { root, env, model, sh, must, write, close } = await startMachine();
  onTestFinished(close);
  write("app/package.json", { scripts: { test: "cat limits.txt" } });
  write("app/limits.txt", `${DECOYS}\n`);
  await must("git add -A && git commit -qm Decoys && git worktree add -q ../work -b readyq/1");

  const at = Date.now();
  const resetsAt = at - (at % MINUTE) + 2 * HOUR;
  const [work, usageFile] = [join(root, "work"), join(root, "tmp/usage.json")];
  const edit = { write: join(scene.typed ? join(root, "app") : work, "a.txt"), text: "A\n" };
  const failure = {
    status: 400,
    body: { error: { code: 400, type: "invalid_request_error", message: "No such model" } },
  };
  model.script = {
    works: inOrder(edit, { run: "npm test" }, { run: "git add -A" }, { run: "git commit -m Work" }, { say: DECOYS }),
    limit: inOrder({ run: "npm test" }, limitUntil(resetsAt)),
    fails: inOrder({ run: "npm test" }, failure),
    refused: inOrder(edit),
  }[scene.play];

  const unattended = unattendedCommand(clientOf(scene.client), work, env, usageFile);
  const line = scene.typed ?? `cd ../work && ${quote(unattended.command)}`;
  const waits = scene.client === "opencode" && scene.play === "limit";
  const { stdout, code } = await sh(`${line} 2>&1`, {
    input: scene.typed ? "" : "go",
    more: { ...SUBSCRIBER, ...(scene.typed ? { GITHUB_TOKEN: undefined } : unattended.env) },
    stopAt: waits ? /stream error.*\n/ : undefined,
  });
  const usage = (await sh(`tr -d ' \\n' < ${usageFile}`)).stdout;

  const lines = `${stdout}\n${usage}`
    .replaceAll(root, "/home/user")
    .replaceAll(root.replaceAll("/", "-"), "-home-user")
    .replaceAll(root.slice(1), "home/user")
    .replaceAll(realpathSync(join(ROOT, ".tools/clients")), "/opt/clients")
    .split("\n")
    // Copilot CLI's passing events would make up most of what is kept.
    .filter((one) => one !== "" && !(process.env.RECORD && one.includes('"ephemeral":true')));
  const facts = { exitCode: code, at, resetsAt };
  if (process.env.RECORD)
    writeFileSync(
      join(ROOT, `test/drivers/clients/recorded/${scene.name}.txt`),
      `${[JSON.stringify(facts), ...lines].join("\n")}\n`,
    );
  expectOutput(scene, { ...facts, lines });
  if (scene.play === "works") expect(await must("git show --format=%s --name-only readyq/1")).toBe("Work\n\na.txt\n");
});
