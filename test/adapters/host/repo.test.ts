import { execFileSync } from "node:child_process";
import { devNull } from "node:os";
import { expect, test } from "vitest";
import { findRepo } from "../../../src/adapters/host/repo.ts";
import { tempFolder } from "./temp-folder.ts";

const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" };

function clone(config: Record<string, string>) {
  const cwd = tempFolder();
  execFileSync("git", ["init", "-q"], { cwd, env, stdio: "ignore" });
  for (const [key, value] of Object.entries(config))
    execFileSync("git", ["config", `remote.${key}`, value], { cwd, env });
  return cwd;
}

test.each([
  [" Acme/App ", null],
  ["GHE.example.com/acme/app", "ghe.example.com"],
  ["ghe.example.com:8443/acme/app", "ghe.example.com:8443"],
  ["https://www.github.com/acme/app/issues/12?x=1", "github.com"],
  ["https://user:secret@ghe.example.com:8443/acme/app.git/", "ghe.example.com:8443"],
  ["ssh://git@ssh.github.com:443/acme/app.git", "github.com"],
  ["git@github.com:Acme/app.git", "github.com"],
  ["git@github.com-work:acme/app", "github.com"],
  ["work:acme/app.git", null],
])("--repo %s", (given, host) => {
  expect(findRepo(given, { GITHUB_REPOSITORY: "other/one" }, ".")).toEqual({ repo: "acme/app", host });
});

test.each(["", "app", "acme/", "acme/..", "../acme/app", "github.com/acme", "acme/app#1", "https://github.com/acme"])(
  "--repo %j is refused",
  (given) => {
    expect(() => findRepo(given, {}, ".")).toThrow(`--repo is "${given}". Expected OWNER/NAME`);
  },
);

test("GITHUB_REPOSITORY comes before the remote, unless it is empty", () => {
  const cwd = clone({ "origin.url": "git@github.com:acme/app.git" });
  expect(findRepo(undefined, { ...env, GITHUB_REPOSITORY: "Acme/Web" }, cwd)).toEqual({ repo: "acme/web", host: null });
  expect(findRepo(undefined, { ...env, GITHUB_REPOSITORY: "" }, cwd)).toEqual({ repo: "acme/app", host: "github.com" });
  expect(() => findRepo(undefined, { GITHUB_REPOSITORY: "web" }, cwd)).toThrow('GITHUB_REPOSITORY is "web"');
});

const url = (name: string) => ({ [`${name}.url`]: `https://github.com/acme/${name}.git` });

test.each([
  ["the one gh marks", { ...url("upstream"), ...url("my.fork"), "my.fork.gh-resolved": "base" }, "acme/my.fork"],
  ["the one gh names", { ...url("origin"), "origin.gh-resolved": "Other/App" }, "other/app"],
  ["upstream", { ...url("origin"), ...url("upstream") }, "acme/upstream"],
  ["origin", { ...url("first"), ...url("origin") }, "acme/origin"],
  ["the first that is not a folder", { "origin.url": "../acme/app", ...url("z"), ...url("a") }, "acme/z"],
])("among remotes it takes %s", (_, config, repo) => {
  expect(findRepo(undefined, env, clone(config))).toEqual({ repo, host: "github.com" });
});

test("with no usable remote, the message gives the cause and no password", () => {
  expect(() => findRepo(undefined, env, tempFolder())).toThrow(/not in a git clone that has a remote.*--repo/);
  expect(() => findRepo(undefined, { PATH: tempFolder() }, ".")).toThrow("git could not be run");
  const cwd = clone({ "origin.url": "https://me:secret@example.com/app" });
  expect(() => findRepo(undefined, env, cwd)).toThrow('origin is "https://example.com/app"');
});
