import { generateKeyPairSync } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { credentialsFor } from "../../../src/engine/session/credentials.ts";
import { setUp } from "../../doors.ts";

const MINUTE = 60_000;
const pem = (pair) => pair.privateKey.export({ type: "pkcs8", format: "pem" });

async function setUpApp(options = {}) {
  const doors = await setUp(options);
  const app = doors.github.createApp("queue").install("acme");
  const open = (env = {}) => credentialsFor(doors.context({ clock: doors.clock, env: { ...app.env(), ...env } }));
  return { ...doors, app, open };
}

describe("as a GitHub App", () => {
  test.each([false, true])("reconciles under its own login (Enterprise Server: %s)", async (ghes) => {
    const { github, open, warm } = await setUpApp({
      github: { ghes },
      settings: 'runs-as: ["queue[bot]"]',
      repo: { private: true },
    });
    const [first, second] = github.seed([{}, { body: "Blocked by #1" }]);
    const token = await (await open()).tokenFor("Acme/App");
    await warm({}, { token });
    first.close();
    await warm({}, { token });
    expect([first.labels(), second.labels(), second.comments().length]).toEqual([[], ["ready"], 1]);
    expect(new Set(github.writes.map(({ by }) => by))).toEqual(new Set(["queue[bot]"]));
    github.reset();
    await warm({}, { token });
    expect(github.writeLog()).toEqual([]);
  });

  test("an owner's repositories share a token, which is renewed with time to spare", async () => {
    const { github, app, open, clock } = await setUpApp();
    github.createRepo("acme/lib");
    github.createRepo("sam/notes", { ownerType: "User" });
    app.install("sam");
    const credentials = await open();
    const [first, lib, notes] = await Promise.all(
      ["acme/app", "acme/lib", "sam/notes"].map((repo) => credentials.tokenFor(repo)),
    );
    expect([lib === first, notes === first]).toEqual([true, false]);

    github.reset();
    clock.advance(39 * MINUTE);
    expect([await credentials.tokenFor("acme/app"), github.counters.requests]).toEqual([first, 0]);
    clock.advance(2 * MINUTE);
    expect(await credentials.tokenFor("acme/app")).not.toBe(first);
  });

  test("an expired or revoked token is rejected, and a fresh one works though the clocks differ", async () => {
    const { github, app, open, warm } = await setUpApp();
    const credentials = await open();
    const run = async () => warm({ dryRun: true }, { token: await credentials.tokenFor("acme/app") });
    await run();
    for (const mishap of [() => github.clock.advance(61 * MINUTE), () => app.uninstall("acme").install("acme")]) {
      mishap();
      await expect(run()).rejects.toMatchObject({ code: "bad-token" });
      credentials.forget();
      await run();
    }
  });

  test("lists the installation's repositories, over several pages", async () => {
    const { github, app, open } = await setUpApp();
    const names = Array.from({ length: 120 }, (_, index) => `acme/r${1000 + index}`);
    const idle = [
      github.createRepo("acme/old", { archived: true }),
      github.createRepo("acme/code", { hasIssues: false }),
    ];
    app.install("acme", { repos: [...idle, ...names.map((name) => github.createRepo(name))] });
    expect(await (await open()).reposOf("ACME")).toEqual(names);
  });

  test("takes the key from a file, or on one line", async () => {
    const { app, open, stateDir } = await setUpApp();
    writeFileSync(join(stateDir, "app.pem"), app.privateKey.replaceAll("\n", "\r\n"));
    for (const env of [
      { READYQ_APP_PRIVATE_KEY: "", READYQ_APP_PRIVATE_KEY_FILE: "app.pem" },
      { READYQ_APP_PRIVATE_KEY: app.privateKey.replaceAll("\n", "\\n") },
    ])
      expect(await (await open(env)).tokenFor("acme/app")).toMatch(/^ghs_/);
  });

  test("a fault in its variables is named at once, without the key", async () => {
    const { github, app, open } = await setUpApp();
    const noKey = { READYQ_APP_PRIVATE_KEY: "" };
    for (const [env, words] of [
      [{ READYQ_APP_ID: "" }, "but READYQ_APP_ID is not"],
      [noKey, "but the App's key is not"],
      [{ READYQ_APP_ID: app.privateKey }, "not an App's ID"],
      [{ READYQ_APP_PRIVATE_KEY_FILE: "app.pem" }, "Unset one"],
      [{ ...noKey, READYQ_APP_PRIVATE_KEY_FILE: "app.pem" }, "no such file"],
      [{ ...noKey, READYQ_APP_PRIVATE_KEY_FILE: app.privateKey }, "holds a key, not a path"],
      [{ READYQ_APP_PRIVATE_KEY: app.privateKey.slice(0, 300) }, "not an RSA private key"],
      [{ READYQ_APP_PRIVATE_KEY: pem(generateKeyPairSync("ed25519")) }, "not an RSA private key"],
    ] as const) {
      const { message } = await open(env).catch((error) => error);
      expect(message).toContain(words);
      expect(message).not.toContain(app.privateKey.split("\n")[1]);
    }
    expect(github.requests).toEqual([]);
  });

  test("says why GitHub gives it no token", async () => {
    const { app, open } = await setUpApp();
    const attempt = async (env = {}) => (await open(env)).tokenFor("acme/app");
    const stranger = pem(generateKeyPairSync("rsa", { modulusLength: 2048 }));
    await expect(attempt({ READYQ_APP_PRIVATE_KEY: stranger })).rejects.toThrow(
      "does not accept this private key for the App 100",
    );
    app.install("acme", { repos: [] });
    await expect(attempt()).rejects.toThrow("not installed on acme/app");
    app.install("acme", { suspended: true });
    await expect(attempt()).rejects.toThrow("is suspended on acme");
    app.install("acme", { permissions: { issues: "write" } });
    await expect(attempt()).rejects.toThrow("Pull requests, Contents");
    await expect((await open()).reposOf("other")).rejects.toThrow("not installed on other");
  });
});

test("a personal token lists what it can see of an organisation or a user", async () => {
  const { github, context } = await setUp();
  github.createRepo("acme/Secret", { private: true });
  github.createRepo("acme/old", { archived: true });
  github.createRepo("sam/site", { ownerType: "User" });
  github.createRepo("sam/notes", { ownerType: "User", private: true });
  const as = (login) => credentialsFor(context({ env: github.env(github.userToken(login), "acme/app") }));
  expect((await as("sam")).app).toBe(false);
  expect(await (await as("sam")).tokenFor("acme/app")).toMatch(/^ghp_/);
  expect(await (await as("maintainer")).reposOf("acme")).toEqual(["acme/app", "acme/secret"]);
  expect(await (await as("sam")).reposOf("Sam")).toEqual(["sam/notes", "sam/site"]);
  expect(await (await as("maintainer")).reposOf("sam")).toEqual(["sam/notes", "sam/site"]);
  expect(await (await as("visitor")).reposOf("sam")).toEqual(["sam/site"]);
  await expect((await as("sam")).reposOf("nobody")).rejects.toThrow("no organisation or user named nobody");
});
