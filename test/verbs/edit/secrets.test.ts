import { createHash, generateKeyPairSync } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Secrets } from "../../../src/core/model/secrets.ts";
import { expectRefusal } from "../work/agents.ts";
import { setUpEditors } from "./editors.ts";

/** Made here, so that no scanner finds a key in this file. */
const random = (length) =>
  createHash("sha512").update("seed").digest("base64").replace(/\W/g, "").repeat(2).slice(0, length);
const KEY = `ghp_${random(36)}`;
const PEM = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" }).trim();

test.each([
  KEY,
  `github_pat_${random(82)}`,
  `sk-ant-api03-${random(90)}`,
  `AKIA${random(60)
    .replace(/[^A-Z]/g, "")
    .slice(0, 16)}`,
  `xoxb-2841-${random(24)}`,
  PEM,
  JSON.stringify(PEM),
])("key format %# is found and masked", (key) => {
  const secrets = new Secrets();
  expect(() => secrets.refuse(`Log:\nusing ${key} now`, "the note")).toThrow(
    /^Line 2 of the note holds .*"using .*\[secret\]"/,
  );
  expect(secrets.mask(`using ${key} now`)).not.toContain(key.slice(30, 45) || key);
});

test.each([String.raw`{"log":"login\n`, "?auth%3D", String.raw`token\u003d`, "^[[1;32m"])(
  "a key after %j is found",
  (lead) => {
    expect(new Secrets().mask(lead + KEY)).toBe(`${lead}[secret]`);
  },
);

test.each([
  "DB_PASSWORD=VALUE",
  'export API_KEY="VALUE"',
  "DATABASE_URL=postgres://app:VALUE@db/app",
  "  APP_SECRET: VALUE",
])("%s is found in a text, though no variable of this process has it", (line) => {
  expect(new Secrets().mask(line.replace("VALUE", "xK3v9Qw2LmP7"))).toBe(line.replace("VALUE", "[secret]"));
});

test("ordinary text raises no alarm, even among ordinary variables", () => {
  const secrets = new Secrets({
    POSTGRES_PASSWORD: "postgres",
    API_TOKEN: "changeme",
    SECRET_KEY: "local-dev",
    MAX_TOKENS: "100000000",
    TOKEN_FILE: "docs/editing.md",
    GOOGLE_APPLICATION_CREDENTIALS: "/home/runner/key.json",
    SSH_AUTH_SOCK: "/tmp/agent.1234",
    DATABASE_URL: "postgres://app:password@localhost/app",
    PWD: "/home/runner/work2",
  });
  const docs = new URL("../../../docs/", import.meta.url);
  const pages = readdirSync(docs).filter((name) => name.endsWith(".md"));
  const text = [
    ...pages.map((name) => readFileSync(new URL(name, docs), "utf8")),
    "postgres changeme local-dev 100000000 /home/runner/key.json /tmp/agent.1234 /home/runner/work2 password",
    `ghp_${"x".repeat(36)} AKIAIOSFODNN7EXAMPLE sk-ant-... task-${random(45)} ${createHash("sha256").digest("hex")}`,
    "GH_TOKEN: ${{ secrets.K8S_S3_V2 }} SORT_KEY=created_at_v2 S3_KEY=sha256(v1x2) DB_PASSWORD=password123",
    "COMMIT_SHA=4b27d31e9f0a DATABASE_URL=postgres://app:hunter2@localhost/app",
    "-----BEGIN RSA PRIVATE KEY-----\n...\n-----END RSA PRIVATE KEY-----",
  ].join("\n");
  expect(secrets.mask(text)).toBe(text);
});

test("no verb posts the token, a secret variable or a key, and none repeats it", async () => {
  const { github, repo, agent } = await setUpEditors();
  const token = github.userToken("maintainer");
  const env = { ...github.env(token, repo), DEPLOY_PASSWORD: "Tr0ub4dor&3", DB: "mysql://app:s3cr3t-pw@db/app" };
  const me = agent("me", { token, env });
  const task = repo.seedIssue({ body: "- [ ] One" });
  for (const secret of [token, "Tr0ub4dor&3", "s3cr3t-pw", KEY]) {
    const body = `Built.\n- using ${secret}`;
    const calls = [
      ...["note", "plan", "summarize", "handoff", "close", "update"].map((verb) => () => me[verb](task, { body })),
      () => me.check(task, { step: 1, body }),
      () => me.update(task, { title: secret, addLabel: ["bug"] }),
      () => me.update(task, { metadata: { key: secret } }),
      () => me.create({ title: secret }),
      () => me.create({ title: "New", plan: body }),
      () => me.createMany(JSON.stringify([{ title: "First" }, { title: "Second", body }])),
    ];
    for (const call of calls) {
      const { message } = await expectRefusal(call(), "bad-input", 2);
      expect([message.includes(secret), /^Line \d/.test(message)], message).toEqual([false, true]);
    }
  }
  expect(github.writeLog()).toEqual([]);
});

test("a key that a person pasted stops no edit, and no briefing repeats it", async () => {
  const { github, repo, me, warm } = await setUpEditors({ settings: "settle: 0" });
  const task = repo.seedIssue({ title: KEY, body: `- [ ] Rotate ${KEY}` });
  await me.check(task, { step: 1 });
  expect(task.body).toBe(`- [x] Rotate ${KEY}`);
  await warm();
  task.comment("/prime");
  await warm();
  const posted = repo.items().flatMap((item) => item.comments().map(({ body }) => body));
  expect(posted.filter((body) => body.includes("secret]") || body.includes("secret\\]"))).toHaveLength(2);
  expect(posted.join()).not.toContain(KEY.slice(4));
  github.reset();
  await warm();
  expect(github.writeLog()).toEqual([]);
});
