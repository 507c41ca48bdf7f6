import { createContext } from "preact";
import { useContext, useMemo, useRef } from "preact/hooks";
import type { QueuePage } from "../../server/contract.ts";
import type { ApiError } from "./api.ts";
import { syncs } from "./live.ts";
import { useGet } from "./use-loaded.ts";

export interface Queue extends QueuePage {
  /** From the latest read of the queue. */
  error: ApiError | undefined;
  /** The repositories whose sync has gone on for too long to call the board live. */
  stalled: string[];
}

export const QueueContext = createContext<Queue | null>(null);

export function useQueue(): Queue {
  return useContext(QueueContext)!;
}

const STALLED_AFTER = 15_000;

/** A sync is timed from when this page first saw it, since the server's clock may differ from the browser's. */
export function useLiveQueue(): { queue: Queue | undefined; error: ApiError | undefined } {
  const { data, error } = useGet<QueuePage>("queue", syncs);
  const seen = useRef(new Map<string, number>());
  const running = data?.repos.filter(({ syncingSince }) => syncingSince !== null) ?? [];
  const keys = running.map(({ repo, syncingSince }) => `${repo} ${syncingSince}`);
  const now = Date.now();
  seen.current = new Map(keys.map((key) => [key, seen.current.get(key) ?? now]));
  const stalled = running.filter((_, at) => now - seen.current.get(keys[at]!)! > STALLED_AFTER).map(({ repo }) => repo);
  // Every card reads this, so a check that finds nothing new must not draw them all again.
  const queue = useMemo(() => data && { ...data, error, stalled }, [JSON.stringify([data, error?.message, stalled])]);
  return { queue, error };
}

/** Names a task as briefly as the served repositories allow. */
export function useNamer(): (id: string) => string {
  const repos = useQueue().repos.map(({ repo }) => repo);
  return (id) => shortName(id, repos);
}

/** Empty for another tracker's id, as in an export. */
export function repoOf(id: string): string {
  return /^([^#]+\/[^#]+)#\d+$/.exec(id)?.[1] ?? "";
}

/** `#12` with one repository, `app#12` among one owner's, and otherwise the whole id. */
function shortName(id: string, repos: readonly string[]): string {
  const repo = repoOf(id);
  const served = repos.map((name) => name.toLowerCase());
  if (repo === "" || !served.includes(repo)) return id;
  if (served.length === 1) return id.slice(repo.length);
  const owner = repo.slice(0, repo.indexOf("/") + 1);
  return served.every((name) => name.startsWith(owner)) ? id.slice(owner.length) : id;
}

/** The id that `12`, `#12`, `app#12`, `acme/app#12` or an issue's address stands for, read in the repository `home`. */
export function idOfReference(text: string, home: string): string | null {
  const address = /^https?:\/\/[^/]+\/([\w.-]+\/[\w.-]+)\/(?:issues|pull)\/(\d+)/.exec(text);
  if (address) return `${address[1]}#${address[2]}`.toLowerCase();
  const match = /^(?:(?:([\w.-]+\/)?([\w.-]+))?#)?(\d+)$/.exec(text);
  if (!match || (home === "" && !match[1])) return null;
  const [homeOwner, homeName] = home.split("/");
  return `${match[1] ?? `${homeOwner}/`}${match[2] ?? homeName}#${match[3]}`.toLowerCase();
}
