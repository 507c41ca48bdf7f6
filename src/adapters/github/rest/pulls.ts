// Opens and changes pull requests. REST can neither end a draft nor turn on auto-merge, so those two need GraphQL.
import { askRepository, ownerAndName, type Api } from "../api.ts";
import type { PullCalls } from "../github.ts";
import { ask } from "../graphql/query.ts";
import { createOnce } from "./calls.ts";
import { pullToItem } from "./rows.ts";

export function pullCalls(api: Api): PullCalls {
  const { transport, rest } = api;
  const here = () => ownerAndName(api.repo);
  const mutate = async (name: string, input: string): Promise<void> => {
    await transport.retrying(() => ask(transport, { query: `mutation{${name}(input:{${input}}){clientMutationId}}` }));
  };
  return {
    postPull: async (home, pull) =>
      pullToItem(await createOnce(api, () => rest.pulls.create({ ...here(), ...pull })), home),
    async setBase({ number }, base) {
      await transport.retrying(() => rest.pulls.update({ ...here(), pull_number: number!, base }));
    },
    markReady: ({ nodeId }) => mutate("markPullRequestReadyForReview", `pullRequestId:${JSON.stringify(nodeId)}`),
    async enableAutoMerge({ nodeId }, preferred) {
      const fields = ["SQUASH:squashMergeAllowed", "MERGE:mergeCommitAllowed"];
      const allowed = await transport.retrying(() => askRepository<Record<string, boolean>>(api, fields));
      const method = [preferred, "SQUASH", "MERGE"].find((name) => allowed[name]) ?? "REBASE";
      await mutate("enablePullRequestAutoMerge", `pullRequestId:${JSON.stringify(nodeId)},mergeMethod:${method}`);
    },
  };
}
