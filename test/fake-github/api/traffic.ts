export interface LoggedRequest {
  /** Counts from 1 since the last `reset`. */
  index: number;
  api: "rest" | "graphql";
  method: string;
  /** Without the API root and the query string. */
  path: string;
  search: Record<string, string>;
  headers: Record<string, string | string[] | undefined>;
  /** The parsed JSON body. */
  body: unknown;
  /** The GraphQL document, or "". */
  query: string;
  variables: Record<string, unknown>;
  /** A REST method other than GET, or a mutation. */
  isWrite: boolean;
  login: string | undefined;
  /** These are set once the request has been handled. The status stays 0 if no reply was sent. */
  status: number;
  points: number;
  writes: Write[];
  fault?: Fault;
}

export type WriteKind =
  | "addLabels"
  | "removeLabels"
  | "assign"
  | "unassign"
  | "createLabel"
  | "deleteLabel"
  | "addComment"
  | "updateComment"
  | "deleteComment"
  | "addReaction"
  | "removeReaction"
  | "createIssue"
  | "updateIssue"
  | "createPull"
  | "updatePull"
  | "markReady"
  | "enableAutoMerge"
  | "closeIssue"
  | "reopenIssue"
  | "pinIssue"
  | "unpinIssue"
  | "addBlockedBy"
  | "removeBlockedBy"
  | "addSubIssue"
  | "removeSubIssue"
  | "moveSubIssue"
  | "createStatus";

/** The same for REST and GraphQL. A write that changed nothing is listed; a refused one is not. */
export interface Write {
  kind: WriteKind;
  repo: string;
  number?: number;
  labels?: string[];
  body?: string;
  /** A title, a reason, the other end of a link, or a status. */
  detail?: string;
  by: string;
  at: number;
}

export interface Counters {
  requests: number;
  rest: number;
  graphql: number;
  /** GraphQL points. */
  points: number;
  writes: number;
}

/** Each fault, and the requests that it fits. */
export const FAULT_TARGETS = {
  "502": "any",
  "504": "any",
  /** Applied, then answered with 502. */
  "502-after": "any",
  drop: "any",
  "drop-after": "any",
  /** Applied, then answered with 200 and JSON that breaks off. */
  "cut-after": "any",
  /** Never applied and never answered. */
  hang: "any",
  "primary-403": "rest",
  "primary-429": "rest",
  /** 200 with the error type RATE_LIMITED. */
  "graphql-rate-limited": "graphql",
  /** 200 with the error type RATE_LIMIT and the code graphql_rate_limit. */
  "graphql-rate-limit": "graphql",
  "secondary-403": "any",
  "secondary-429": "rest",
  "secondary-200": "graphql",
  /** "was submitted too quickly": 422 in REST, an error on each mutation in GraphQL. */
  "too-quickly": "write",
  /** One issue or pull request of the result is null, with RESOURCE_LIMITS_EXCEEDED. */
  "resource-limits": "query",
  /** Only the first mutations of the batch apply; the rest fail with RESOURCE_LIMITS_EXCEEDED. */
  "partial-batch": "mutation",
  /** The first element of each `blockedBy.nodes` is null, with no error. */
  "null-blocker": "query",
} as const;

export type Fault = keyof typeof FAULT_TARGETS;

export const FAULTS = Object.keys(FAULT_TARGETS) as readonly Fault[];

export interface FaultOptions {
  /** Strike the n-th request from now (1 is the next), or the first one after it that the fault fits. */
  at?: number;
  when?: (request: LoggedRequest) => boolean;
  /** Default 1. `Infinity` keeps the fault until it is cancelled. */
  times?: number;
  /** Seconds for the `retry-after` header of a limit. Default: no header. */
  retryAfter?: number;
  /** Seconds until the `x-ratelimit-reset` of a primary limit. Default: the end of the token's hour. */
  resetIn?: number;
  /** How many mutations of a partial batch apply. Default: half, rounded down. */
  applied?: number;
}

export interface FaultHandle {
  /** How many requests it has struck. */
  readonly fired: number;
  cancel(): void;
}
