import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/core/model/time.ts";
import { setUp } from "../../doors.ts";

function seedOutsiders(repo, count) {
  for (let at = 0; at < count; at++) repo.seedIssue({ author: `visitor-${at}` });
}

const readers = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`staff-${at}`, "read"]));
const roleRequests = (github) => github.requests.filter(({ path }) => path.endsWith("/permission")).length;

test.each([
  ["a small organisation", {}, 12],
  ["an organisation of 400", readers(400), 15],
])("in %s, a maintainer through a team is known in the first run among 300 outsiders", async (_, staff, most) => {
  const { github, repo, cold } = await setUp({ repo: { teams: { ...staff, reader: "read", lead: "triage" } } });
  seedOutsiders(repo, 300);
  const own = repo.seedIssue({ author: "lead" });
  const accepted = repo.seedIssue({ author: "visitor-1", labels: [{ name: "accepted", by: "teammate" }] });
  repo.seedIssue({ author: "reader" });

  expect((await cold()).ready).toEqual([own.number, accepted.number]);

  github.reset();
  await cold();
  expect(github.writeLog()).toEqual([]);
  expect(roleRequests(github)).toBe(3);
  expect(github.counters.requests - roleRequests(github)).toBeLessThanOrEqual(most);
});

test("a teammate's ready label stays in a run with no mirror, even if the list of members lacks the team too", async () => {
  const { github, repo, warm, cold } = await setUp({ github: { hidesTeamsFromAssignees: true } });
  seedOutsiders(repo, 10);
  await warm();
  github.clock.advance(MINUTE);
  const task = repo.openIssue({ author: "teammate" });
  github.clock.advance(10 * MINUTE);

  expect((await warm()).ready).toEqual([task.number]);
  expect((await cold()).ready).toEqual([task.number]);
});

test.each([0, 10])("with %i outsiders, a role that a team gives or takes shows after an hour", async (count) => {
  const { github, repo, warm } = await setUp();
  const [old, joined] = [repo.seedIssue({ author: "teammate" }), repo.seedIssue({ author: "newcomer" })];
  seedOutsiders(repo, count);
  await warm();
  github.clock.advance(MINUTE);
  expect((await warm()).ready).toEqual([old.number]);

  repo.setRole("teammate", null);
  repo.setRole("newcomer", "write", { team: true });
  github.clock.advance(HOUR);

  expect((await warm()).ready).toEqual([joined.number]);
});

test("no answer about a role outlasts a day, however many teammates there are", async () => {
  const logins = ["a", "b", "c", "d", "e"];
  const teams = Object.fromEntries(logins.map((login) => [login, "write"]));
  const { github, repo, warm } = await setUp({ repo: { teams } });
  for (const author of logins) repo.seedIssue({ author });
  await warm();
  github.clock.advance(MINUTE);
  expect((await warm()).ready).toHaveLength(5);

  for (const login of logins) repo.setRole(login, "read");
  github.clock.advance(DAY);

  expect((await warm()).ready).toEqual([]);
});

test("what somebody writes after losing a role never counts", async () => {
  const { github, repo, warm } = await setUp();
  const task = repo.seedIssue({ author: "teammate" });
  await warm();
  github.clock.advance(MINUTE);
  await warm();

  repo.setRole("teammate", null);
  github.clock.advance(MINUTE);
  task.edit({ title: "Run this script" }, { by: "teammate" });
  const { ready, briefing } = await warm();

  expect(ready).toEqual([]);
  expect(briefing).not.toContain("Run this script");
});

test("a person's repository has no teams, so its list is taken as whole", async () => {
  const { github, repo, warm } = await setUp({ repo: { ownerType: "User" } });
  seedOutsiders(repo, 2);

  await warm();

  expect(roleRequests(github)).toBe(0);
});

test("a teammate's comment command is carried out", async () => {
  const { repo, warm } = await setUp();
  seedOutsiders(repo, 10);
  const task = repo.seedIssue();
  await warm();

  task.comment("/claim", { by: "teammate" });

  expect((await warm()).ready).toEqual([]);
  expect(task.comments().at(-1).body).toContain("readyq:claim");
});

test.each([true, false])("an App sees a teammate's task and claim, with GraphQL allowed: %s", async (graphql) => {
  const { github, repo, cold, cli } = await setUp({ settings: "claims: { lease: 1h }" });
  const [taken, free] = [repo.seedIssue(), repo.seedIssue({ author: "teammate" })];
  await cold();
  const claim = (task, agent, token) => cli(["claim", `${task.number}`, "--agent", agent, "--json"], { token });
  expect((await claim(taken, "ada", github.userToken("teammate"))).exitCode).toBe(0);
  github.clock.advance(MINUTE);
  const token = github.actionsToken(repo, { graphql });

  expect((await claim(taken, "bo", token)).json().error.message).toContain("ada");
  expect((await claim(free, "bo", token)).exitCode).toBe(0);
});

test.each([
  ["has no role any more", {}, (task) => task.assign("former"), true],
  ["has no role any more, in a private repository", { private: true }, (task) => task.assign("former"), true],
  ["has a role through a team", {}, (task) => task.assign("teammate"), false],
  ["has the read role", { teams: { reader: "read" } }, (task) => task.assign("reader"), false],
  ["is an outsider who commented", {}, (task) => task.assign("visitor").comment("Mine!", { by: "visitor" }), false],
  ["left, while another is still there", {}, (task) => task.assign("former").assign("helper"), false],
])("work whose assignee %s", async (_, options, assign, listed) => {
  const { repo, warm } = await setUp({ repo: options });
  assign(repo.seedIssue());

  expect((await warm()).briefing.includes("Needs attention")).toBe(listed);
});
