import * as fc from "fast-check";
import { expect, it } from "vitest";
import { claimsToDelete } from "../../../src/core/graph/record/ledger.ts";
import { entryReader, workReader } from "../../../src/engine/sync/interpret/read-work.ts";
import { DEFAULT_SETTINGS } from "../../../src/core/settings/settings.ts";
import { writeEntry } from "../../../src/core/text/record/comments.ts";
import { ownershipOf } from "../../../src/engine/claims/claim-status.ts";
import { MINUTE, setUpAgents } from "../../verbs/work/agents.ts";

const AGENTS = ["ada", "bo", "cy"];
const LEASE = 60 * MINUTE;

/**
 * Agents act on what they last read, which may be arbitrarily old, and may be killed between any two steps. This
 * explores far more orders than processes could.
 */
it("never has two holders or revives a void claim, in any order of stale writes", async () => {
  const acts = [
    "read",
    "read",
    "claim",
    "claim",
    "clean",
    "renew",
    "handoff",
    "release",
    "force",
    "kill",
    "wait",
    "forge",
    "quote",
    "sweep",
  ];
  const steps = fc.array(fc.record({ act: fc.constantFrom(...acts), agent: fc.constantFrom(...AGENTS) }), {
    minLength: 10,
    maxLength: 80,
  });
  const seen = new Set();
  await fc.assert(
    fc.property(steps, (script) => {
      let [now, nextId, comments] = [LEASE, 1, []];
      const read = () => {
        const item = { number: 1, kind: "issue", status: "open", private: false, history: null, comments };
        const entryOf = entryReader({ roles: ["team"], settings: DEFAULT_SETTINGS });
        const alone = { questionOf: () => undefined, pullsOf: () => [], labels: [] };
        return workReader({ ...alone, entryOf, attempts: 99, now })(item).work;
      };
      const post = (body, author = "team") =>
        comments.push({ id: nextId++, author, body, createdAt: now, updatedAt: now });
      const write = (agent, content) =>
        writeEntry({ agent, nonce: String(nextId), text: "", lease: LEASE, renewals: 0, ...content }, 1);
      const views = Object.fromEntries(AGENTS.map((agent) => [agent, read()]));
      const bids = {};
      const [voided, superseded] = [new Set(), new Set()];
      const winnerAfter = new Map();

      for (const { act, agent } of script) {
        const { ledger, claim: live } = views[agent];
        const last = ledger.turns.at(-1)?.id ?? null;
        const own = ownershipOf(ledger, agent).claim;
        if (act === "read") views[agent] = read();
        if (act === "kill") delete bids[agent];
        if (act === "wait") now += 35 * MINUTE;
        if (act === "claim" && !live) {
          bids[agent] = nextId;
          if (winnerAfter.has(last)) voided.add(nextId);
          else winnerAfter.set(last, nextId);
          post(write(agent, { kind: "claim", after: last }));
        }
        if (act === "clean" && read().ledger.voided.some(({ id }) => id === bids[agent]))
          comments = comments.filter(({ id }) => id !== bids[agent]);
        if (act === "sweep")
          comments = comments.filter(({ id }) => !claimsToDelete(read().ledger, now).some((claim) => claim.id === id));
        // Even a loser's comment may be edited.
        if (act === "renew")
          for (const comment of comments) if ([own?.id, bids[agent]].includes(comment.id)) comment.updatedAt = now;
        if ((act === "handoff" || act === "release") && own) post(write(agent, { kind: act, claim: own.id }));
        if (act === "force" && last) post(write(agent, { kind: "release", claim: last, forced: true }));
        const before = read();
        const current = before.ledger.turns.at(-1)?.id ?? null;
        if (act === "forge")
          for (const kind of ["claim", "release"])
            post(write("eve", { kind, after: current, claim: current }), "stranger");
        if (act === "quote") post(`> ${write("eve", { kind: "claim", after: current })}`);

        const work = read();
        expect(work).toEqual(before);
        const holders = AGENTS.filter((name) => ownershipOf(work.ledger, name).is === "holder");
        expect(holders).toEqual(work.claim ? [work.claim.agent] : []);
        expect(work.ledger.turns.map(({ id }) => id)).toEqual([...winnerAfter.values()]);
        expect(voided.has(work.claim?.id) || superseded.has(work.claim?.id)).toBe(false);
        work.ledger.turns.forEach(({ id, ending }, place, turns) => {
          if (place < turns.length - 1 || (ending && ending.how !== "lapsed")) superseded.add(id);
          seen.add(ending?.how);
        });
        if (work.ledger.voided.length > 0) seen.add("void");
        if (work.ledger.late.length > 0) seen.add("late");
      }
    }),
    { seed: 4, numRuns: 300 },
  );
  expect(seen).toEqual(new Set([undefined, "lapsed", "released", "forced", "handed-off", "void", "late"]));
});

it("lets exactly the holder write, through the verbs, among killed losers and forgers", async () => {
  const acts = ["claim", "claim", "renew", "handoff", "force", "wait", "loser", "forge"];
  const steps = fc.array(fc.record({ act: fc.constantFrom(...acts), name: fc.constantFrom(...AGENTS) }), {
    minLength: 10,
    maxLength: 14,
  });
  const { agent, repo, github } = await setUpAgents({ settings: "claims: { attempts: 99 }" });
  const agents = Object.fromEntries([...AGENTS, "person"].map((name) => [name, agent(name)]));
  const succeeds = (call) =>
    call.then(
      () => true,
      (error) => (error.exitCode === 3 ? false : Promise.reject(error)),
    );
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const task = repo.openIssue({ daysAgo: 1 });
      let [owner, lapsed] = [null, false];
      for (const { act, name } of script) {
        const copied = task
          .comments()
          .findLast(({ body, author }) => author === "maintainer" && body.includes("readyq:claim"));
        const copy = copied?.body.replaceAll(/ada|bo\b|cy\b/g, "eve");
        if (act === "claim") {
          const free = owner === null || owner === name || lapsed;
          expect(await succeeds(agents[name].claim(task))).toBe(free);
          if (free) [owner, lapsed] = [name, false];
        } else if (act === "renew") {
          expect(await succeeds(agents[name].renew(task))).toBe(owner === name);
          if (owner === name) lapsed = false;
        } else if (act === "force" || (act === "handoff" && owner === name)) {
          await (act === "force" ? agents.person.release(task, { force: true }) : agents[name].handoff(task));
          owner = null;
        } else if (act === "wait") {
          github.clock.advance(61 * MINUTE);
          lapsed = true;
        } else if (act === "loser" && copy) task.comment(copy);
        else if (act === "forge" && copy)
          task.comment(copy.replace(/"after":\w+/, `"after":${copied.id}`), { by: "stranger" });
      }
      expect((await agents.person.show(task)).claim?.agent ?? null).toBe(lapsed ? null : owner);
    }),
    { seed: 11, numRuns: 8 },
  );
});
