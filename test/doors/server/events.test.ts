import { isDeepStrictEqual } from "node:util";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { expect, test } from "vitest";
import { eventually, setUpServer, WRITER } from "./serving.ts";

const ITEMS = [
  {},
  {},
  { body: "Blocked by #1, #2" },
  {},
  {},
  { body: "Blocked by acme/lib#1\nBlocked by #2" },
  {},
  { parent: 7 },
  { parent: 7 },
  { title: "A bystander" },
];

async function listening(args) {
  const { github, repo, serve } = await setUpServer();
  const lib = github.createRepo("acme/lib", { files: { ".github/readyq.yml": WRITER } });
  lib.seedIssue();
  lib.seedIssue();
  github.seed(ITEMS);
  const server = await serve({ args });
  await eventually(() => expect(repo.item(10).labels()).toEqual(["ready"]));
  // The sync after the one that labels reads those tasks back, and names them.
  for (const item of [repo.item(1), lib.item(1)]) await server.deliver(github.webhooks.issues("edited", item));
  await server.drained();

  const heard = [];
  const { body } = await fetch(`${server.url}/events`);
  const sink = new WritableStream({ write: ({ data }) => void heard.push(JSON.parse(data).ids) });
  const events = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  events.pipeTo(sink).catch(() => {});
  await eventually(() => expect(heard).toEqual([null]));

  async function shown() {
    const { tasks } = await server.get("/tasks?state=all&limit=500");
    return Promise.all(tasks.map(({ id }) => server.get(`/tasks/${encodeURIComponent(id)}`)));
  }
  /** `indirect` is a task that the delivery changes without touching it. */
  async function expectNamed(indirect, makeDelivery) {
    const before = await shown();
    heard.length = 0;
    await server.deliver(makeDelivery());
    await eventually(async () => {
      const differing = (await shown()).filter((task) => !before.some((old) => isDeepStrictEqual(old, task)));
      expect(differing.map(({ id }) => id)).toContain(indirect);
      expect(heard.flat()).toEqual(expect.arrayContaining(differing.map(({ id }) => id)));
    });
    await server.drained();
    expect(heard).not.toContain(null);
    expect(heard.flat()).not.toContain("acme/app#10");
  }
  const { webhooks } = github;
  const closing = (item) => () => webhooks.issues("closed", item.close());
  const writing = (item, text) => () => webhooks.issues("edited", item.edit({ body: text }));
  return { repo, lib, webhooks, closing, writing, expectNamed };
}

test("an event names the tasks that another item's change alters", async () => {
  const { repo, lib, webhooks, closing, writing, expectNamed } = await listening([]);
  await expectNamed("acme/app#3", closing(repo.item(1)));
  await expectNamed("acme/app#5", writing(repo.item(4), "Blocked by #5"));
  await expectNamed("acme/app#3", writing(repo.item(5), "Blocks #3"));
  await expectNamed("acme/app#7", closing(repo.item(8)));
  await expectNamed("acme/app#6", closing(lib.item(1)));
  await expectNamed("acme/app#2", () =>
    webhooks.pullRequest("opened", repo.openPull({ author: "stranger", fork: true, body: "Closes #2" })),
  );
});

test("an event names such tasks in another served repository too", async () => {
  const { repo, lib, closing, writing, expectNamed } = await listening(["--repo", "acme/app,acme/lib"]);
  await expectNamed("acme/app#6", closing(lib.item(1)));
  await expectNamed("acme/lib#2", writing(repo.item(4), "Blocked by acme/lib#2"));
  await expectNamed("acme/app#3", writing(lib.item(2), "Blocks acme/app#3"));
});
