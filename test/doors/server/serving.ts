import { once } from "node:events";
import { expect, inject, onTestFinished, vi } from "vitest";
import { compileCache, setUp, startCli } from "../../doors.ts";
import { deliver } from "../../fake-github/index.ts";
import { startServer } from "./start-server.ts";

export const SECRET = "a-webhook-secret";
export const WRITER = "runs-as: maintainer\nsettle: 0\n";

/** Waits for something that the server does by itself. Only a hang reaches the limit. */
export const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 25 });

/** `startServer` in this process. */
async function serveHere(env, args, clock) {
  // Hono's adapter puts its own in their place.
  const { Request, Response } = globalThis;
  onTestFinished(() => void Object.assign(globalThis, { Request, Response }));
  const { streams, output, exited } = startCli(["serve", "--port", "0", ...args], { env, clock });
  await Promise.race([once(streams.stdout, "data"), exited]);
  const [url] = /http:\/\/[\d.]+:\d+/.exec(output.stdout) ?? [];
  if (!url) throw new Error(`readyq serve ended:\n${output.stderr}`);
  const stop = (signal = "SIGTERM") => {
    if (signal === "SIGKILL") throw new Error("Only a spawned server can be killed");
    streams.emit(signal);
    return exited;
  };
  return { url, output, exited, stop };
}

/** A fake GitHub whose writer is `maintainer`, and a way to start servers on it that end with the test. */
export async function setUpServer(options = {}) {
  const doors = await setUp({ settings: WRITER, ...options });
  const { github, repo, stateDir } = doors;

  /**
   * Resolves after the first sync, unless `wait` is false. It polls only once an hour, unless `args` say otherwise.
   * A `spawned` one is the built CLI, which has the board and can be killed.
   */
  async function serve({
    args = [],
    env = {},
    token = github.userToken("maintainer"),
    wait = true,
    spawned = false,
  } = {}) {
    const variables = {
      ...compileCache(),
      ...github.env(token, repo),
      READYQ_STATE_DIR: stateDir,
      READYQ_WEBHOOK_SECRET: SECRET,
      ...env,
    };
    const unlimited = ["--writes-per-minute", "0", "--max-writes", "1000000", "--interval", "3600"];
    const server = spawned
      ? await startServer(inject("cliPath"), variables, [...unlimited, ...args])
      : await serveHere(variables, [...unlimited, ...args], doors.clock);
    onTestFinished(() => {
      github.clearFaults();
      return server.stop(spawned ? "SIGKILL" : "SIGTERM");
    });

    const bearer = env.READYQ_API_TOKEN && { authorization: `Bearer ${env.READYQ_API_TOKEN}` };
    async function request(path, init = {}) {
      const response = await fetch(server.url + path, { ...init, headers: { ...bearer, ...init.headers } });
      return { status: response.status, body: await response.json() };
    }
    const send = (path, body = {}) => request(path, { method: "POST", body: JSON.stringify(body) });
    const succeeded = ({ status, body }) => {
      expect(status, JSON.stringify(body)).toBe(200);
      return body;
    };
    const api = {
      ...server,
      request,
      send,
      /** These two give the body of an answer that must succeed. */
      get: async (path) => succeeded(await request(path)),
      post: async (path, body) => succeeded(await send(path, body)),
      async deliver(delivery, secret = SECRET) {
        const { status, body } = await deliver(`${server.url}/webhook`, secret, delivery);
        return { status, body: JSON.parse(body) };
      },
      /** Until every stored delivery has been seen to. */
      drained: () =>
        eventually(async () => {
          for (const one of (await api.get("/queue")).repos)
            expect(one).toMatchObject({ pendingDeliveries: 0, pendingWrites: 0, problem: null });
        }),
    };
    if (wait) await eventually(async () => expect((await api.get("/health")).status).not.toBe("starting"));
    return api;
  }
  return { ...doors, serve };
}

export const numbersIn = ({ tasks }) => tasks.map(({ number }) => number);

export const operationsOf = ({ paths }) =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
  );
