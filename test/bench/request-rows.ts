import assert from "node:assert/strict";
import { isUnaccepted } from "../engine/sync/backlog.ts";
import { rounded, type Figure } from "./figure.ts";
import { MINUTE, type Rig } from "./rig.ts";

export async function firstRun(rig: Rig): Promise<Figure[]> {
  const { requests } = await (await rig.unlabelled(1000)).run();
  return [{ work: "First run, 1,000 issues to label", most: 90, unit: "requests", measured: requests }];
}

export async function noMirror(rig: Rig): Promise<Figure[]> {
  const small = await (await rig.unchanged(1000)).run({ cache: false });
  const large = await (await rig.unchanged(10_000)).run({ cache: false });
  const work = "No change, no mirror, 1,000 issues";
  return [
    { work, most: 20, unit: "requests", measured: small.requests },
    { work, most: 60, unit: "points", measured: small.points },
    {
      work: "Each further 100 issues",
      most: 1.1,
      unit: "requests",
      measured: (large.requests - small.requests) / 90,
      detail: `${large.requests} at 10,000`,
    },
  ];
}

export async function warmMirror(rig: Rig): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const size of [1000, 10_000]) {
    const { github, run } = await rig.unchanged(size);
    github.clock.advance(60 * MINUTE);
    const { requests, writes } = await run();
    const work = `No change, warm mirror, ${rounded(size)} issues`;
    figures.push(
      { work, most: 6, unit: "requests", measured: requests },
      { work, most: 0, unit: "writes", measured: writes },
    );
  }
  return figures;
}

export async function blockerClosed(rig: Rig): Promise<Figure[]> {
  const { github, issues, run } = await rig.labelled(1000);
  const freed = issues.find(
    (issue) => !isUnaccepted(issue) && issue.blockers().length === 1 && !issue.body.match(/#\d/),
  )!;
  const blocker = freed.blockers()[0]!;

  for (const [at, issue] of issues.slice(-50).entries()) {
    github.clock.advance(MINUTE);
    if (at % 3 === 0) issue.comment("Seen again on staging.");
    else if (at % 3 === 1) issue.label("customer");
    else issue.edit({ body: `Reported by two more customers.\n\n${issue.body}` });
  }
  github.clock.advance(9 * MINUTE);
  blocker.close();

  const payload = { action: "closed", issue: { number: blocker.number } };
  const { requests, newlyReady } = await run({ event: "issues", payload });
  assert(newlyReady.includes(freed.number));
  const work = "Blocker closed, cache 59 min and 50 changes old";
  return [{ work, most: 14, unit: "requests", measured: requests }];
}
