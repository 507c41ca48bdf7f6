import { expect, test } from "vitest";
import { expectRefusal, TRANSPORTS } from "../work/agents.ts";
import { once, setUpEditors } from "./editors.ts";

test("triage lists what each task lacks, a plan only on request, with no word of an outsider's", async () => {
  const { github, me } = await setUpEditors({ settings: "projects: { web: { label: web } }" });
  github.seed([
    { labels: ["web"] },
    { body: "- [ ] A step" },
    { body: "- [ ] A step", labels: ["web"] },
    { author: "stranger", title: "SECRET", body: "Blocked by secret/secret#1" },
    { kind: "pr" },
    { labels: ["web", "epic"] },
  ]);
  const list = await me.triage();
  expect(list.tasks.map(({ number, needs }) => [number, ...needs])).toEqual([
    [4, "acceptance", "project"],
    [2, "project"],
  ]);
  expect((await me.triage({ needs: ["plan"] })).tasks).toMatchObject([{ number: 1, needs: ["plan"] }]);
  expect(JSON.stringify(list)).not.toMatch(/secret/i);
  expect(await me.triage({ needs: ["project"], limit: 1 })).toMatchObject({ total: 2, tasks: [{ number: 4 }] });
});

test.each(TRANSPORTS)("accepting over $over applies the label afresh where it has to", async ({ graphql }) => {
  const { github, agent, me } = await setUpEditors({ graphql });
  const [, edited] = github.seed([
    { author: "stranger" },
    { author: "stranger", labels: ["ready-for-agent"] },
    { author: "stranger", labels: [{ name: "accepted", by: "stranger" }] },
    {},
  ]);
  edited.edit({ body: "Changed" }, { by: "stranger", daysAgo: 2 });
  await me.accept(1, 2, 3, 4);
  expect(github.writeLog().join("\n").replaceAll("acme/app", "").split("\n")).toEqual([
    "addLabels #1 accepted",
    "removeLabels #2 ready-for-agent",
    "addLabels #2 ready-for-agent",
    "removeLabels #3 accepted",
    "addLabels #3 accepted",
  ]);
  const reader = agent("reader", { token: github.userToken("maintainer") });
  expect((await reader.triage({ needs: ["acceptance"] })).total).toBe(0);
});

test("one wrong number accepts nothing", async () => {
  const { github, me } = await setUpEditors();
  github.seed([{ author: "stranger" }]);
  await expectRefusal(me.accept(1, 9), "not-found", 2);
  expect(github.writeLog()).toEqual([]);
});

test.each(TRANSPORTS)("over $over, a text that may not have been read is not accepted", async ({ graphql }) => {
  const { github, repo, me } = await setUpEditors({ graphql });
  const task = repo.seedIssue({ author: "stranger", body: "Harmless" });
  const versionIn = ({ message }) => /--accept (1@\w+)/.exec(message)[1];
  task.edit({ body: "SECRET" }, { by: "stranger" });
  const refusal = await expectRefusal(me.accept(1), "conflict");
  expect(refusal.message).not.toContain("SECRET");

  task.edit({ title: "Swapped" }, { by: "stranger" });
  const version = versionIn(await expectRefusal(me.accept(versionIn(refusal)), "conflict"));
  expect(github.writeLog()).toEqual([]);
  await me.accept(version);
  expect(task.labels()).toContain("accepted");
});

test("a text that is swapped just before the label goes on is not accepted", async () => {
  const { github, repo, me } = await setUpEditors();
  const task = repo.seedIssue({ author: "stranger" });
  const [{ version }] = (await me.triage()).tasks;
  const swap = () => (task.edit({ body: "Swapped" }, { by: "stranger" }), github.clock.advance(2000));
  once(github, ({ isWrite }) => isWrite, swap);
  await expectRefusal(me.accept(`1@${version}`), "conflict");
  expect([task.labels(), (await me.show(1)).state]).toEqual([[], "triage"]);
});

test.each(TRANSPORTS)("over $over, a question and an RFC can be accepted", async ({ graphql }) => {
  const { github, me } = await setUpEditors({ graphql });
  github.seed([{ labels: ["question"] }, { title: "[RFC] Caching" }]);
  expect((await me.accept(1, 2)).tasks.map(({ state }) => state)).toEqual(["ready", "ready"]);
});
