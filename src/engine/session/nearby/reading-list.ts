// What the last command on a task had to read. The next asks for it all at once, and so needs one request. Nothing is
// believed on its word but the answers about access, which expire as the mirror's do.
import { join } from "node:path";
import type { NearbyRequest } from "../../../adapters/github/github.ts";
import { digest, readValue, removeOlder, writeValue } from "../../../adapters/host/value-files.ts";
import type { Queue } from "../../../core/graph/queue.ts";
import type { Id } from "../../../core/model/id.ts";
import { DAY } from "../../../core/model/time.ts";
import { metaOf, type Engine } from "../../sync/engine.ts";
import type { Access } from "../../sync/trust/access.ts";
import { locate, stateDirOf, type Context } from "../context.ts";
import { surroundingsOf } from "./surroundings.ts";

const KEPT_FOR = 30 * DAY;

export interface ReadingList extends Required<Pick<NearbyRequest, "known">> {
  access: Access[];
  work: { items: Id[]; around: Id[]; pulls?: Id[] };
  close: ReadingList["work"];
}

function pathOf(context: Context, number: number): string {
  const { host, repo } = locate(context);
  return join(stateDirOf(context), "reading-lists", digest(`${host} ${repo} ${number}`));
}

export function loadReadingList(context: Context, number: number): ReadingList | null {
  const list = readValue<ReadingList>(pathOf(context, number));
  return [list?.known?.features, list?.access, list?.work?.items, list?.close?.items].every(Array.isArray)
    ? list
    : null;
}

/** `queue` is `engine`'s, whether that holds the whole repository or only the task's surroundings. */
export function saveReadingList(
  context: Context,
  engine: Engine,
  queue: Queue,
  task: Id,
  backlinks?: Parameters<typeof surroundingsOf>[3],
): void {
  const { repository, access = [] } = metaOf(engine);
  const listFor = (closing: boolean): ReadingList["work"] => {
    const { items, lineage } = surroundingsOf(queue, task, closing, backlinks);
    const around = [...lineage, ...items.filter((id) => queue.facts(id)?.item.history)];
    return { items, around, pulls: around.filter((id) => id !== task && queue.facts(id)?.item.kind === "pr") };
  };
  const list: ReadingList = {
    known: { repo: repository.repo, features: repository.features },
    access: access.filter(({ from }) => from !== "collaborators"),
    work: listFor(false),
    close: listFor(true),
  };
  const path = pathOf(context, queue.facts(task)!.item.number!);
  try {
    writeValue(path, list);
    removeOlder(join(path, ".."), Date.now() - KEPT_FOR);
  } catch {
    // It only saves requests.
  }
}
