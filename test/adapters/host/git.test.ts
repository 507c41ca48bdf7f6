import { mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { git } from "../../../src/adapters/host/git/git.ts";
import { scratchFolder } from "../../doors.ts";
import { checkout } from "../../verbs/work/checkout.ts";

const gitDirOf = (cwd, env = {}) => git(["rev-parse", "--absolute-git-dir"], { PATH: process.env.PATH, ...env }, cwd);

it("finds a repository wherever git would", () => {
  const clone = checkout();
  const [gitDir, outside] = [realpathSync(join(clone.cwd, ".git")), scratchFolder()];
  const bare = clone.git("remote", "get-url", "origin");
  mkdirSync(join(clone.cwd, "a/b"), { recursive: true });
  symlinkSync(join(clone.cwd, "a"), join(outside, "link"), "junction");

  expect(gitDirOf(join(clone.cwd, "a/b"))).toBe(gitDir);
  expect(gitDirOf(join(outside, "link/b"))).toBe(gitDir);
  expect(gitDirOf(outside, { GIT_DIR: gitDir })).toBe(gitDir);
  expect(gitDirOf(bare)).toBe(realpathSync(bare));
  expect([gitDirOf(outside), gitDirOf(join(outside, "missing"))]).toEqual([null, null]);
});
