import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { QueuePage } from "../../server/contract.ts";
import { shortName } from "../words/names.ts";

export const QueueContext = createContext<QueuePage | null>(null);

export function useQueue(): QueuePage {
  return useContext(QueueContext)!;
}

/** Names a task as briefly as the served repositories allow. */
export function useNamer(): (id: string) => string {
  const repos = useQueue().repos.map(({ repo }) => repo);
  return (id) => shortName(id, repos);
}
