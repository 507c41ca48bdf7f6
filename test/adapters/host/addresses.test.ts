import { expect, test } from "vitest";
import { findAddresses } from "../../../src/adapters/host/addresses.ts";

const at = (apiUrl: string, graphqlUrl: string, host: string) => ({ apiUrl, graphqlUrl, host });
const cloud = at("https://api.github.com", "https://api.github.com/graphql", "github.com");
const tenant = at("https://api.acme.ghe.com", "https://api.acme.ghe.com/graphql", "acme.ghe.com");
const server = at("https://git.example.com/api/v3", "https://git.example.com/api/graphql", "git.example.com");
const local = at("http://127.0.0.1:8080", "http://127.0.0.1:8080/graphql", "127.0.0.1:8080");

test.each([
  [{}, cloud],
  [{ GITHUB_API_URL: "", GH_HOST: "GitHub.com" }, cloud],
  [{ GITHUB_API_URL: "https://api.github.com/" }, cloud],
  [{ GH_HOST: "acme.ghe.com" }, tenant],
  [{ GITHUB_API_URL: tenant.apiUrl }, tenant],
  [{ GH_HOST: "git.example.com", GITHUB_SERVER_URL: "https://github.com" }, server],
  [{ GH_HOST: "https://git.example.com/" }, server],
  [{ GITHUB_SERVER_URL: "https://git.example.com" }, server],
  [{ GITHUB_API_URL: server.apiUrl }, server],
  [{ GITHUB_GRAPHQL_URL: server.graphqlUrl }, server],
  [{ GITHUB_API_URL: local.apiUrl, GH_HOST: "github.com" }, local],
  [{ GITHUB_GRAPHQL_URL: local.graphqlUrl }, local],
  [
    { GITHUB_API_URL: local.apiUrl, GITHUB_SERVER_URL: "https://github.com" },
    { ...local, host: "github.com" },
  ],
  [
    { GITHUB_API_URL: local.apiUrl, GITHUB_GRAPHQL_URL: `${local.apiUrl}/query` },
    { ...local, graphqlUrl: `${local.apiUrl}/query` },
  ],
])("%j", (env, addresses) => {
  expect(findAddresses(env)).toEqual(addresses);
});

test.each([
  ["GITHUB_API_URL", "localhost:8080"],
  ["GITHUB_GRAPHQL_URL", "https://"],
  ["GH_HOST", "my server"],
])("%s=%s is refused", (name, value) => {
  expect(() => findAddresses({ [name]: value })).toThrow(`${name} is "${value}". Expected`);
});
