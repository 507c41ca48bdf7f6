import { expect, it } from "vitest";
import { claimAtOnce, costOf, hourByHand, workInShifts, workplace } from "../../bench/agents-at-work.ts";
import { scratchFolder, setUp } from "../../doors.ts";
import { seedBacklog } from "../../engine/sync/backlog.ts";
import { MINUTE } from "./agents.ts";

async function published(size, options = {}) {
  const { github, repo } = await setUp();
  seedBacklog(repo, size, options);
  const place = workplace(github, repo, scratchFolder());
  await place.publish();
  place.clock.advance(61 * MINUTE);
  github.configure({ limits: {} });
  github.reset();
  return place;
}

it("claims the best task with no mirror, and lists only the latest changes", async () => {
  const { machine, publish, github } = await published(350);
  const [best] = (await publish()).report.ready;
  const { cli, requests } = machine();
  expect(await cli("next", "--claim")).toMatchObject({ number: best });
  expect(github.requests.filter(({ login, query }) => login === "maintainer" && /CREATED_AT/.test(query))).toEqual([]);
  const cost = costOf(requests());
  expect(cost.requests).toBeLessThanOrEqual(10);
  expect(cost.points).toBeLessThanOrEqual(15);
});

it.each(["no", "a warm"])("takes 3 requests for a renewal and 55 for a task's hour, with %s mirror", async (mirror) => {
  const place = await published(120);
  const machine = place.machine();
  if (mirror !== "no") await machine.cli("sync");
  const { renewal, requests } = await hourByHand(place, machine);
  expect(renewal).toBe(3);
  expect(requests).toBeLessThanOrEqual(55);
});

it("keeps a claim for an hour with two edits and looks that cost no quota, and records it with a third", async () => {
  const place = await published(5, { share: 0 });
  const { failures, lapses, charged } = await workInShifts(place, 1, 1);
  expect([failures, lapses]).toEqual([[], []]);
  expect(place.github.writes.filter(({ by }) => by === "maintainer").map(({ kind }) => kind)).toEqual([
    "addReaction",
    "addComment",
    "removeLabels",
    "updateComment",
    "updateComment",
    "updateComment",
  ]);
  expect(charged).toBeLessThanOrEqual(30);
});

it("serves a crowd that needs three minutes' writes, and takes every ready label off", async () => {
  const place = await published(60, { share: 0 });
  place.github.configure({ limits: { writesPerMinute: 20 } });
  const { refused, mean } = await claimAtOnce(place, 16);
  expect([refused, place.repo.labelled("ready").length]).toEqual([0, 44]);
  expect(mean).toBeLessThanOrEqual(24);
});
