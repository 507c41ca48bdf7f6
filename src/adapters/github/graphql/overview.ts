// The first query of every sync: the repository, its settings, its labels and what has changed.
import { UserError } from "../../../core/model/user-error.ts";
import { toId } from "../../../core/model/id.ts";
import type { Label, Milestone, Time } from "../../../core/model/item.ts";
import { OTHER_SETTINGS_PATH, QUEUE_LABEL, SETTINGS_PATH } from "../../../core/settings/settings.ts";
import { lightPages, repositoryField, type Api } from "../api.ts";
import type { Basics, Overview } from "../github.ts";
import { changesFields, toChanges, type ChangesNode } from "./item-times.ts";
import { isFailure } from "../http/failure.ts";
import { ask, PAGE_INFO, PageSize, withoutHoles, type Page } from "./query.ts";
import type { Transport } from "../http/transport.ts";
import { FEATURES } from "../types.ts";

type Blob = { text?: string | null; byteSize?: number } | null;
type Numbers = { totalCount: number; nodes: ({ number: number } | null)[] };

/** What `basicsQuery` selects, with `More` of the repository. */
export interface BasicsAnswer<More = object> {
  viewer: { login: string };
  issueType: { fields: { name: string }[] };
  repository:
    | ({
        id: string;
        nameWithOwner: string;
        url: string;
        isPrivate: boolean;
        isArchived: boolean;
        hasIssuesEnabled: boolean;
        owner: { __typename: string };
        defaultBranchRef: { name: string } | null;
        settings: Blob;
        settingsYaml: Blob;
        labels: Page<Label & { description: string | null; createdAt: string | null }>;
        milestones: { nodes: (Milestone | null)[] } | null;
        openIssues: Numbers;
        openPulls: Numbers;
      } & More)
    | null;
}

interface Counts extends ChangesNode {
  mergedPulls: Numbers;
  unmergedPulls: Numbers;
  queueLabel: { issues: Numbers } | null;
  newest: Numbers;
  newestPull: Numbers;
  closed: { totalCount: number; nodes: ({ number: number; closedAt: string | null } | null)[] };
}

/** One more than a briefing shows, since one may be the queue issue. */
const RECENTLY_CLOSED = 6;
const labelsList = (paging: string): string => `labels(${paging}){${PAGE_INFO} nodes{id name description createdAt}}`;

/** The root fields that read the repository itself, and `more` of its fields. */
export function basicsQuery(repo: string, size: number, more: string): string {
  const blob = (path: string): string => `object(expression:"HEAD:${path}"){...on Blob{text byteSize}}`;
  return `viewer{login}
    issueType:__type(name:"Issue"){fields(includeDeprecated:true){name}}
    ${repositoryField(repo)}{
      id nameWithOwner url isPrivate isArchived hasIssuesEnabled owner{__typename}
      settings:${blob(SETTINGS_PATH)} settingsYaml:${blob(OTHER_SETTINGS_PATH)}
      defaultBranchRef{name} ${labelsList(`first:${size}`)}
      milestones(first:100,orderBy:{field:NUMBER,direction:DESC}){nodes{number title}}
      openIssues:issues(first:1,states:OPEN){totalCount}
      openPulls:pullRequests(first:1,states:OPEN){totalCount}
      ${more}
    }`;
}

function countsFields(since: Time | null, size: number): string {
  return `queueLabel:label(name:"${QUEUE_LABEL}"){issues(first:20,states:CLOSED){nodes{number}}}
    mergedPulls:pullRequests(first:1,states:MERGED){totalCount}
    unmergedPulls:pullRequests(first:1,states:CLOSED){totalCount}
    newest:issues(last:${size}){totalCount nodes{number}}
    newestPull:pullRequests(last:1){nodes{number}}
    closed:issues(first:${size},states:CLOSED,orderBy:{field:UPDATED_AT,direction:DESC}){totalCount nodes{number closedAt}}
    ${since === null ? "" : changesFields(since, `first:${size}`)}`;
}

export async function readOverview(api: Api, since: Time | null): Promise<Overview> {
  const { transport } = api;
  const answer = await new PageSize(100).read(transport, 100, (size) =>
    ask<BasicsAnswer<Counts>>(transport, {
      query: `query{${basicsQuery(api.repo, size, countsFields(since, size))}}`,
      mayLack: (path, kind) => kind === "not-found" && path.length === 1,
    }).catch((error: unknown) => explainAddress(transport, error)),
  );
  const basics = await toBasics(api, answer);
  const [{ repo }, repository] = [basics, answer.repository!];
  const numbers = (list: Numbers | undefined): number[] => (list ? withoutHoles(list).map((node) => node.number) : []);
  return {
    ...basics,
    mergedPulls: repository.mergedPulls.totalCount > 0,
    unmergedPulls: repository.unmergedPulls.totalCount > 0,
    issues: { total: repository.newest.totalCount, newest: numbers(repository.newest) },
    highestNumber: Math.max(0, ...numbers(repository.newest), ...numbers(repository.newestPull)),
    closed: {
      total: repository.closed.totalCount,
      ids: withoutHoles(repository.closed)
        .toSorted((a, b) => (b.closedAt ?? "").localeCompare(a.closedAt ?? "") || b.number - a.number)
        .slice(0, RECENTLY_CLOSED)
        .map((node) => toId(repo, node.number)),
    },
    closedQueues: numbers(repository.queueLabel?.issues).map((number) => toId(repo, number)),
    changes: since === null ? null : toChanges(api, since, repository),
  };
}

/** Also sets the name, visibility and features in `api`, which later queries are built from. */
export async function toBasics(api: Api, { viewer, issueType, repository }: BasicsAnswer): Promise<Basics> {
  if (!repository) {
    throw new UserError("no-repository", `The repository ${api.repo} does not exist, or the token cannot see it.`, {
      advice: "Check the name, and that the token has access to it.",
    });
  }

  const at = api.transport.repliedAt;
  const repo = repository.nameWithOwner.toLowerCase();
  const fields = new Set(issueType.fields.map((field) => field.name));
  api.repo = repo;
  api.private = repository.isPrivate;
  api.features = FEATURES.filter((name) => fields.has(name));

  const labels: Overview["labels"] = [];
  for await (const page of lightPages(api, labelsList, repository.labels)) {
    for (const { id, name, description, createdAt } of withoutHoles(page)) {
      labels.push({ id, name, description: description ?? "", createdAt: createdAt ? Date.parse(createdAt) : 0 });
    }
  }
  const file = repository.settings ?? repository.settingsYaml;
  return {
    repo,
    nodeId: repository.id,
    url: repository.url,
    private: repository.isPrivate,
    organization: repository.owner.__typename === "Organization",
    archived: repository.isArchived,
    hasIssues: repository.hasIssuesEnabled,
    defaultBranch: repository.defaultBranchRef?.name,
    viewer: viewer.login.toLowerCase(),
    features: [...api.features],
    at,
    settingsFile: file && { text: file.text ?? null, bytes: file.byteSize ?? 0 },
    labels,
    milestones: repository.milestones?.nodes.filter((milestone) => milestone !== null) ?? [],
    open: { issues: repository.openIssues.totalCount, pulls: repository.openPulls.totalCount },
  };
}

/** The first request is where a wrong address shows, as a plain 404. */
export function explainAddress({ graphqlUrl }: Transport, error: unknown): never {
  if (!isFailure(error, "not-found")) throw error;
  const advice = "Check GITHUB_GRAPHQL_URL, GITHUB_API_URL and GH_HOST.";
  throw new UserError("github-failed", `No GraphQL API answers at ${graphqlUrl}.`, { advice });
}
