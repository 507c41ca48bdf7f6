import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Mirror } from "../../../src/adapters/mirror/mirror.ts";
import { taskBriefing } from "../../../src/core/briefing/task-briefing.ts";
import { toTask } from "../../../src/core/graph/to-task.ts";
import { blankItem } from "../../../src/core/model/item.ts";
import { DEFAULT_SETTINGS } from "../../../src/core/settings/settings.ts";
import { assessOffline } from "../../../src/engine/sync/assess.ts";
import { Readings } from "../../../src/engine/sync/interpret/readings.ts";
import { evaluateNear } from "../../../src/engine/sync/near/assess-near.ts";
import { basisOf } from "../../../src/engine/sync/near/ties.ts";
import { store, storeSome } from "../../../src/engine/sync/store.ts";
import { shownLinks } from "../../../src/verbs/read/show.ts";
import { scratchFolder } from "../../doors.ts";

const RUNS = Number(process.env.PROPERTY_RUNS ?? 30);
const SEED = Number(process.env.PROPERTY_SEED ?? 1);
const NOW = Date.UTC(2031, 0, 1);
/** Of these places, the last is an issue that was transferred, and the three before it are in another repository. */
const PLACES = 36;
const idAt = (place) => (place >= PLACES - 4 && place < PLACES - 1 ? `acme/lib#${place}` : `acme/app#${place + 1}`);

const says = (item, text) => (item.body += `${text}\n\n`);
/** Each gets the item, two other ids and a small number. */
const TRAITS = [
  (item, a) => says(item, `Blocked by ${a}`),
  (item, a) => says(item, `Blocks ${a}`),
  (item, a) => says(item, `Part of ${a}`),
  (item, a, b) => says(item, `## Sub-tasks\n- [ ] ${a}\n- [ ] ${b} (requires ${a})\n\n## Notes`),
  (item, _, __, n) => (item.title = `T00${n}: a step`),
  (item, _, __, n) => says(item, `Depends on T00${n}`),
  (item, _, __, n) => says(item, `Blocks T00${n}`),
  (item, a) => item.native.blockedBy.push(a),
  (item, a) => (item.native.parent = a),
  (item, a) => item.native.children.push(a),
  (item, a) => item.comments.push({ id: 1, author: "maintainer", body: `Blocks ${a}`, createdAt: 1, updatedAt: 1 }),
  (item) => Object.assign(item, { status: "completed", closedAt: NOW - 1000 }),
  (item, a) =>
    Object.assign(item, { status: "duplicate", closedAt: NOW - 1000, native: { ...item.native, duplicateOf: a } }),
  (item, a, _, n) => {
    const merged = n % 2 === 0 && { status: "merged", closedAt: NOW - 1000 };
    Object.assign(item, {
      kind: "pr",
      pull: { draft: false, fork: false, branch: "fix", head: "", base: "next" },
      ...merged,
    });
    says(item, `Closes ${a}`);
  },
  (item, _, __, n) => item.labels.push({ id: `P${n}`, name: `P${n}` }),
  (item) => item.labels.push({ id: "hold", name: "on-hold" }),
  (item, _, __, n) => (item.createdAt = NOW - n * 20_000),
];

const place = fc.nat(PLACES - 1);
const traits = fc.array(fc.tuple(fc.nat(TRAITS.length - 1), place, place, fc.nat(3)), { maxLength: 3 });
const story = fc.record({
  backlog: fc.array(traits, { minLength: PLACES - 1, maxLength: PLACES - 1 }),
  movedTo: fc.nat(PLACES - 2),
  steps: fc.array(fc.record({ changed: fc.nat(PLACES - 2), traits, asked: fc.nat(PLACES - 5) }), {
    minLength: 8,
    maxLength: 8,
  }),
});

function itemAt(at, chosen) {
  const id = idAt(at);
  const item = { ...blankItem(id), number: Number(id.split("#")[1]), title: `Issue ${at}`, author: "maintainer" };
  for (const [trait, a, b, n] of chosen) if (a !== at && b !== at) TRAITS[trait](item, idAt(a), idAt(b), n);
  return item;
}

const META = {
  repository: {
    repo: "acme/app",
    url: "https://github.com/acme/app",
    private: false,
    defaultBranch: "main",
    viewer: "maintainer",
    at: NOW,
    labels: [],
    closed: { ids: [], total: 0 },
    closedQueues: [],
  },
  settings: { ...DEFAULT_SETTINGS, doneBranches: ["next"] },
  insiders: ["maintainer"],
  sweptAt: NOW,
};

function withEngine(path, partial, use) {
  const mirror = Mirror.open(path, () => {}, undefined, partial);
  try {
    return use({ mirror, readings: new Readings(mirror) });
  } finally {
    mirror.close();
  }
}

const unranked = (queue, id) => taskBriefing(queue, id, { posted: false }).replace(/, ranked \d+ of \d+/, "");

test("in any graph, a task's surroundings give its verdict, and hold every task whose state a change moves", async () => {
  const folder = scratchFolder();
  const shares = [];
  let files = 0;
  function play({ backlog, movedTo, steps }) {
    const path = join(folder, `${files++}.sqlite`);
    const items = backlog.map((chosen, at) => itemAt(at, chosen));
    const absences = [{ id: idAt(PLACES - 1), movedTo: idAt(movedTo) }];
    const evaluateWhole = () =>
      assessOffline({ mirror: Mirror.holding({ items, absences, meta: META }), readings }, NOW);
    const readings = new Readings();
    let before = withEngine(path, false, (engine) => {
      engine.mirror.record({ items, absences, meta: META });
      const view = assessOffline(engine, NOW);
      store(engine, {
        ...view,
        assessed: { revision: engine.mirror.revision, assessment: { basis: basisOf(engine) } },
      });
      return view.queue;
    });
    for (const { changed, traits: chosen, asked } of steps) {
      const id = idAt(asked);
      const alone = withEngine(path, true, (engine) => evaluateNear(engine, [id], NOW));
      expect(toTask(alone.queue, id)).toEqual(toTask(before, id));
      expect(shownLinks(alone.queue, alone.queue.verdict(id))).toEqual(shownLinks(before, before.verdict(id)));
      expect(unranked(alone.queue, id)).toEqual(unranked(before, id));
      shares.push(alone.items.length / items.length);

      items[changed] = itemAt(changed, chosen);
      const { queue: after } = evaluateWhole();
      withEngine(path, true, (engine) => {
        engine.mirror.record({ items: [items[changed]] });
        const near = evaluateNear(engine, [], NOW);
        for (const { id: task, state, settling } of after.verdicts) {
          if (near.exact.has(task)) expect(toTask(near.queue, task)).toEqual(toTask(after, task));
          else if (!settling && !before.verdict(task).settling) expect(state, task).toBe(before.verdict(task).state);
        }
        storeSome(engine, near);
      });
      before = after;
    }
  }
  await fc.assert(fc.property(story, play), { seed: SEED, numRuns: RUNS, endOnFailure: true });
  // Surroundings that held everything would prove nothing.
  expect(shares.filter((share) => share < 0.5).length).toBeGreaterThan(shares.length / 3);
}, 600_000);
