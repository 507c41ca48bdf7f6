import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { exportTasks } from "../../../src/verbs/transfer/export.ts";
import { setUp } from "../../doors.ts";

test("an export does not open to others a file that only its owner could read", async () => {
  const { repo, context, stateDir } = await setUp();
  repo.seedIssue({ title: "Schema" });
  const output = join(stateDir, "issues.jsonl");
  writeFileSync(output, "", { mode: 0o600 });

  await exportTasks(context(), { output });

  expect(readFileSync(output, "utf8")).toContain("Schema");
  expect(statSync(output).mode & 0o777).toBe(0o600);
});

test("front matter escapes the characters that YAML readers refuse, and loses none", async () => {
  const { repo, context, stateDir } = await setUp();
  const title = "a\u007f\u0085\u2028\\\uffffz";
  repo.seedIssue({ title });
  const output = join(stateDir, "vault");

  await exportTasks(context(), { format: "markdown", output });

  const [, front] = readFileSync(join(output, "1 a z.md"), "utf8").split("---\n");
  expect(front).toMatch(/^[ -~\n]+$/);
  expect(parse(front).title).toBe(title);
});
