import { seedBacklog } from "../engine/sync/backlog.ts";
import { startFakeGitHub } from "../fake-github/index.ts";
import { claimAtOnce, costOf, hourByHand, workInShifts, workplace, type Workplace } from "./agents-at-work.ts";
import { rounded, type Figure } from "./figure.ts";
import type { Rig } from "./rig.ts";

/** A backlog that the Action has just labelled. GitHub's limits are on from then. */
async function onBacklog<T>(rig: Rig, size: number, use: (place: Workplace) => Promise<T>): Promise<T> {
  await using github = await startFakeGitHub({ limits: false });
  const repo = github.createRepo("acme/app");
  seedBacklog(repo, size, { outsiders: size / 50 });
  const place = workplace(github, repo, rig.folder);
  await place.publish();
  place.clock.advance(61 * 60_000);
  github.configure({ limits: {} });
  github.reset();
  return await use(place);
}

export async function freshClaim(rig: Rig): Promise<Figure[]> {
  const { requests, points } = await onBacklog(rig, 10_000, async ({ machine }) => {
    const { cli, requests } = machine();
    await cli("next", "--claim");
    return costOf(requests());
  });
  const work = "next --claim, no mirror, 10,000 issues";
  return [
    { work, most: 25, unit: "requests", measured: requests },
    { work, most: 15, unit: "points", measured: points },
  ];
}

export async function taskHour(rig: Rig): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const mirror of ["no mirror", "warm mirror"]) {
    const { requests, charged, points, renewal } = await onBacklog(rig, 1000, async (place) => {
      const machine = place.machine();
      if (mirror === "warm mirror") await machine.cli("sync");
      return hourByHand(place, machine);
    });
    const detail = `${charged} without 304s, ${points} points`;
    figures.push(
      { work: `The dearest of 6 renewals, ${mirror}`, most: 3, unit: "requests", measured: renewal },
      { work: `A task's hour through the CLI, ${mirror}`, most: 55, unit: "requests", measured: requests, detail },
    );
  }
  const run = await onBacklog(rig, 1000, (place) => workInShifts(place, 1, 1));
  if (run.failures.length > 0) throw run.failures[0];
  const detail = `${run.requests} requests, ${run.charged} without 304s`;
  return [...figures, { work: "A task's hour under run", most: 7, unit: "writes", measured: run.writes, detail }];
}

export async function crowds(rig: Rig): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const count of [20, 50]) {
    for (const mirrored of [false, true]) {
      const { mean, most, refused, writes } = await onBacklog(rig, 300, (place) => claimAtOnce(place, count, mirrored));
      const work = `${count} claimants at once, ${mirrored ? "warm mirrors" : "no mirror"}`;
      figures.push(
        { work, most: 20, unit: "requests each", measured: mean, detail: `at most ${most}; ${writes} writes in all` },
        { work, most: 0, unit: "refused", measured: refused },
      );
    }
  }
  return figures;
}

export async function fleet(rig: Rig): Promise<Figure[]> {
  const shifts = await onBacklog(rig, 1000, (place) => workInShifts(place, 70, 3));
  const { failures, lapses, busiestHour, requests, charged, points } = shifts;
  for (const failure of failures.slice(0, 3)) console.error(failure);
  const work = "70 agents under run for 3 hours";
  const detail = `${rounded(requests)} requests, ${rounded(charged)} without 304s, ${rounded(points)} points`;
  return [
    { work, most: 0, unit: "lapsed claims", measured: lapses.length },
    { work, most: 0, unit: "refused commands", measured: failures.length },
    { work, most: 500, unit: "writes in any hour", measured: busiestHour, detail },
  ];
}
