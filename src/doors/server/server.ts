import { once, setMaxListeners } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import * as z from "zod/mini";
import { UserError } from "../../core/model/user-error.ts";
import { openServed } from "./live/open-served.ts";
import { operation } from "../../verbs/declare/verb.ts";
import { createApp } from "./app.ts";
import { isLoopback, TOKEN_VARIABLE } from "./guards.ts";
import { SECRET_VARIABLE } from "./webhook.ts";
import { count } from "../../verbs/declare/inputs.ts";

export interface Running {
  url: string;
  repos: string[];
  /** Rejects if the first sync shows that the server was started wrongly. */
  started: Promise<void>;
  /** Resolves when the requests and rounds under way have ended. */
  close(): Promise<void>;
}

/** `serving` is the input of `openServed`. */
export const serve = operation(
  {
    port: count(7900).check(z.refine((port) => port < 2 ** 16, "a port from 1 to 65535, or 0 for any that is free")),
    host: z._default(z.string().check(z.regex(/\S/, "an address such as 127.0.0.1")), "127.0.0.1"),
    version: z.string(),
    serving: z.record(z.string(), z.unknown()),
  },
  async (context, { port, host, version, serving }): Promise<Running> => {
    const [token, secret] = [TOKEN_VARIABLE, SECRET_VARIABLE].map((name) => context.env[name]?.trim() || undefined);
    if (token === undefined && !isLoopback(host)) {
      throw new UserError(
        "bad-usage",
        `--host ${host} would let anyone who can reach it act with your GitHub token. Set ${TOKEN_VARIABLE} to a long random text, or leave --host out.`,
      );
    }
    // The port comes first, so that a second server stops before it has touched the first one's mirror.
    const server = await listen(port, host);
    const closing = new AbortController();
    setMaxListeners(0, closing.signal);
    const opening = openServed.untyped(context, serving);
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
);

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
  const { address, family, port } = server.address() as AddressInfo;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
}
