import * as fc from "fast-check";
import { expect, test } from "vitest";
import { UserError } from "../../../src/core/model/user-error.ts";
import { setStatus } from "../../../src/verbs/work/status/status.ts";
import { setUpEditors } from "./editors.ts";

const BODY = "<!-- hidden -->\nIntro.\n\nBlocked on legal review.\n\n- [ ] One\n\nRelated to #OTHER\n\nEnd.";
const status = (name) => (me, task) => setStatus(me.context, { task: task.number, status: name, agent: "me" });

/** Each writes to `task`. `other` is an issue that it is related to, and `pull` a pull request. */
const VERBS = {
  check: (me, task) => me.check(task, { step: 1, body: "Differed" }),
  body: async (me, task) => me.update(task, { body: (await me.show(task)).body.replace("Intro", "Start") }),
  details: (me, task) =>
    me.update(task, { base: { title: "Old" }, title: "New", priority: 1, metadata: "a=1", externalRef: ["jira:A-1"] }),
  link: (me, task, { other, pull }) => me.link(task, { blockedBy: [pull.number, other.number] }),
  duplicate: (me, task, { other }) => me.link(task, { duplicateOf: String(other.number) }),
  unlink: (me, task, { other }) => me.unlink(task, { related: [other.number] }),
  unlinked: (me, task) => me.unlink(task, { unlinked: true }),
  create: (me, task) => me.create({ title: `Before ${task.number}`, blocks: [task.number], plan: "Do" }),
  parent: (me, task, { other }) => me.link(task, { parent: other.number }),
  file: (me, task) => me.createMany(JSON.stringify([{ title: "Part", parent: task.number }])),
  accept: (me, task) => me.accept(task.label("question").number),
  plan: (me, task) => me.plan(task, { body: "Do" }),
  note: (me, task) => me.note(task, { body: "Note" }),
  summarize: (me, task) => me.summarize(task, { body: "Built" }),
  close: (me, task) => me.close(task, { body: "Built" }),
  async claim(me, task) {
    await me.claim(task, { force: true });
    await me.renew(task);
    await me.handoff(task, { body: "Over" });
  },
  async release(me, task) {
    await me.claim(task, { force: true });
    await me.release(task);
  },
  hold: status("blocked"),
  open: status("open"),
  supersede: status("superseded"),
};

/** What a person does, and what must be there afterwards. */
const ACTS = {
  remark: (task) => (task.edit({ body: `A remark.\n\n${task.body}` }), () => task.body.includes("A remark.")),
  reword: (task) => (
    task.edit({ body: task.body.replace(/(Intro|Start)\./, "Theirs.") }),
    () => task.body.includes("Theirs.")
  ),
  rename: (task) => (task.edit({ title: "Theirs" }), () => task.title === "Theirs"),
  defer(task) {
    const state = task.edit({ body: `${task.body}\n\nDeferred until: the audit` }).state;
    return () => task.body.includes("\nDeferred until: the audit") && (state === "closed" || task.state === "open");
  },
  label(task) {
    const { state } = task.label("waiting for reply");
    return () => task.labels().includes("waiting for reply") && (state === "closed" || task.state === "open");
  },
};

const FAULTS = ["502", "502-after", "drop", "drop-after", "cut-after", "secondary-403"];
const RUNS = Number(process.env.READYQ_TEST_RUNS ?? 6);

test.each(Object.keys(VERBS))("%s loses no edit and no hold, whenever that and a fault come", async (verb) => {
  const { github, agent } = await setUpEditors({ settings: "settle: 0" });
  let round = 0;

  /** Gives the verb's requests. */
  async function play(interfere) {
    const repo = github.createRepo(`acme/app-${++round}`);
    const [other, pull] = [repo.seedIssue(), repo.seedPull()];
    const task = repo.seedIssue({ title: "Old", body: BODY.replace("OTHER", other.number) });
    const me = agent("me", { repo: repo.fullName });
    github.reset();
    const finish = interfere(task);
    await VERBS[verb](me, task, { other, pull }).catch((error) => {
      if (!(error instanceof UserError)) throw error;
    });
    finish();
    expect(task.body).toContain("<!-- hidden -->");
    return [...github.requests];
  }

  const requests = await play(() => () => {});
  const writes = requests.filter(({ isWrite }) => isWrite).map(({ index }) => index);
  expect(writes.length > 0 || verb === "open").toBe(true);
  // The requests around a write are where a loss would come from.
  const anywhere = fc.integer({ min: 1, max: requests.length });
  const nearWrite = fc
    .tuple(fc.constantFrom(...writes, 1), fc.integer({ min: -1, max: 2 }))
    .map(([at, by]) => Math.max(1, at + by));
  const place = fc.oneof(anywhere, nearWrite, fc.constantFrom(...writes, 1));

  const trial = fc.asyncProperty(
    fc.constantFrom(...Object.keys(ACTS)),
    place,
    fc.constantFrom(...FAULTS),
    place,
    async (act, actAt, fault, faultAt) => {
      await play((task) => {
        let isKept = () => true;
        const unhook = github.beforeRequest(({ index }) => index === actAt && (isKept = ACTS[act](task)));
        github.fail(fault, { at: faultAt, retryAfter: 1 });
        return () => {
          unhook();
          github.clearFaults();
          expect(isKept(), JSON.stringify([task.title, task.state, task.body])).toBe(true);
        };
      });
    },
  );
  await fc.assert(trial, { seed: verb.length, numRuns: RUNS, endOnFailure: true });
});
