import { expect } from "vitest";
import { scratchFolder, setUp } from "../../doors.ts";
import { loadVerbs, GROUPS } from "../../../src/verbs/catalog/catalog.ts";

const verbs = Object.fromEntries(await loadVerbs());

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
    const context = doors.context({ token, stateDir, notice: (text) => notices.push(String(text)), ...overrides });
    const call = (verb) => (task, input) =>
      verb(context, { task: task?.number ?? task, agent: verb.fields.agent && name, ...input });
    return {
      ...Object.fromEntries([...Object.keys(GROUPS.Work), "prime", "show"].map((key) => [key, call(verbs[key])])),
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
