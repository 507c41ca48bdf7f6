import type { Id } from "../../core/model/id.ts";
import type { Comment, History, Item, Login, Time } from "../../core/model/item.ts";
import type { Api } from "./api.ts";
import { readChecks, readStatuses, type HeadStatus } from "./checks.ts";
import { listClosedTitles, listMergedElsewhere, type ClosedIssue, type MergedPull } from "./graphql/closed-lists.ts";
import type { GitHubFailure } from "./http/failure.ts";
import { readChangedComments, readEvents, type FeedEvent } from "./feeds.ts";
import { Portion } from "./graphql/query.ts";
import { listOpen, type Stretch } from "./graphql/list-open.ts";
import { readOverview, type Overview } from "./graphql/overview.ts";
import { readHistories } from "./graphql/read-histories.ts";
import { findTransfer, readItems, type Found, type Wish } from "./graphql/read-items.ts";
import { readPasts, type Past } from "./graphql/read-pasts.ts";
import { restOver, type Rest } from "./rest/rest.ts";
import { readMembers, type Members } from "./roles.ts";
import { closedWithLabels, openIssueStamps, type Stamp } from "./graphql/stamps.ts";
import { Transport, type Connection, type Quota } from "./http/transport.ts";
import { sendWrites, type Outcome, type Write } from "./graphql/writes.ts";

/** All that readyq asks of GitHub about one repository. A read that fails throws; none gives a short answer. */
export interface GitHub {
  now(): Time;
  requests(): number;
  quota(): { core?: Quota; graphql?: Quota };
  waitOut(limit: GitHubFailure): Promise<boolean>;

  /** Comes first, since it learns the repository's present name and what the server can be asked. */
  overview(changedSince: Time | null): Promise<Overview>;
  members(logins: readonly Login[]): Promise<Members>;
  listOpen(stretch: Stretch): Promise<{ items: Item[]; after: string | null }>;
  openIssueStamps(): AsyncGenerator<{ stamps: Stamp[]; total: number; last: boolean }>;
  closedWithLabels(labels: string[] | null, since: Time): Promise<Id[]>;
  closedTitles(): Promise<ClosedIssue[]>;
  mergedElsewhere(defaultBranch: string, since: Time): Promise<MergedPull[]>;
  events(): AsyncGenerator<{ events: FeedEvent[]; last: boolean }>;
  changedComments(since: Time): AsyncGenerator<{ comments: { on: Id; comment: Comment }[]; last: boolean }>;
  items(wishes: readonly Wish[]): Promise<Map<Id, Found>>;
  findTransfer(id: Id): Promise<Id | null>;
  histories(items: readonly Item[]): Promise<Map<Id, History>>;
  pasts(ids: readonly Id[]): Promise<Map<Id, Past>>;
  statuses(): Promise<Map<Id, HeadStatus> | null>;
  checks(pulls: readonly Id[]): Promise<Map<Id, string>>;

  write(writes: readonly Write[]): Promise<Outcome[]>;

  readonly rest: Rest;
}

export function connect(connection: Connection, repo: string): GitHub {
  const transport = new Transport(connection);
  const api: Api = { transport, repo, private: false, features: [], heavy: new Portion(100) };
  return {
    now: () => transport.now(),
    requests: () => transport.requests,
    quota: () => transport.quota,
    waitOut: (limit) => transport.waitOut(limit),
    overview: (changedSince) => readOverview(api, changedSince),
    members: (logins) => readMembers(api, logins),
    listOpen: (stretch) => listOpen(api, stretch),
    openIssueStamps: () => openIssueStamps(api),
    closedWithLabels: (labels, since) => closedWithLabels(api, labels, since),
    closedTitles: () => listClosedTitles(api),
    mergedElsewhere: (defaultBranch, since) => listMergedElsewhere(api, defaultBranch, since),
    events: () => readEvents(api),
    changedComments: (since) => readChangedComments(api, since),
    items: (wishes) => readItems(api, wishes),
    findTransfer: (id) => findTransfer(api, id),
    histories: (items) => readHistories(api, items),
    pasts: (ids) => readPasts(api, ids),
    statuses: () => readStatuses(api),
    checks: (pulls) => readChecks(api, pulls),
    write: (writes) => sendWrites(api, writes),
    rest: restOver(api),
  };
}
