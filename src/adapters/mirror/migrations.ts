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

const iso = (time: string): string => `strftime('%Y-%m-%dT%H:%M:%fZ', ${time} / 1000.0, 'unixepoch')`;

/**
 * The documented views, which are a public contract. They read only what the doors may print: tasks as they are handed
 * out, and of the journal no values.
 */
export const VIEWS = `
  CREATE VIEW ready AS
    SELECT position AS rank, id, task ->> 'number' AS number, task ->> 'title' AS title,
           task ->> 'priority' AS priority, task ->> 'url' AS url
    FROM verdicts WHERE state = 'ready' ORDER BY position;

  CREATE VIEW tasks AS
    SELECT id, task ->> 'number' AS number, task ->> 'kind' AS kind, task ->> 'title' AS title, state,
           iif(state = 'ready', position, NULL) AS rank, task ->> 'priority' AS priority, task ->> 'parent' AS parent,
           task ->> '$.claim.agent' AS agent, task ->> '$.claim.since' AS claimed_at,
           task ->> '$.claim.until' AS claimed_until, task ->> '$.reasons[0]' AS reason,
           task -> 'metadata' AS metadata, task ->> 'url' AS url
    FROM verdicts;

  CREATE VIEW labels AS
    SELECT verdicts.id, task ->> 'number' AS number, value AS label FROM verdicts, json_each(task, '$.labels');

  CREATE VIEW assignees AS
    SELECT verdicts.id, task ->> 'number' AS number, value AS login FROM verdicts, json_each(task, '$.assignees');

  CREATE VIEW blockers AS
    SELECT verdicts.id, task ->> 'number' AS number, value ->> 'id' AS blocker, value ->> 'resolved' AS resolved,
           value ->> 'source' AS source
    FROM verdicts, json_each(task, '$.blockedBy');

  CREATE VIEW changes AS
    SELECT ${iso("at")} AS at, number, iif(number IS NULL, key, 'task') AS subject, action, fields, actors, account
    FROM journal JOIN moments ON moments.id = moment
    WHERE number IS NOT NULL OR (source = 'meta' AND key IN ('repository', 'settings', 'insiders'))
    ORDER BY journal.id;

  CREATE VIEW states AS
    SELECT ${iso("settled_at")} AS at, number, state, reason
    FROM transitions JOIN moments ON moments.id = moment ORDER BY transitions.id;
`;

export const VIEW_NAMES = ["ready", "tasks", "labels", "assignees", "blockers", "changes", "states"] as const;

/** True of every row of `verdicts` whose task has a claim, and of few others. */
export const IS_CLAIMED = `instr(task, '"claim":{"id":') > 0`;

/** What is worked out from the items, and can be again. A change of an item drops what was worked out from it. */
export const DERIVED = `
  CREATE TABLE meanings (item TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE ties (key TEXT, item TEXT, PRIMARY KEY (key, item)) STRICT, WITHOUT ROWID;
  CREATE INDEX ties_by_item ON ties (item);
  CREATE TABLE memos (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE INDEX verdicts_claimed ON verdicts (state, position) WHERE ${IS_CLAIMED};
  CREATE TRIGGER item_added AFTER INSERT ON items BEGIN
    DELETE FROM memos WHERE key = 'assessment';
  END;
  CREATE TRIGGER item_changed AFTER UPDATE ON items BEGIN
    DELETE FROM meanings WHERE item = old.key;
    DELETE FROM memos WHERE key = 'assessment';
  END;
  CREATE TRIGGER item_dropped AFTER DELETE ON items BEGIN
    DELETE FROM meanings WHERE item = old.key;
    DELETE FROM memos WHERE key = 'assessment';
  END;
`;

/** The same tables, empty and for one connection, for a version 1 file that cannot be written. */
export const DERIVED_IN_MEMORY = `
  PRAGMA temp_store = MEMORY;
  ${DERIVED.match(/CREATE TABLE .*/g)!
    .join("")
    .replaceAll("CREATE", "CREATE TEMP")}
`;

export const DERIVED_TABLES = ["meanings", "ties", "memos"] as const;

/** `PRAGMA user_version` counts how many have run. A released one is never changed: add another. */
export const MIGRATIONS: readonly string[] = [PROJECTION + JOURNAL + INBOX + VIEWS, DERIVED];
