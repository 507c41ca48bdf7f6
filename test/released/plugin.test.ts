import { globSync } from "node:fs";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { pluginFiles } from "./plugin.ts";

test("the Claude Code plugin has the hooks, server and skills that init writes, and no other skill", async () => {
  for (const [path, text] of pluginFiles()) await expect(text).toMatchFileSnapshot(`../../${path}`);
  const skills = globSync("plugin/skills/*/*", { cwd: ROOT }).map((path) => path.replaceAll("\\", "/"));
  expect(pluginFiles().map(([path]) => path)).toEqual(expect.arrayContaining(skills));
});
