import { sha1 } from "../world/commits.ts";
import type { Account } from "../world/records.ts";
import { Refusal } from "../world/refusal.ts";
import { timestamp } from "../world/time.ts";
import type { Resolvers } from "./context.ts";
import { COMMENT, ISSUE, ITEM } from "./issue.ts";
import { lookUp } from "./lookup.ts";
import { MUTATION } from "./mutations.ts";
import { branchRef, CHECK_RUN, COMMIT, PULL_REQUEST, STATUS_CONTEXT } from "./pull-request.ts";
import { LABEL, REPOSITORY } from "./repository.ts";

const QUERY: Resolvers<unknown> = {
  // Typed User even for a bot, and the one place where GraphQL keeps the `[bot]`.
  viewer: (_root, _args, { caller }) => ({ ...caller.account, __typename: "User" }),
  rateLimit(_root, _args, { world, quotas, caller, cost }) {
    if (world.ghes && world.habits.limits === false) return null;
    const usage = quotas.usage(caller, "graphql");
    return { ...usage, resetAt: timestamp(usage.reset * 1000), cost: cost.points, nodeCount: cost.nodes };
  },
  repository(_root, args: { owner: string; name: string; followRenames?: boolean }, { world, caller }) {
    const name = `${args.owner}/${args.name}`;
    const repo = world.findRepo(name);
    const followed = args.followRenames !== false || repo?.fullName.toLowerCase() === name.toLowerCase();
    if (repo) caller.requireSignOn(repo);
    if (repo && followed && caller.sees(repo)) return repo;
    throw new Refusal(404, `Could not resolve to a Repository with the name '${name}'.`);
  },
  user(_root, { login }: { login: string }, { world }) {
    const account = world.findAccount(login);
    if (account?.__typename === "User") return account;
    throw new Refusal(404, `Could not resolve to a User with the login of '${login}'.`);
  },
  node: (_root, { id }: { id: string }, context) => lookUp(context, id),
  nodes: (_root, { ids }: { ids: string[] }, context) =>
    ids.map((id) => {
      try {
        return lookUp(context, id);
      } catch (error) {
        // graphql-js nulls the one element that is an error.
        return error;
      }
    }),
};

const ACCOUNT: Resolvers<Account> = {
  id: (account) => account.nodeId,
  databaseId: (account) => account.id,
  login: ({ __typename, login }) => (__typename === "Bot" ? login.replace(/\[bot\]$/, "") : login),
  url: (account, _args, { world }) => `${world.serverUrl}/${account.login}`,
  avatarUrl: (account, _args, { world }) => `${world.serverUrl}/avatars/${sha1(account.login)}`,
};

/** The fields that the fake implements, for each type that is backed by a record. */
export const RESOLVERS: Record<string, Resolvers<never> | undefined> = {
  Query: QUERY,
  Mutation: MUTATION,
  User: ACCOUNT,
  Bot: ACCOUNT,
  Organization: ACCOUNT,
  Repository: { ...REPOSITORY, ref: branchRef },
  Label: LABEL,
  Issue: { ...ITEM, ...ISSUE },
  PullRequest: { ...ITEM, ...PULL_REQUEST },
  IssueComment: COMMENT,
  Commit: COMMIT,
  StatusContext: STATUS_CONTEXT,
  CheckRun: CHECK_RUN,
};
