import { UserError } from "../../core/model/user-error.ts";
import { type Env, variable } from "./env.ts";

export interface Addresses {
  /** The root of the REST API, with no slash at its end. */
  apiUrl: string;
  graphqlUrl: string;
  /** As in the server's web addresses, such as `github.com`. */
  host: string;
}

/** Where GitHub is. Whatever is not given stays on the server that is, so that a token never goes to a second one. */
export function findAddresses(env: Env): Addresses {
  const api = readUrl(env, "GITHUB_API_URL");
  const graphql = readUrl(env, "GITHUB_GRAPHQL_URL");
  const server = readUrl(env, "GITHUB_SERVER_URL");

  const apiUrl = api ?? graphql?.replace(/\/api\/graphql$/, "/api/v3").replace(/\/graphql$/, "");
  if (apiUrl === undefined) return onServer(new URL(readUrl(env, "GH_HOST") ?? server ?? "https://github.com"));
  return {
    apiUrl,
    graphqlUrl: graphql ?? `${apiUrl.replace(/\/api\/v3$/, "/api")}/graphql`,
    host: server ? new URL(server).host : webHost(new URL(apiUrl)),
  };
}

function onServer(url: URL): Addresses {
  const host = webHost(url);
  if (isCloud(host)) return { apiUrl: `https://api.${host}`, graphqlUrl: `https://api.${host}/graphql`, host };
  return { apiUrl: `${url.origin}/api/v3`, graphqlUrl: `${url.origin}/api/graphql`, host };
}

function webHost({ host }: URL): string {
  const bare = host.replace(/^(api|www)\./, "");
  return isCloud(bare) ? bare : host;
}

/** GitHub's own servers have their API on a host of its own. Enterprise Server has it under a path. */
function isCloud(host: string): boolean {
  return host === "github.com" || host.endsWith(".ghe.com");
}

function readUrl(env: Env, name: string): string | undefined {
  const value = variable(env, name);
  if (value === undefined) return undefined;

  const isHost = name === "GH_HOST";
  const text = isHost && !value.includes("://") ? `https://${value}` : value;
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    const expected = isHost ? "a host, such as github.example.com" : "an address that begins with https:// or http://";
    throw new UserError("bad-usage", `${name} is ${JSON.stringify(value)}. Expected ${expected}.`, {
      advice: "Correct it or unset it.",
    });
  }
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/+$/, "");
}
