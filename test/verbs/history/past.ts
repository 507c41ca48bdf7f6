import { list } from "../../../src/verbs/read/list.ts";
import { sync } from "../../../src/verbs/read/sync.ts";
import { setUp } from "../../doors.ts";
import { query } from "../../engine/sync/mirror-file.ts";
import { claim, renew } from "../../../src/verbs/work/claim.ts";
import { note } from "../../../src/verbs/work/records.ts";

const VERBS = { claim, note, renew };

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A repository whose clock began a month ago, so that tests can move it on and still ask about the past. */
export async function setUpPast({ github: habits = {}, ...options } = {}) {
  const doors = await setUp({ github: { now: new Date(Date.now() - 30 * DAY), ...habits }, ...options });
  const { github } = doors;
  const notices = [];
  const token = github.userToken("maintainer");
  const context = (overrides = {}) =>
    doors.context({ token, notice: (text) => notices.push(String(text)), ...overrides });

  /** A time after all that has happened, and before all that follows. A client knows GitHub's clock to a second. */
  const mark = () => {
    github.clock.advance(5000);
    const time = new Date(github.clock.now()).toISOString();
    github.clock.advance(5000);
    return time;
  };
  return {
    ...doors,
    context,
    notices,
    mark,
    synced: async (overrides) => {
      await sync(context(overrides), {});
      return mark();
    },
    tasksAt: async (asOf, overrides) => (await list(context({ asOf, ...overrides }), { limit: 0 })).tasks,
    work: (verb, task, input) => VERBS[verb](context(), { task: task.number, agent: "ada", ...input }),
    journalSize: () =>
      ["moments", "journal", "transitions"].map((table) => query(context(), `SELECT count(*) AS n FROM ${table}`)[0].n),
  };
}

export const states = (tasks) => Object.fromEntries(tasks.map(({ number, state }) => [number, state]));
