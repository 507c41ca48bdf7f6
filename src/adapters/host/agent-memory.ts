import { join } from "node:path";
import {
  addValue,
  createValue,
  digest,
  listValues,
  readValue,
  removeOlder,
  removeValue,
  writeValue,
} from "./value-files.ts";
import { DAY, MINUTE } from "../../core/model/time.ts";

/** How soon a renewal is started again if it failed, or its job has said nothing. */
export const RETRY_PAUSE = 2 * MINUTE;

/** `held` means claimed. `unsure` is for a task that a command has named, until GitHub says whose it is. */
type KnownState = "unsure" | "held" | "blocked" | "on-hold" | "handed-off" | "lost" | "ended";

/** A claim of this agent's, as last seen. GitHub is asked again before anything is written. */
export interface KnownClaim {
  repo: string;
  number: number;
  /** The id of its comment. */
  claim: number | null;
  /** Where its work is, which is where git facts come from. */
  cwd: string;
  standing: KnownState;
  /** When to renew it, by this machine's clock. */
  dueAt: number;
  /** When it was taken, by this machine's clock, until a job takes on its early looks. */
  takenAt?: number;
  /** When it was found to be lost. */
  lostAt?: number;
}

/** Why the agent has gone: the session ended, was cleared, or hit its client's limit. */
export type Departure = "end" | "clear" | "limit";

/** An insider's words on a claimed task, worded for whichever door hands them over. */
export interface TaskNews {
  hook: string;
  mcp: string;
}

/** How many bytes of such news one answer of each door can hold, within what clients take. */
export const NEWS_ROOM = { hook: 8_000, mcp: 60_000 };

/** Digests of a task as it was last searched for news: of the issue, and of what people had written. */
interface NewsLook {
  activity: string | null;
  words: string;
  commentCount: number;
}

interface Values {
  claims: KnownClaim[];
  /** When the claims next need a look. */
  dueAt: number;
  /** GitHub's last replies to the hooks' looks for news, so that a look that finds none costs no quota. */
  replies: [request: string, reply: unknown][];
  /** It stays until the agent is active again, which calls off a handoff that has not begun. */
  departure: { why: Departure; at: number };
  /** The worktree that the agent has named to the MCP server, which the client's events know nothing of. */
  folder: { repo: string; path: string };
}

/** A session that has been silent for longer is taken to be dead. */
const PRESENCE = 15 * MINUTE;
const KEPT_FOR = 30 * DAY;

/** What one agent's hooks pass on to each other. It lets most of them finish with no mirror and no request. */
export class AgentMemory {
  readonly folder: string;

  constructor(stateDir: string, agent: string) {
    this.folder = join(stateDir, "hooks", digest(agent));
  }

  get<Key extends keyof Values>(key: Key): Values[Key] | null {
    return readValue(join(this.folder, key));
  }

  set<Key extends keyof Values>(key: Key, value: Values[Key]): void {
    writeValue(join(this.folder, key), value);
  }

  forget(key: keyof Values): void {
    removeValue(join(this.folder, key));
  }

  /** Why the agent has gone, if it went at or after `time`. A name can outlast the session that left. */
  goneSince(time: number): Departure | null {
    const departure = this.get("departure");
    return departure && departure.at >= time ? departure.why : null;
  }

  /** Whether the agent may hold a claim, or has lost one. */
  knowsOfClaims(): boolean {
    const claims = this.get("claims") ?? [];
    const isLiveOrLost = claims.some(({ standing }) => standing !== "ended" && standing !== "handed-off");
    return isLiveOrLost || this.claimHints().length > 0;
  }

  addNews(text: string): void {
    addValue(join(this.folder, "news"), text);
  }

  /** Each piece is given once, even to hooks that run together. */
  takeNews(): string[] {
    return listValues<string>(join(this.folder, "news")).flatMap(({ path, value }) => (removeValue(path) ? value : []));
  }

  lastLook(task: string): NewsLook | null {
    return readValue(join(this.folder, "looks", digest(task)));
  }

  noteLook(task: string, look: NewsLook): void {
    writeValue(join(this.folder, "looks", digest(task)), look);
  }

  /** News with the same `key` is added once, though the hooks and the MCP server may both find it. */
  addTaskNews(key: string, news: TaskNews): void {
    if (createValue(join(this.folder, "told", digest(key)))) addValue(join(this.folder, "task-news"), news);
  }

  /** The oldest pieces that fit in one answer. The rest wait for the next. */
  takeTaskNews(door: keyof TaskNews): string[] {
    let room = NEWS_ROOM[door];
    return listValues<TaskNews>(join(this.folder, "task-news")).flatMap(({ path, value }) =>
      (room -= Buffer.byteLength(value[door])) >= 0 && removeValue(path) ? value[door] : [],
    );
  }

  /** Notes a task that a tool call may just have claimed or given up. */
  addClaimHint(number: number): void {
    addValue(join(this.folder, "clues"), number);
  }

  claimHints(): { number: number; forget: () => void }[] {
    const claimHints = listValues<number>(join(this.folder, "clues"));
    return claimHints.map(({ path, value }) => ({ number: value, forget: () => removeValue(path) }));
  }

  /** An event with no session is someone trying the hook by hand, and no end will follow it. */
  arrive(sessionId: string | undefined, now: number): void {
    if (sessionId === undefined) return;
    this.forget("departure");
    writeValue(join(this.folder, "sessions", digest(sessionId)), now);
  }

  /** Gives whether the agent has gone, which it has not while another session works under its name. */
  depart(sessionId: string | undefined, now: number): boolean {
    removeValue(join(this.folder, "sessions", digest(sessionId ?? "")));
    return listValues<number>(join(this.folder, "sessions")).every(({ value }) => value < now - PRESENCE);
  }
}

/** Whether a turn since that time ended on a rate or billing limit of the client, which is no failed attempt. */
export function wasCutOff(stateDir: string, agent: string, since: number): boolean {
  return new AgentMemory(stateDir, agent).goneSince(since) === "limit";
}

export function forgetOldAgents(stateDir: string): void {
  removeOlder(join(stateDir, "hooks"), Date.now() - KEPT_FOR);
}
