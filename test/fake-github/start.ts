import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { CacheService } from "./actions/cache-service.ts";
import type { FakeGitHub, FakeGitHubOptions } from "./api/github.ts";
import { githubHandle } from "./handles/github.ts";
import { findCheck, LOG_PATH, logText } from "./rest/standing.ts";
import { ApiServer } from "./server/api.ts";
import { World } from "./world/world.ts";

/** Starts an empty GitHub on an ephemeral loopback port. The schemas load on first use, once per process. */
export async function startFakeGitHub(options: FakeGitHubOptions = {}): Promise<FakeGitHub> {
  // Closing an idle connection would race with a client that reuses it, and look like an injected fault.
  const server = createServer({ keepAliveTimeout: 600_000, noDelay: true });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const world = new World(options);
  const api = new ApiServer(world, origin);
  const cache = new CacheService(origin);

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    // A client that was killed halfway through its request has asked for nothing.
    const content = await buffer(incoming).catch(() => undefined);
    if (!content) return;
    const url = new URL(origin + incoming.url);
    if (cache.serves(url)) cache.handle(incoming, url, content, response);
    else if (url.pathname.startsWith(LOG_PATH)) serveLog(url.pathname.slice(LOG_PATH.length), response);
    else await api.handle(incoming, url, content, response);
  }

  function serveLog(id: string, response: ServerResponse): void {
    const [check] = [...world.reposById.values()].flatMap((repo) => findCheck(repo, id) ?? []);
    response.writeHead(check ? 200 : 404, { "content-type": "text/plain" }).end(check && logText(check));
  }

  server.on("request", (incoming, response) => {
    serve(incoming, response).catch((error: unknown) => {
      api.problems.push(error);
      response.destroy();
    });
  });

  return githubHandle(world, api, cache, async () => {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  });
}
