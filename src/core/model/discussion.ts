import type { Login, Time } from "./item.ts";

/** An insider's comment that is none of readyq's own. */
export interface InsiderComment {
  id: number;
  author: Login;
  /** As GitHub shows it: without HTML comments and invisible characters. */
  body: string;
  createdAt: Time;
  updatedAt: Time;
  url: string;
}

/** What people have said under an item, as far as it may reach an agent. */
export interface Discussion {
  /** Oldest first. */
  comments: InsiderComment[];
  /** How many comments were written or last edited by a stranger or an untrusted bot. */
  withheld: number;
  /** How many of the insiders' comments someone has hidden on GitHub, as outdated or resolved. */
  hidden: number;
  /** The token may not ask who has a role, so insiders' comments may be among the withheld. */
  rolesUnknown: boolean;
}
