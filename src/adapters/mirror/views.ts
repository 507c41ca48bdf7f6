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
