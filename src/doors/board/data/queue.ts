import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { QueuePage } from "../../server/contract.ts";

export const QueueContext = createContext<QueuePage | null>(null);

export function useQueue(): QueuePage {
  return useContext(QueueContext)!;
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
