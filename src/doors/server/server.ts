import { once, setMaxListeners } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import * as z from "zod/mini";
import { UserError } from "../../core/model/user-error.ts";
import { openServed } from "./live/open-served.ts";
import { command } from "../../verbs/declare/verb.ts";
import { isLoopback, SECRET_VARIABLE, TOKEN_VARIABLE } from "./guards.ts";
import { count, described, words } from "../../verbs/declare/inputs.ts";
import { limitFields } from "../../drivers/reconcile/reconcile.ts";

interface Running {
  url: string;
  repos: string[];
  /** Rejects if the first sync shows that the server was started wrongly. */
  started: Promise<void>;
  /** Resolves when the requests and rounds under way have ended. */
  close: () => Promise<void>;
}

const portNumber = count(7900).check(
  z.refine((port) => port < 2 ** 16, "a port from 1 to 65535, or 0 for any that is free"),
);
const address = z._default(z.string().check(z.regex(/\S/, "an address such as 127.0.0.1")), "127.0.0.1");
const seconds = count(60).check(z.refine((value) => value >= 1, "a number of seconds from 1 up"));

export const serve = command({
  summary: "keep labels current within seconds, and serve the task API and the board",
  effect: "changes",
  severalRepos: true,
  sources: { from: { type: "text", value: "file", about: "show an export, read-only" } },
  input: {
    port: described(portNumber, "the port; 0 is any that is free (default: 7900)"),
    host: described(address, `the address; any but loopback needs ${TOKEN_VARIABLE} (default: 127.0.0.1)`, {
      value: "address",
    }),
    org: described(words, "serve every repository of these organisations or users", { value: "names" }),
    interval: described(seconds, "how often to look for changes that no webhook told of (default: 60)", {
      value: "seconds",
    }),
    ...limitFields,
    version: z.string(),
  },
  run: async (context, { port, host, org: orgs, interval, maxWrites, writesPerMinute, version }): Promise<Running> => {
    const [token, secret] = [TOKEN_VARIABLE, SECRET_VARIABLE].map((name) => context.env[name]?.trim() || undefined);
    if (token === undefined && !isLoopback(host)) {
      throw new UserError(
        "bad-usage",
        `--host ${host} would let anyone who can reach it act with your GitHub token. Set ${TOKEN_VARIABLE} to a long random text, or leave --host out.`,
      );
    }
    // Loaded only now, since --help loads this file too.
    const { createApp } = await import("./app.ts");
    // The port comes first, so that a second server stops before it has touched the first one's mirror.
    const server = await listen(port, host);
    const closing = new AbortController();
    setMaxListeners(0, closing.signal);
    const opening = openServed(context, { orgs, interval, limits: { perHour: maxWrites, perMinute: writesPerMinute } });
    const options = { version, token, secret, closing: closing.signal, log: context.notice ?? (() => {}) };
    const app = opening.then((served) => createApp(served, options));
    const listener = getRequestListener(async (request, env) => (await app).fetch(request, env));
    server.on("request", (request, response) => void listener(request, response));
    await app.catch((error: unknown) => {
      server.close();
      throw error;
    });

    const served = await opening;
    return {
      url: urlOf(server),
      repos: served.repos().map(({ repo }) => repo),
      started: served.started,
      async close() {
        closing.abort();
        const closed = once(server.close(), "close");
        // A connection that is kept alive falls idle only when its request has been answered.
        const sweeper = setInterval(() => server.closeIdleConnections(), 50);
        await closed.finally(() => clearInterval(sweeper));
        await served.close();
      },
    };
  },
});

async function listen(port: number, host: string): Promise<Server> {
  const server = createServer().listen(port, host.replace(/^\[|\]$/g, ""));
  try {
    await once(server, "listening");
    return server;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const trouble = code === "EADDRINUSE" ? "Another program has that port" : message;
    throw new UserError(
      "bad-usage",
      `Cannot listen on ${host}, port ${port}. ${trouble}. Give another --port or --host.`,
    );
  }
}

function urlOf(server: Server): string {
  const { address: ip, family, port } = server.address() as AddressInfo;
  return `http://${family === "IPv6" ? `[${ip}]` : ip}:${port}`;
}
