import { expect, test } from "vitest";
import { evaluate } from "../../../src/core/graph/evaluate.ts";
import { queueOf, statesOf, why } from "./ask.ts";
import { buildFacts, buildSnapshot, DAY, idOf, NOW, type Sketch } from "./build-facts.ts";

const claim = { id: 7, agent: "ada`\n@x", since: NOW - 1000, until: NOW + 5000 };

test.each<[Omit<Sketch, "number">, string, string]>([
  [{}, "ready", "Nothing blocks it."],
  [{ status: "not-planned", blockedBy: [9] }, "closed", "Closed as not planned."],
  [{ isQueue: true, blockedBy: [9] }, "ignored", "It holds the queue briefing and is not a task."],
  [{ labels: ["Skip"] }, "ignored", "Ignored because of the label `Skip`."],
  [{ hiddenBlockers: 2, kind: "pr" }, "blocked", "Blocked by 2 items that this token cannot read (GitHub dependency)."],
  [{ overLimit: 200, trusted: false }, "blocked", "Blocked because its body has more than 200 references"],
  [{ kind: "pr", unaccepted: "outsider" }, "in-review", "It is an open pull request"],
  [{ unaccepted: "outsider", labels: ["on-hold"] }, "triage", "An outsider wrote it"],
  [{ unaccepted: "everyone" }, "triage", "The settings require every issue to be accepted"],
  [{ unaccepted: "edited-since" }, "triage", "An outsider changed it after it was accepted."],
  [{ unaccepted: "not-by-insider" }, "triage", "Its accept label was not applied by an insider."],
  [{ unaccepted: "unpublished" }, "triage", "This token may not list the repository's roles"],
  [{ labels: ["On-Hold"], work: { claim } }, "held", "Held by the label `On-Hold`."],
  [{ deferredUntil: NOW + DAY, trusted: false }, "held", "Held until 2026-06-02 by"],
  [{ deferredUntil: Infinity }, "held", "whose date cannot be read"],
  [{ deferredUntil: NOW }, "ready", "Nothing blocks it."],
  [{ exported: { state: "held", name: "deferred" } }, "held", "Held by its status `deferred` in the export."],
  [{ exported: { state: "held", name: "deferred", until: NOW } }, "ready", "Nothing blocks it."],
  [{ exported: { state: "in-progress", name: "hooked" } }, "in-progress", "Its status in the export is `hooked`."],
  [{ work: { claim }, labels: ["epic"] }, "in-progress", "Claimed by `ada(at)x`."],
  [{ assignees: ["visitor"] }, "in-progress", "It has an assignee."],
  [{ labels: ["epic"], settlesAt: NOW + 1 }, "epic", "It is an epic: it has the label `epic`."],
  [{ type: "Epic" }, "epic", "It is an epic: its issue type is `Epic`."],
  [{ hiddenChildren: 1 }, "epic", "GitHub counts 1 open child that this token cannot read."],
  [{ children: [9], text: { children: [9] } }, "epic", "It lists 1 child that cannot be read and may be open: #9."],
  [{ parent: 9 }, "ready", "Nothing blocks it."],
  [{ settlesAt: NOW + 1 }, "held", "Held because it is new"],
])("%j is %s", (sketch, state, reason) => {
  const queue = queueOf([{ number: 1, ...sketch }], { settings: { ignoreLabels: ["skip"] } });
  expect(statesOf(queue)).toBe(state);
  expect(why(queue, 1)[0]).toContain(reason);
});

test("a reason for triage names the label that accepts", () => {
  expect(why(queueOf([{ number: 1, unaccepted: "outsider" }]), 1)[1]).toContain("adding the label `accepted`");
});

test("an assignee changes nothing when the settings say so", () => {
  expect(statesOf(queueOf([{ number: 1, assignees: ["ada"] }], { settings: { assigned: "ready" } }))).toBe("ready");
});

test("only a task that would be ready is settling", () => {
  const queue = queueOf([
    { number: 1, settlesAt: NOW + 20 },
    { number: 2, settlesAt: NOW + 10, labels: ["on-hold"] },
  ]);
  expect(queue.verdicts.map(({ settling }) => settling)).toEqual([true, false]);
  expect(queue.changesAt).toBe(NOW + 20);
});

test("the clock next matters when a deferral or a claim ends", () => {
  expect(queueOf([{ number: 1, deferredUntil: NOW + DAY }]).changesAt).toBe(NOW + DAY);
  expect(queueOf([{ number: 1, deferredUntil: NOW + DAY, work: { claim } }]).changesAt).toBe(claim.until);
  expect(queueOf([{ number: 1, deferredUntil: Infinity }]).changesAt).toBeNull();
});

test.each<[Omit<Sketch, "number">, string]>([
  [{ closes: [1] }, "in-review"],
  [{ text: { closes: [1] }, fork: true }, "in-review"],
  [{ text: { closes: [1] }, trusted: false }, "in-review"],
  [{ closes: [1], draft: true }, "in-progress"],
  [{ closes: [1], trusted: false, fork: true }, "ready"],
  [{ closes: [1], status: "unmerged" }, "ready"],
  [{ closes: [1], repo: "acme/lib" }, "ready"],
])("the pull request %j leaves its task %s", (pull, state) => {
  expect(queueOf([{ number: 1 }, { number: 2, kind: "pr", ...pull }]).verdict(idOf(1))?.state).toBe(state);
});

test.each(["handed-off", "lapsed"] as const)("a draft does not keep a task that was %s", (how) => {
  const queue = queueOf([
    { number: 1, work: { left: { how, agent: "ada" } } },
    { number: 2, kind: "pr", draft: true, closes: [1] },
  ]);
  expect(statesOf(queue)).toBe("ready in-review");
  expect(why(queue, 1)).toContain("Work so far is in the draft pull request #2.");
});

test("items from a tracker without numbers go by age, then id", () => {
  const exported = (id: string, createdAt: number) => {
    const facts = buildFacts({ number: 1, createdAt });
    return { ...facts, item: { ...facts.item, id, number: null } };
  };
  const queue = evaluate(buildSnapshot([exported("bd-b", 2), exported("bd-z", 1), exported("bd-a", 2)], { repo: "" }));
  expect(queue.ready.map(({ id }) => id)).toEqual(["bd-z", "bd-a", "bd-b"]);
  expect(queue.verdict("bd-a")?.rank).toBe(2);
});

test("numbers far apart are all found, and look-alikes are not", () => {
  const queue = queueOf([{ number: 2 ** 30, blockedBy: [7] }, { number: 7 }]);
  expect(queue.dependents(idOf(7))).toEqual([idOf(2 ** 30)]);
  expect(queue.verdict(idOf(2 ** 30))?.state).toBe("blocked");
  expect(["acme/app#07", "acme/app#", "acme/app#7x", "acme/apps#7"].filter((id) => queue.facts(id))).toEqual([]);
});
