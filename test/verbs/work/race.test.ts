import { expect, it } from "vitest";
import { scratchFolder, setUp } from "../../doors.ts";
import { kindsOn } from "./agents.ts";

async function race({ tasks, agents, lag, graphql = true, name = (index) => `agent-${index}` }) {
  const { github, repo, cli, warm } = await setUp({ github: { lag, mutationRepliesLag: true, seed: 7 } });
  const items = Array.from({ length: tasks }, () => repo.seedIssue());
  await warm();
  github.reset();
  const results = await Promise.all(
    Array.from({ length: agents }, (_, index) =>
      cli(["next", "--claim", "--json", "--agent", name(index)], {
        token: github.userToken("maintainer", { graphql }),
        env: { READYQ_STATE_DIR: scratchFolder() },
      }),
    ),
  );
  return {
    exitCodes: results.map(({ exitCode }) => exitCode).sort((a, b) => a - b),
    numbers: new Set(results.filter(({ exitCode }) => exitCode === 0).map((result) => result.json().number)),
    posts: github.writes.filter(({ kind }) => kind === "addComment").length,
    left: items.map(kindsOn),
    labelled: repo.labelled("ready"),
  };
}

it.each([
  { agents: 20, lag: { comments: 1500 } },
  { agents: 8, lag: { rivalComments: 12_000 } },
])("gives $agents processes on one login as many tasks with a lag of $lag, and no loser posts", async (given) => {
  const { agents } = given;
  const { exitCodes, numbers, posts, left, labelled } = await race({ ...given, tasks: agents });
  expect(exitCodes).toEqual(Array(agents).fill(0));
  expect([numbers.size, posts]).toEqual([agents, agents]);
  expect(left).toEqual(Array.from({ length: agents }, () => ["claim"]));
  expect(labelled).toEqual([]);
});

it("keeps processes of one name apart over REST, and tells the surplus that nothing is ready", async () => {
  const lag = { comments: 1500 };
  const { exitCodes, numbers, posts, left } = await race({
    tasks: 3,
    agents: 5,
    lag,
    graphql: false,
    name: () => "one",
  });
  expect(exitCodes).toEqual([0, 0, 0, 3, 3]);
  expect([numbers.size, posts]).toEqual([3, 3]);
  expect(left).toEqual([["claim"], ["claim"], ["claim"]]);
});
