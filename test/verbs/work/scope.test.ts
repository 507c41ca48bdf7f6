import { describe, expect, it } from "vitest";
import { setUp } from "../../doors.ts";
import { expectRefusal, setUpAgents, TRANSPORTS } from "./agents.ts";

/** #1 is an epic over #2 and the epic #3, which is over #4 and #5. #6 stands alone, and is the most urgent. */
function seed(repo) {
  repo.seedIssue({ title: "Checkout", body: "- [ ] #2\n- [ ] #3" });
  repo.seedIssue({ labels: ["frontend"] });
  repo.seedIssue();
  repo.seedIssue({ parent: 3, milestone: "Spring release" });
  repo.seedIssue({ body: "Part of #3", labels: ["docs"] });
  repo.seedIssue({ labels: ["P0"], milestone: "Summer" });
}

const numbersIn = (result) => result.json().tasks.map(({ number }) => number);

describe("lists", () => {
  it.each([
    [
      ["--parent", "1"],
      [2, 4, 5],
    ],
    [
      ["--parent", "https://github.com/acme/app/issues/3"],
      [4, 5],
    ],
    [["--milestone", "spring RELEASE"], [4]],
    [["--milestone", "2"], [6]],
    [
      ["--exclude-label", "frontend,Docs"],
      [6, 4],
    ],
    [
      ["--parent", "#1", "--exclude-label", "docs", "--exclude-label", "needs-human"],
      [2, 4],
    ],
  ])("take %j, from GitHub and offline", async (flags, numbers) => {
    const { repo, cli } = await setUp();
    seed(repo);
    expect(numbersIn(await cli(["ready", "--json", ...flags]))).toEqual(numbers);
    expect(numbersIn(await cli(["ready", "--json", "--offline", ...flags]))).toEqual(numbers);
  });

  it.each([
    [["--label", "front-end"], 'There is no label "front-end". The nearest is "frontend".'],
    [["--exclude-label", "docs,fronted"], 'There is no label "fronted". The nearest is "frontend".'],
    [["--milestone", "spring"], 'There is no milestone "spring". The nearest is "Spring release".'],
    [["--parent", "4"], "No open task is below #4. The nearest epic is #3."],
    [["--parent", "99"], "No open task is below #99. The nearest epic is #3."],
  ])("refuse %j, which names nothing", async (flags, message) => {
    const { repo, cli } = await setUp();
    seed(repo);
    for (const command of [["ready"], ["ready", "--offline"], ["waves"], ["next", "--claim"]])
      expect(await cli([...command, ...flags])).toMatchObject({
        exitCode: 2,
        stderr: expect.stringContaining(message),
      });
  });

  it("are empty for a label that no task has, and for a finished epic", async () => {
    const { repo, cli } = await setUp();
    seed(repo);
    repo.createLabel("unused");
    for (const number of [4, 5, 3]) repo.item(number).close();
    expect(numbersIn(await cli(["ready", "--json", "--label", "unused"]))).toEqual([]);
    expect(numbersIn(await cli(["ready", "--json", "--label", "needs-answer"]))).toEqual([]);
    expect(numbersIn(await cli(["ready", "--json", "--parent", "3"]))).toEqual([]);
  });

  it("follow a milestone that is set, and one that is renamed", async () => {
    const { github, repo, cli } = await setUp();
    seed(repo);
    await cli(["sync"]);
    github.clock.advance(3_600_000);
    repo.item(2).setMilestone("Summer");
    expect(numbersIn(await cli(["ready", "--json", "--milestone", "Summer"]))).toEqual([6, 2]);
    github.clock.advance(3_600_000);
    await cli(["sync"]);
    repo.item(6).renameMilestone("Autumn");
    const { tasks } = (await cli(["ready", "--json", "--milestone", "Autumn"])).json();
    expect(tasks).toMatchObject([{ milestone: "Autumn" }, { milestone: "Autumn" }]);
  });
});

it("waves keeps to the scope and to what that waits on", async () => {
  const { repo, cli } = await setUp();
  seed(repo);
  repo.item(4).addBlocker(6);
  repo.item(2).label("on-hold");
  const { waves, stuck } = (await cli(["waves", "--json", "--parent", "3"])).json();
  expect(waves.map(({ tasks }) => tasks.map(({ number }) => number))).toEqual([[6, 5], [4]]);
  expect(stuck).toEqual([]);
});

describe.each(TRANSPORTS)("next over $over", ({ graphql }) => {
  async function backlog(settings = null, change = (_repo) => {}) {
    const doors = await setUpAgents({ graphql, settings });
    seed(doors.repo);
    change(doors.repo);
    await doors.warm();
    return { ...doors, next: (name, input) => doors.agent(name).next(input) };
  }

  it("keeps to the scope", async () => {
    const { next } = await backlog();
    expect(await next("ada", { milestone: "Spring release" })).toMatchObject({ number: 4 });
    expect(await next("bo", { parent: 1, excludeLabel: ["frontend"] })).toMatchObject({ number: 5 });
    await expectRefusal(next("cy", { parent: 3 }), "nothing-ready");
    await expectRefusal(next("cy", { label: ["fronted"] }), "bad-usage", 2);
    expect(await next("cy", { excludeLabel: ["P0"] })).toMatchObject({ number: 2 });
  });

  it("takes an epic that closed before it was first read as finished, and reaches past a closed one", async () => {
    const { next } = await backlog(null, (seeded) => {
      seeded.seedIssue();
      seeded.seedIssue({ parent: 7 }).close();
      for (const number of [7, 2, 3]) seeded.item(number).close();
    });
    await expectRefusal(next("ada", { parent: 7 }), "nothing-ready");
    expect(await next("ada", { parent: 3, label: ["docs"] })).toMatchObject({ number: 5 });
    expect(await next("bo", { parent: 1 })).toMatchObject({ number: 4 });
  });

  it("leaves a task with a skip label ready, for whoever names it", async () => {
    const { next, repo, agent } = await backlog(null, (seeded) => seeded.item(6).label("Human-Only"));
    expect(repo.labelled("ready")).toContain(6);
    expect(await next("ada")).toMatchObject({ number: 2 });
    const refusal = await expectRefusal(next("bo", { label: ["P0"] }), "nothing-ready");
    expect(refusal.message).toMatch(/for a person \(claims.skip-labels\): .*#6/);
    expect(await agent("bo").claim(6)).toMatchObject({ state: "in-progress" });
  });

  it("hands out nothing new at the review limit, but lets begun work go on", async () => {
    const { next, repo, agent, warm } = await backlog("review-limit: 1");
    await agent("ada").claim(5);
    await agent("ada").handoff(5, { body: "Half done" });
    const pull = repo.openPull({ body: "Closes #6", closes: [6] });
    await warm();
    expect(await next("bo")).toMatchObject({ number: 5 });
    expect((await expectRefusal(next("cy"), "nothing-ready")).message).toContain("review-limit");
    pull.merge();
    await warm();
    expect(await next("cy")).toMatchObject({ number: 2 });
  });
});

describe("discovered work", () => {
  async function found(flags, settings = "settle: 0") {
    const { repo, cli } = await setUp({ settings });
    seed(repo);
    await cli(["claim", "4", "--agent", "ada"]);
    const create = ["create", "--title", "Mend the cart", "--agent", "ada", "--json", ...flags];
    return { cli, create, task: (await cli(create)).json() };
  }

  it("joins its finder's parent and milestone, once", async () => {
    const { cli, create, task } = await found([]);
    expect(task).toMatchObject({ parent: "acme/app#3", milestone: "Spring release", state: "ready" });
    expect((await cli(create)).json()).toMatchObject({ id: task.id, created: false, parent: "acme/app#3" });
  });

  it.each([
    [["--parent", "1"], "acme/app#1"],
    [["--body", "Part of #1"], "acme/app#1"],
    [["--blocked-by", "3"], null],
    [["--blocks", "4"], "acme/app#3"],
    [["--no-discovered-from"], null],
  ])("with %j has the parent %s", async (flags, parent) => {
    expect((await found(flags)).task).toMatchObject({ created: true, parent });
  });

  it("waits in triage under required-for: agents, until a person accepts it", async () => {
    const { cli, task } = await found([], "settle: 0\naccept: { required-for: agents }");
    expect(task).toMatchObject({
      state: "triage",
      reasons: [expect.stringContaining("discovered"), expect.anything()],
    });
    const selfAccepted = await cli(["create", "--title", "Another", "--agent", "ada", "--label", "accepted"]);
    expect(selfAccepted.exitCode).toBe(3);
    expect((await cli(["unlink", task.number, "--discovered-from", "4"])).exitCode).toBe(3);
    await cli(["triage", "--accept", task.number]);
    expect(numbersIn(await cli(["ready", "--json"]))).toEqual([6, 2, 5, 7]);
  });
});
