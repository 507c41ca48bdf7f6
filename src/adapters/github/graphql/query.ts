// Sends a GraphQL query, and tells a whole answer from a partial one.
import {
  GitHubFailure,
  isFailure,
  kindOfError,
  limitFailure,
  passingFailure,
  type GraphQLError,
} from "../http/failure.ts";
import type { Transport } from "../http/transport.ts";

export interface Page<T> {
  totalCount?: number;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: (T | null)[];
}

export const PAGE_INFO = "pageInfo{hasNextPage endCursor}";

const SMALLEST_PAGE = 5;

export interface Query {
  query: string;
  variables?: Record<string, unknown>;
  /** Accepts a NOT_FOUND or FORBIDDEN at this path as "absent or hidden". Any other error fails the read. */
  mayLack?: (path: (string | number)[], kind: "not-found" | "forbidden") => boolean;
}

/** One attempt at a read. A partial answer is a failure unless the query says what it may lack. */
export async function ask<T>(transport: Transport, query: Query): Promise<T> {
  const reply = await transport.graphql<T>(query.query, query.variables).catch(explainRefusal);
  const { data, errors = [] } = reply.data;
  if (errors.some((error) => kindOfError(error) === "limited")) throw limitFailure(reply.headers, transport.now());
  for (const error of errors) {
    const kind = kindOfError(error);
    if ((kind === "not-found" || kind === "forbidden") && query.mayLack?.(error.path ?? [], kind)) continue;
    if (kind === "forbidden") throw new GitHubFailure(kind, lacksPermission(error));
    throw new GitHubFailure(kind, `GitHub could not answer a query: ${error.message.slice(0, 300)}`);
  }
  if (!data) throw passingFailure("GitHub answered a query with no data.");
  return data;
}

/** A missing permission comes as an error in a 200. A 403 refuses the whole API, as some sandboxes do. */
function explainRefusal(error: unknown): never {
  if (!isFailure(error, "forbidden")) throw error;
  const advice = "readyq reads through GraphQL, so use a token and a network that may reach that API.";
  throw new GitHubFailure("forbidden", `A query was refused (${error.trouble}).`, { advice });
}

function lacksPermission({ path = [], message }: GraphQLError): string {
  // Single sign-on, a list of allowed addresses and a classic token's scopes each come with a remedy of their own.
  if (!/not accessible by/i.test(message)) return `GitHub refuses this token: ${message.slice(0, 400)}`;
  const field = path.join(".");
  const [what, permission] = /settings/i.test(field)
    ? ["the settings file", "contents: read"]
    : /pull/i.test(field)
      ? ["pull requests", "pull-requests: write"]
      : ["issues", "issues: write"];
  return (
    `The token may not read ${what} ("${message}"). ` +
    `Add \`${permission}\` to the workflow's \`permissions\`, or use a token that has it.`
  );
}

/** For a null that no error explains, which must not pass for an absence. */
export function leftOut(): GitHubFailure {
  return passingFailure("GitHub left out an item without saying why.");
}

/** The nodes of a list in which nothing can be hidden, so that a hole is a fault and not an absence. */
export function withoutHoles<T>(page: { nodes: (T | null)[] } | null): T[] {
  if (!page || page.nodes.includes(null)) throw passingFailure("GitHub left a hole in a list.");
  return page.nodes as T[];
}

/** The nodes of a list that may have hidden ones. */
export function visible<T>(page: { nodes: (T | null)[] } | null | undefined): T[] {
  return page?.nodes.filter((node) => node !== null) ?? [];
}

/** A page or batch size that halves whenever GitHub cannot answer in time, and stays halved for the run. */
export class PageSize {
  size: number;

  constructor(size: number) {
    this.size = size;
  }

  /** Runs `read` with the size to ask for, at most `wanted`. */
  read<T>(transport: Transport, wanted: number, read: (size: number) => Promise<T>): Promise<T> {
    const size = (): number => Math.min(this.size, wanted);
    const shrink = (): boolean => {
      if (size() <= SMALLEST_PAGE) return false;
      this.size = Math.max(SMALLEST_PAGE, Math.floor(size() / 2));
      return true;
    };
    return transport.retrying(() => read(size()), { shrink });
  }

  /** Reads all of `inputs`, a batch at a time. */
  async each<I>(transport: Transport, inputs: readonly I[], read: (batch: I[]) => Promise<void>): Promise<void> {
    for (let done = 0; done < inputs.length;) {
      const start = done;
      done += await this.read(transport, inputs.length - start, async (size) => {
        await read(inputs.slice(start, start + size));
        return size;
      });
    }
  }
}
