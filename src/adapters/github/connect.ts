// Builds the interface of github.ts from the two APIs. Import it lazily, so that a command with no network never loads Octokit.
import type { Api } from "./api.ts";
import type { GitHubAccess, GitHub } from "./github.ts";
import { readStatuses, readPullFiles } from "./graphql/pulls.ts";
import { listClosedTitles, listMergedElsewhere } from "./graphql/closed-lists.ts";
import { readClosedWithin } from "./graphql/closed-within.ts";
import { listLatestClosed } from "./graphql/latest-closed.ts";
import { listOpen, readItems } from "./graphql/read-items.ts";
import { readMembers } from "./graphql/members.ts";
import { readNearby } from "./graphql/nearby.ts";
import { readOverview } from "./graphql/overview.ts";
import { PageSize } from "./graphql/query.ts";
import { readPasts } from "./graphql/read-pasts.ts";
import { closedWithLabels, openIssueTimes } from "./graphql/item-times.ts";
import { readHistories } from "./graphql/timeline.ts";
import { sendWrites } from "./graphql/writes.ts";
import { Transport } from "./http/transport.ts";
import { repositoryCalls } from "./rest/repository.ts";
import { commentCalls, readChangedComments } from "./rest/comments.ts";
import { findTransfer, issueCalls } from "./rest/issues.ts";
import { linkCalls } from "./rest/links.ts";
import { roleCalls } from "./rest/roles.ts";
import { readFeed, readTimeline } from "./rest/timeline.ts";
import { pullCalls } from "./rest/pulls.ts";
import { branchCalls } from "./rest/branches.ts";
import { readStandings } from "./graphql/standings.ts";
import { standingCalls } from "./rest/standings.ts";
import { listClosedPullsAround } from "./graphql/closers.ts";

export function connect(connection: GitHubAccess, repo: string): GitHub {
  const transport = new Transport(connection);
  const heavyPageSize = new PageSize(100);
  const api: Api = { transport, rest: transport.rest, repo, private: false, features: [], heavyPageSize };
  const timing: Pick<GitHub, "now" | "waitOut" | "waitLonger" | "spentByOthers"> = {
    now: () => transport.now(),
    waitOut: (limit) => transport.waitOut(limit),
    waitLonger: () => transport.waitLonger(),
    spentByOthers: () => transport.spentByOthers,
  };
  return {
    ...timing,
    requests: () => transport.requests,
    quota: () => transport.quota,
    overview: (changedSince) => readOverview(api, changedSince),
    nearby: (request) => readNearby(api, request),
    members: (logins) => readMembers(api, logins),
    listOpen: (listing) => listOpen(api, listing),
    openIssueTimes: () => openIssueTimes(api),
    closedWithLabels: (labels, since) => closedWithLabels(api, labels, since),
    latestClosed: (since, atLeast) => listLatestClosed(api, since, atLeast),
    closedWithin: (groups) => readClosedWithin(api, groups),
    closedTitles: () => listClosedTitles(api),
    mergedElsewhere: (defaultBranch, since) => listMergedElsewhere(api, defaultBranch, since),
    closedPullsAround: (issues) => listClosedPullsAround(api, issues),
    events: () => readFeed(api),
    changedComments: (since) => readChangedComments(api, since),
    items: (requests) => readItems(api, requests),
    findTransfer: (id) => findTransfer(api, id),
    histories: (items) => readHistories(api, items),
    pasts: (ids) => readPasts(api, ids),
    statuses: () => readStatuses(api),
    standings: (pulls) => readStandings(api, pulls),
    pullFiles: (pulls) => readPullFiles(api, pulls),
    write: (writes) => sendWrites(api, writes),
    rest: {
      ...timing,
      ...repositoryCalls(api),
      ...roleCalls(api),
      ...issueCalls(api),
      ...linkCalls(api),
      ...standingCalls(api),
      ...branchCalls(api),
      ...pullCalls(api),
      ...commentCalls(api),
      secrets: transport.secrets,
      timeline: (home, id) => readTimeline(api, home, id),
    },
  };
}
