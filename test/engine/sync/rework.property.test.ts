import * as fc from "fast-check";
import { expect, test } from "vitest";
import { judgeChecks } from "../../../src/adapters/github/check-results.ts";
import { evaluate } from "../../../src/core/graph/evaluate.ts";
import { toTask } from "../../../src/core/graph/to-task.ts";
import { blankItem } from "../../../src/core/model/item.ts";
import { DEFAULT_SETTINGS } from "../../../src/core/settings/settings.ts";
import { writeEntry } from "../../../src/core/text/record/comments.ts";
import { interpret } from "../../../src/engine/sync/interpret/interpret.ts";
import { Readings } from "../../../src/engine/sync/interpret/readings.ts";

const [TASK, PULL] = ["acme/app#1", "acme/app#2"];
const MINUTE = 60_000;
const { attempts, lease } = DEFAULT_SETTINGS.claims;

const nameOf = (request) => `request ${request}`;

const reviewer = fc.constantFrom("lead", "lead", "visitor", "checker[bot]");
const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.tuple(
      fc.constant("check"),
      fc.constantFrom("a", "b"),
      fc.constantFrom("failure", "failure", "success", "cancelled", null),
    ),
  },
  { weight: 2, arbitrary: fc.tuple(fc.constant("conflict"), fc.constantFrom(true, false, null)) },
  { weight: 3, arbitrary: fc.tuple(fc.constantFrom("refuse", "approve", "thread", "command"), reviewer) },
  { weight: 5, arbitrary: fc.tuple(fc.constant("claim")) },
  { weight: 5, arbitrary: fc.tuple(fc.constantFrom("push", "push", "release", "lapse", "resolve")) },
);

/** One task and its pull request as GitHub would give them, with a record of its own of what agents were given. */
function story(isAgents) {
  let [now, lastId, head, committedAt, conflicts] = [Date.UTC(2026, 0, 1), 0, "c0", 0, false];
  let [runs, reviews, threads, requests] = [[], [], [], []];
  let [claim, isLive, isLent, taken] = [null, false, false, []];
  const [onTask, onPull, given] = [[], [], new Set()];
  const post = (list, author, body) =>
    list.push({ id: ++lastId, nodeId: "", author, body, createdAt: now, updatedAt: now }) && lastId;
  const write = (content) => post(onTask, "runner", writeEntry({ agent: "a", nonce: `n${lastId}`, ...content }, 1));
  const take = (more) => (claim = write({ kind: "claim", after: claim, lease, renewals: 0, ...more }));
  const remark = (author) => ({ id: ++lastId, author, at: now, commit: head });
  const ask = (kind, id, author) => author === "lead" && requests.push({ kind, id, isUnheard: isLive });
  take();
  const openedAt = (committedAt = now += MINUTE);

  function queueNow(status = "open") {
    const standing = {
      head,
      committedAt,
      ...judgeChecks(runs),
      conflicts,
      autoMerge: false,
      reviewCount: 0,
      reviews,
      threads,
    };
    const task = {
      ...blankItem(TASK),
      number: 1,
      author: "lead",
      comments: [...onTask],
      status: status === "open" ? "open" : "completed",
    };
    const pull = {
      ...blankItem(PULL),
      number: 2,
      kind: "pr",
      status,
      author: isAgents ? "runner" : "lead",
      createdAt: openedAt,
      updatedAt: committedAt,
      comments: [...onPull],
      pull: { draft: false, fork: false, branch: "fix", base: "main", head, standing },
    };
    pull.native.closes = [TASK];
    const world = {
      repo: "acme/app",
      host: "github.localhost",
      private: false,
      items: [task, pull],
      absences: [],
      roles: ["lead", "runner"],
      settings: DEFAULT_SETTINGS,
      linking: [],
      now,
    };
    return evaluate(interpret(world, new Readings()).snapshot);
  }

  /** By cause, the names of what is wrong now. */
  const troubles = () => ({
    conflict: conflicts ? [`conflict ${head}`] : [],
    checks: ["a", "b"].some((name) => runs.findLast((run) => run.name === name)?.result === "failure")
      ? [`checks ${head}`]
      : [],
    review: requests.map(({ id }) => nameOf(id)),
  });
  const opine = (author, approves) => {
    reviews = [...reviews.filter((review) => review.author !== author), { ...remark(author), approves }];
    if (author === "lead") requests = requests.filter(({ kind }) => kind !== "review");
    if (!approves) ask("review", lastId, author);
  };

  const acts = {
    check: (name, result) => runs.push({ name, source: "CI", order: ++lastId, result }),
    conflict: (value) => (conflicts = value),
    refuse: (author) => opine(author, false),
    approve: (author) => opine(author, true),
    thread(author) {
      threads = [...threads, { id: `t${lastId}`, comments: [remark(author)] }];
      ask("thread", lastId, author);
    },
    resolve: () => ([threads, requests] = [[], requests.filter(({ kind }) => kind !== "thread")]),
    command(author) {
      ask("command", post(onPull, author, "/rework"), author);
      isLent ||= author === "lead";
    },
    push() {
      // As the reconcile after a push does.
      const own = onTask.find(({ id }) => id === claim);
      if (isLive)
        Object.assign(own, { body: own.body.replace('"renewals"', '"ended":"review","renewals"'), updatedAt: now });
      [head, committedAt, conflicts, runs, isLive] = [`c${++lastId}`, now, null, [], false];
      requests = requests.filter(({ id, isUnheard }) => isUnheard && !given.has(nameOf(id)));
    },
    release() {
      if (!isLive) return;
      write({ kind: "release", claim, text: "" });
      for (const request of requests) request.isUnheard &&= request.id < claim;
      isLive = false;
    },
    lapse() {
      if (isLive) for (const name of taken) given.delete(name);
      [now, isLive] = [now + lease, false];
    },
    claim() {
      const { state, facts } = queueNow().verdict(TASK);
      if (state !== "rework") return false;
      take({ duringReview: true, rework: facts.rework.round });
      taken = Object.values(troubles())
        .flat()
        .filter((name) => !given.has(name));
      for (const name of taken) given.add(name);
      return (isLive = true);
    },
  };

  function act([name, ...details]) {
    now += MINUTE;
    const done = acts[name](...details);
    const { state, rework } = toTask(queueNow(), TASK);
    expect(state).toBe(isLive ? "in-progress" : rework.length > 0 ? "rework" : "in-review");
    if (!isAgents && !isLent) expect(rework).toEqual([]);
    for (const cause of rework)
      expect(
        troubles()[cause].filter((one) => !given.has(one)),
        cause,
      ).not.toEqual([]);
    return done;
  }
  return { act, queueNow, isTroubled: () => Object.values(troubles()).flat().length > 0 };
}

test("no cause is offered twice, no person's pull request is offered, and each ends in a merge or with a person", () => {
  const endings = new Set();
  void fc.assert(
    fc.property(
      fc.boolean(),
      fc.array(step, { maxLength: 30, size: "max" }),
      fc.constantFrom("mends", "fails again", "gives up"),
      (isAgents, steps, habit) => {
        const { act, queueNow, isTroubled } = story(isAgents);
        steps.forEach(act);

        act(["release"]);
        for (let rounds = 1; act(["claim"]); rounds++) {
          expect(rounds).toBeLessThanOrEqual(attempts);
          act([habit === "gives up" ? "release" : "push"]);
          if (habit !== "gives up") act(["check", "a", habit === "mends" ? "success" : "failure"]);
        }
        const queue = queueNow();
        const needsPerson = queue.attention().some(({ kind }) => kind === "stuck-rework");
        if (isAgents) expect(needsPerson).toBe(isTroubled());
        if (!isTroubled()) expect(queueNow("merged").verdict(TASK).state).toBe("closed");
        endings.add(queue.facts(TASK).rework?.stuck ?? (isTroubled() ? "its author's" : "merged"));
      },
    ),
    { numRuns: 300 },
  );
  expect(endings).toEqual(new Set(["its author's", "merged", "no-push", "rounds"]));
});
