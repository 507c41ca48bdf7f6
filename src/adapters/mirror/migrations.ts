import { VIEWS } from "./views.ts";

/** "rdyq": tells a mirror from any other SQLite file. */
export const APPLICATION_ID = 0x72647971;

/** What the mirror holds now. The journal can give all of it again, but for the bookkeeping in `meta`. */
export const PROJECTION = `
  CREATE TABLE items (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE absences (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

  CREATE TABLE verdicts (id TEXT PRIMARY KEY, state TEXT NOT NULL, position INTEGER NOT NULL, task TEXT NOT NULL) STRICT;
  CREATE INDEX verdicts_in_order ON verdicts (state, position);
`;

export const PROJECTED_TABLES = ["items", "absences", "meta", "verdicts"] as const;

const JOURNAL = `
  -- One commit that changed something. It is settled once verdicts rest on it, which they never do half-way through a
  -- sweep. synced_at and confirmed_at are the first and the latest sync that found GitHub like this.
  CREATE TABLE moments (
    id INTEGER PRIMARY KEY, at INTEGER NOT NULL, account TEXT,
    settled_at INTEGER, synced_at INTEGER, confirmed_at INTEGER
  ) STRICT;

  -- number is set for the repository's own items, and outlasts a rename. patch is null when the row was dropped.
  CREATE TABLE journal (
    id INTEGER PRIMARY KEY, moment INTEGER NOT NULL, source TEXT NOT NULL, key TEXT NOT NULL, number INTEGER,
    action TEXT NOT NULL, actors TEXT, fields TEXT, patch TEXT
  ) STRICT;
  CREATE INDEX journal_by_number ON journal (number);

  -- Each time that a task was found in another state than before.
  CREATE TABLE transitions (
    id INTEGER PRIMARY KEY, moment INTEGER NOT NULL, number INTEGER NOT NULL, state TEXT NOT NULL, reason TEXT
  ) STRICT;
  CREATE INDEX transitions_by_number ON transitions (number);
`;

const INBOX = `
  -- Webhook deliveries. numbers is a JSON array of the items to read again, and null once that is done.
  CREATE TABLE deliveries (place INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, at INTEGER NOT NULL, numbers TEXT) STRICT;
  CREATE INDEX deliveries_waiting ON deliveries (place) WHERE numbers IS NOT NULL;
  CREATE INDEX deliveries_by_age ON deliveries (at);
`;

/** `PRAGMA user_version` counts how many have run. A released one is never changed: add another. */
export const MIGRATIONS: readonly string[] = [PROJECTION + JOURNAL + INBOX + VIEWS];
