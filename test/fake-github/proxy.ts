import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo, Server } from "node:net";
import { join } from "node:path";
import type { FakeGitHub } from "./api/github.ts";

/**
 * Puts the fake behind TLS, and a proxy in front of that, both on loopback. `env` points a child process at the TLS
 * address and has it trust the certificate. `routes` tells how each request came.
 */
export async function startProxy(github: FakeGitHub, folder: string, { login = "" } = {}) {
  const [keyPath, certPath] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const options = "-x509 -nodes -newkey rsa:2048 -days 1 -subj /CN=fake -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", ["req", ...options.split(" "), "-keyout", keyPath, "-out", certPath], { stdio: "pipe" });
  const routes: ("proxy" | "direct")[] = [];

  const front = (route: (typeof routes)[number]) =>
    createSecureServer({ key: readFileSync(keyPath), cert: readFileSync(certPath) }, (incoming, outgoing) => {
      routes.push(route);
      const onward = request(github.apiUrl + incoming.url, { method: incoming.method, headers: incoming.headers });
      onward.on("response", (reply) => reply.pipe(outgoing.writeHead(reply.statusCode!, reply.headers)));
      incoming.pipe(onward).on("error", () => outgoing.destroy());
    });
  const [direct, tunnelled] = [front("direct"), front("proxy")];

  const proxy = createServer().on("connect", ({ headers }, socket) => {
    socket.on("error", () => {});
    if (login && headers["proxy-authorization"] !== `Basic ${btoa(login)}`) {
      socket.end("HTTP/1.1 407 Proxy Authentication Required\r\ncontent-length: 0\r\n\r\n");
      return;
    }
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    tunnelled.emit("connection", socket);
  });

  const listen = async (server: Server) => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    github.onClose(() => void server.close());
    return `127.0.0.1:${(server.address() as AddressInfo).port}`;
  };
  const apiUrl = `https://${await listen(direct)}`;
  const env = { GITHUB_API_URL: apiUrl, GITHUB_GRAPHQL_URL: `${apiUrl}/graphql`, NODE_EXTRA_CA_CERTS: certPath };
  return { address: await listen(proxy), env, routes };
}
