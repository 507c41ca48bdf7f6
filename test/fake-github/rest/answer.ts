import { type Exchange, failure, type Reply } from "../server/exchange.ts";
import { sha1 } from "../world/commits.ts";
import { invalid, Refusal, Unimplemented } from "../world/refusal.ts";
import { ACCOUNT_ROUTES } from "./accounts.ts";
import { Moved, notFound, type Routes, urlById } from "./call.ts";
import { COMMENT_ROUTES } from "./comments.ts";
import { EVENT_ROUTES } from "./events.ts";
import { ISSUE_ROUTES } from "./issues.ts";
import { LINK_ROUTES } from "./links.ts";
import { PULL_WRITE_ROUTES } from "./pull-writes.ts";
import { PULL_ROUTES } from "./pulls.ts";
import { REACTION_ROUTES } from "./reactions.ts";
import { REPOSITORY_ROUTES } from "./repository.ts";
import { spec } from "./spec.ts";
import { STANDING_ROUTES } from "./standing.ts";
import { COMPARE_ROUTES } from "./compare.ts";

const API_VERSIONS = ["2022-11-28", "2026-03-10"];
const REPO_PREFIX = "/repos/{owner}/{repo}";

const ROUTES: Routes = {
  ...REPOSITORY_ROUTES,
  ...ISSUE_ROUTES,
  ...COMMENT_ROUTES,
  ...EVENT_ROUTES,
  ...LINK_ROUTES,
  ...PULL_ROUTES,
  ...STANDING_ROUTES,
  ...PULL_WRITE_ROUTES,
  ...COMPARE_ROUTES,
  ...REACTION_ROUTES,
};

function checkHeaders({ request }: Exchange): void {
  const version = request.headers["x-github-api-version"];
  if (version && !API_VERSIONS.includes(String(version))) throw new Refusal(400, "That API version is not supported.");
  if (request.headers["if-match"])
    throw new Refusal(400, "Conditional request headers are not allowed in unsafe requests");
}

function dispatch(exchange: Exchange): Reply {
  const { request, world, caller, strike } = exchange;
  checkHeaders(exchange);
  if (strike?.fault === "too-quickly") {
    strike.land();
    throw invalid("Issue", "base", "was submitted too quickly", "abuse");
  }
  // Redirects and `Link` headers name a repository by its id, a form that the description leaves out.
  const [, id, tail = ""] = /^\/repositories\/(\d+)(\/.*)?$/.exec(request.path) ?? [];
  if (id && world.habits.refusesRepositoryIds) throw new Refusal(403, "This path is not allowed by the proxy");
  const path = id ? `/repos/${world.reposById.get(Number(id))?.fullName ?? "-/-"}${tail}` : request.path;
  const match = spec().match(request.method, path);
  if (!match) throw notFound();
  const { route, params } = match;
  const name = route.replace(REPO_PREFIX, "");

  // The cursor in the `Link` header of the list of issues is not in the description either.
  const { after: _cursor, ...withoutCursor } = request.search;
  spec().check(route, name === "GET /issues" ? withoutCursor : request.search, request.body);

  const accountRoute = ACCOUNT_ROUTES[route];
  if (accountRoute) return accountRoute(exchange, params);
  const handler = route.includes(REPO_PREFIX) ? ROUTES[name] : undefined;
  if (!handler) throw new Unimplemented(route);
  if (world.ghes && name in LINK_ROUTES) throw notFound();

  const fullName = `${params.owner}/${params.repo}`;
  const repo = world.findRepo(fullName);
  if (!repo || !caller.sees(repo)) throw notFound();
  caller.requireSignOn(repo);
  const rest = path.replace(/^\/repos\/[^/]+\/[^/]+/, "");
  if (repo.fullName.toLowerCase() !== fullName.toLowerCase())
    throw new Moved(urlById(exchange, repo) + rest, request.isWrite ? 307 : 301);
  return handler({ ...exchange, repo, params, query: request.search, rest }, request.body as never);
}

function replyTo(error: unknown, { request }: Exchange): Reply {
  if (error instanceof Moved) {
    const query = new URLSearchParams(request.search).toString();
    const url = query ? `${error.location}?${query}` : error.location;
    return { ...failure(error.status, error.message, { url }), headers: { location: url } };
  }
  if (!(error instanceof Refusal)) throw error;
  return error.errors
    ? failure(422, "Validation Failed", { errors: error.errors })
    : failure(error.status, error.message);
}

/** An ETag is good for one token only. */
function withEtag(reply: Reply, { request }: Exchange): Reply {
  if (request.isWrite || reply.status !== 200) return reply;
  const body = Buffer.isBuffer(reply.body) ? reply.body : JSON.stringify(reply.body);
  const etag = `W/"${sha1(`${String(request.headers.authorization)}${sha1(body)}`)}"`;
  if (request.headers["if-none-match"] === etag) return { status: 304, headers: { etag } };
  return { ...reply, body, headers: { ...reply.headers, etag } };
}

export function answerRest(exchange: Exchange): Reply {
  let reply: Reply;
  try {
    reply = withEtag(dispatch(exchange), exchange);
  } catch (error) {
    reply = replyTo(error, exchange);
  }
  if (reply.status !== 304 && exchange.request.path !== "/rate_limit")
    exchange.quotas.spend(exchange.caller, "rest", 1);
  return reply;
}
