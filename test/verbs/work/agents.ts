import { expect } from "vitest";
import * as verbs from "../../../src/verbs/work/work-verbs.ts";
import { prime } from "../../../src/verbs/read/prime.ts";
import { show } from "../../../src/verbs/read/show.ts";
import { scratchFolder, setUp } from "../../doors.ts";

export const MINUTE = 60_000;

/** A repository, and agents that each have a machine of their own and share the login `maintainer`. */
export async function setUpAgents({ graphql = true, ...options } = {}) {
  const doors = await setUp(options);
  const agent = (
    name,
    { login = "maintainer", token = doors.github.userToken(login, { graphql }), ...overrides } = {},
  ) => {
    const notices = [];
    const stateDir = scratchFolder();
    const context = doors.context({ token, stateDir, notice: (text) => notices.push(text), ...overrides });
    const call = (verb) => (task, input) => verb(context, { task: task?.number ?? task, agent: name, ...input });
    return {
      ...Object.fromEntries(Object.entries({ ...verbs, prime, show }).map(([key, verb]) => [key, call(verb)])),
      next: (input) => verbs.next(context, { agent: name, claim: true, ...input }),
      notices,
      context,
    };
  };
  return { ...doors, agent };
}

/** The error with which the call fails. */
export async function expectRefusal(call, code, exitCode = 3) {
  const error = await Promise.resolve(call).then(
    () => null,
    (thrown) => thrown,
  );
  expect(error, `expected ${code}`).toMatchObject({ code, exitCode });
  return error;
}

/** The kinds of readyq's comments on an item, oldest first. */
export function kindsOn(item) {
  return item.comments().flatMap(({ body }) => /^<!-- readyq:([a-z]+) /.exec(body)?.[1] ?? []);
}

export const TRANSPORTS = [
  { over: "GraphQL", graphql: true },
  { over: "REST alone", graphql: false },
];
