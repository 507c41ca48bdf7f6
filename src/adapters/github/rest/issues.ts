import { splitId, type Id } from "../../../core/model/id.ts";
import type { Login } from "../../../core/model/item.ts";
import { ownerAndName, type Api } from "../api.ts";
import { MOST_ASSIGNEES, unlessFailure, type IssueCalls, type TextVersion } from "../github.ts";
import { readEdits, readRenames } from "../graphql/timeline.ts";
import { allRows, createOnce, inPath, issueParameters, pages, timestamp, unlessAbsent } from "./calls.ts";
import { assigneesOf, idOfRow, issueToItem, pullToItem, type IssueRow } from "./rows.ts";

const STATE_FIELDS = {
  open: { state: "open", state_reason: "reopened" },
  completed: { state: "closed", state_reason: "completed" },
  "not-planned": { state: "closed", state_reason: "not_planned" },
} as const;

export function issueCalls(api: Api): IssueCalls {
  const { transport } = api;
  const { issues, pulls } = api.rest;
  const here = () => ownerAndName(api.repo);
  const read = async (id: Id) => (await unlessAbsent(issues.get(issueParameters(id))))?.data;
  return {
    async issue(home, id) {
      // Another repository may be closed to the token.
      const row = await (id.startsWith(`${home.repo}#`) ? read(id) : unlessAbsent(read(id), "forbidden"));
      return row ? issueToItem(row, home) : null;
    },
    async glance(id) {
      const row = await read(id);
      if (!row) return null;
      const fingerprint = JSON.stringify([row.state, row.title, row.body, row.labels]);
      return { fingerprint, body: row.body ?? "", commentCount: row.comments, updatedAt: Date.parse(row.updated_at) };
    },
    async activity() {
      const newest = { ...here(), per_page: 10 };
      const changed = await issues.listForRepo({ ...newest, state: "all", sort: "updated", direction: "desc" });
      // A change of a native link moves no timestamp.
      const events = await issues.listEventsForRepo(newest);
      return JSON.stringify([changed.data, events.data.map(({ id }) => id)]);
    },
    itemText(item, part) {
      const versionOf = (row: IssueRow): TextVersion => ({ text: row[part] ?? "", at: Date.parse(row.updated_at) });
      return {
        part,
        seen: { text: item[part], at: item.updatedAt },
        read: () => read(item.id).then((row) => (row && idOfRow(row) === item.id ? versionOf(row) : null)),
        write: async (text) => versionOf((await issues.update({ ...issueParameters(item.id), [part]: text })).data),
        revisions: () => (part === "body" ? readEdits : readRenames)(api, item.nodeId),
      };
    },
    async labelled(home, labels, state) {
      const rows = await allRows(issues.listForRepo, { ...here(), labels: labels.join(","), state, direction: "asc" });
      return rows.map((row) => issueToItem(row, home));
    },
    async *issuePages(home, state) {
      for await (const { data } of pages(issues.listForRepo, { ...here(), state }))
        yield data.filter((row) => !row.pull_request).map((row) => issueToItem(row, home));
    },
    async listIssues(home, { state, since, pages: most }) {
      const order =
        since === undefined ? ({ sort: "created" } as const) : ({ sort: "updated", since: timestamp(since) } as const);
      const listed = [];
      for await (const { data } of pages(issues.listForRepo, { ...here(), state, direction: "desc", ...order })) {
        if (listed.push(data.map((row) => issueToItem(row, home))) === most) break;
      }
      return listed.flat();
    },
    async pull(home, id) {
      const reply = await unlessAbsent(pulls.get({ ...here(), pull_number: splitId(id)!.number }));
      return reply && pullToItem(reply.data, home);
    },
    async openPulls(home) {
      // Where pull requests are turned off, their list answers 404.
      return (await unlessAbsent(allRows(pulls.list, here())))?.map((row) => pullToItem(row, home)) ?? [];
    },
    async closedPulls(home) {
      const latest = pulls.list({ ...here(), state: "closed", sort: "updated", direction: "desc", per_page: 100 });
      return (await unlessAbsent(latest))?.data.map((row) => pullToItem(row, home)) ?? [];
    },

    postIssue: async (home, issue) =>
      issueToItem(await createOnce(api, () => issues.create({ ...here(), ...issue })), home),
    async setStatus(id, status) {
      const { data } = await transport.retrying(() =>
        issues.update({ ...issueParameters(id), ...STATE_FIELDS[status] }),
      );
      return issueToItem(data, api);
    },
    async addLabels(id, labels) {
      await transport.retrying(() => issues.addLabels({ ...issueParameters(id), labels: [...labels] }));
    },
    async removeLabel(id, name) {
      await unlessAbsent(transport.retrying(() => issues.removeLabel({ ...issueParameters(id), name: inPath(name) })));
    },
    // Editing the issue's `assignees` would be one request, but one bad login fails it whole.
    async replaceAssignees(id, present, wanted) {
      let assigned = present;
      const change = async (method: "addAssignees" | "removeAssignees", assignees: Login[]): Promise<void> => {
        if (assignees.length === 0) return;
        const send = async () => (await issues[method]({ ...issueParameters(id), assignees })).data;
        // Some logins, such as an organisation's, are refused and not dropped.
        const row = await unlessFailure(transport.retrying(send), "refused");
        if (row) assigned = assigneesOf(row);
      };
      const missing = wanted.filter((login) => !present.includes(login));
      const unwanted = (): Login[] => assigned.filter((login) => !wanted.includes(login));
      const excess = Math.max(0, present.length + missing.length - MOST_ASSIGNEES);

      await change("removeAssignees", unwanted().slice(0, excess));
      await change("addAssignees", missing);
      if (wanted.length === 0 || wanted.some((login) => assigned.includes(login)))
        await change("removeAssignees", unwanted());
      return assigned;
    },
  };
}

/** Where an issue that GraphQL cannot find was transferred to. Only REST tells, by a redirect. */
export async function findTransfer({ rest }: Api, id: Id): Promise<Id | null> {
  const reply = await unlessAbsent(rest.issues.get(issueParameters(id)), "forbidden", "refused");
  return reply && idOfRow(reply.data) !== id ? idOfRow(reply.data) : null;
}
