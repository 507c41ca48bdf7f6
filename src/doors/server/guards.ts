import { createHash, timingSafeEqual } from "node:crypto";
import type { HonoRequest, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { refuse } from "./failure.ts";

export const TOKEN_VARIABLE = "READYQ_API_TOKEN";
export const SECRET_VARIABLE = "READYQ_WEBHOOK_SECRET";

export function isLoopback(host: string): boolean {
  return /^(?:localhost|127(?:\.\d{1,3}){3}|\[?::1\]?)$/i.test(host);
}

export function needsToken(token: string): MiddlewareHandler {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  const expected = digest(token);
  return async (http, next) => {
    const given = /^bearer +(.*)$/i.exec(http.req.header("authorization") ?? "")?.[1];
    if (given !== undefined && timingSafeEqual(digest(given), expected)) return next();
    http.header("www-authenticate", 'Bearer realm="readyq"');
    const trouble = given === undefined ? "This needs a token" : "That is not this server's token";
    return refuse(http, "unauthorized", `${trouble}. Send its ${TOKEN_VARIABLE} as \`Authorization: Bearer TOKEN\`.`);
  };
}

/** With no token, the only callers are this machine's programs and the board itself: not a web page, not a tunnel. */
export const localOnly: MiddlewareHandler = async (http, next) => {
  const trouble = foreignSign(http.req);
  if (trouble === null) return next();
  const remedy = `Without ${TOKEN_VARIABLE} the server answers only on its own machine. Set that to let others in.`;
  return refuse(http, "forbidden", `${trouble} ${remedy}`);
};

function foreignSign(request: HonoRequest): string | null {
  const host = request.header("host") ?? "";
  if (!isLoopback(host.replace(/:\d+$/, ""))) return `The Host header is ${JSON.stringify(host.slice(0, 100))}.`;
  const origin = request.header("origin");
  if (origin !== undefined && origin !== `http://${host}`)
    return `The Origin header is ${JSON.stringify(origin.slice(0, 100))}.`;
  if (["forwarded", "x-forwarded-for", "x-forwarded-host"].some((name) => request.header(name) !== undefined))
    return "The request came through a proxy.";
  // An image on another site sends no Origin, and could still spend the quota. A link to the board is harmless.
  const site = request.header("sec-fetch-site") ?? "none";
  return ["none", "same-origin"].includes(site) || request.path === "/" ? null : "Another site made the request.";
}

export function atMost(megabytes: number): MiddlewareHandler {
  return bodyLimit({
    maxSize: megabytes * 2 ** 20,
    onError: (http) => refuse(http, "too-large", `The body is over ${megabytes} MB. Send a smaller one.`),
  });
}
