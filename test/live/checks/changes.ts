// How changes show: in lists, in histories, and in a read just after a write.
import { hasFeature, within, type Check } from "../check.ts";
import { NotAsked } from "../scratch.ts";

/** readyq copes with far more, but a list this late is worth knowing of. */
const LIST_LAG = 120;

export const CHANGE_CHECKS: Check[] = [
  {
    id: "changed-issue",
    question: "Does an edited issue come first in the list by time of update, and count as updated?",
    async ask(scratch) {
      const [older] = [await scratch.newIssue(), await scratch.newIssue()];
      const { updated_at: since } = await scratch.must("PATCH", `/issues/${older.number}`, { body: "Edited" });
      const shows = async () => {
        const { latest, counted } = await scratch.repository(`
          latest:issues(first:1,orderBy:{field:UPDATED_AT,direction:DESC}){nodes{number}}
          counted:issues(first:1,states:OPEN,filterBy:{since:"${since}"}){totalCount}`);
        return latest.nodes[0]?.number === older.number && counted.totalCount === 1;
      };
      return within(LIST_LAG, await scratch.secondsUntil(LIST_LAG, shows));
    },
  },
  {
    id: "edited-comment",
    question: "Does an edited comment show in the repository's comments by time of update?",
    async ask(scratch) {
      const { id } = await scratch.newComment(await scratch.newIssue());
      const { updated_at: since } = await scratch.must("PATCH", `/issues/comments/${id}`, { body: "Edited" });
      const shows = async () => {
        const rows = await scratch.must("GET", `/issues/comments?since=${since}&sort=updated&direction=desc`);
        return rows.some((row) => row.id === id && row.body === "Edited");
      };
      return within(LIST_LAG, await scratch.secondsUntil(LIST_LAG, shows));
    },
  },
  {
    id: "deleted-comment",
    question: "Does deleting a comment move its issue's `updatedAt`?",
    async ask(scratch) {
      const issue = await scratch.newIssue();
      const { id, created_at: postedAt } = await scratch.newComment(issue);
      await scratch.target.sleep(5000);
      await scratch.must("DELETE", `/issues/comments/${id}`);
      const hasMoved = async () =>
        Date.parse((await scratch.issue(issue.number, "updatedAt")).updatedAt) >= Date.parse(postedAt) + 5000;
      return within(20, await scratch.secondsUntil(20, hasMoved));
    },
  },
  {
    id: "edit-history",
    question: "Does `userContentEdits` have an edit at once, newest first, with the whole text?",
    async ask(scratch) {
      const issue = await scratch.newIssue("One\n\nKept");
      const comment = await scratch.newComment(issue, "One\n\nKept");
      const wrong = [];
      for (const [type, path, id] of [
        ["Issue", `/issues/${issue.number}`, issue.node_id],
        ["IssueComment", `/issues/comments/${comment.id}`, comment.node_id],
      ]) {
        for (const word of ["Two", "Three"]) await scratch.must("PATCH", path, { body: `${word}\n\nKept` });
        const query = `query($id:ID!){node(id:$id){...on ${type}{userContentEdits(first:2){nodes{diff}}}}}`;
        const texts = (await scratch.query(query, { id })).node.userContentEdits.nodes.map(({ diff }) => diff);
        if (texts.join() !== "Three\n\nKept,Two\n\nKept") wrong.push(`${type} has ${JSON.stringify(texts)}`);
      }
      return [wrong.length === 0, wrong.join("; ") || "For a body and a comment"];
    },
  },
  {
    id: "rename-event",
    question: "Is a change of title in the timeline at once?",
    async ask(scratch) {
      const { number, title } = await scratch.newIssue();
      await scratch.must("PATCH", `/issues/${number}`, { title: `${title}, renamed` });
      const fields = "timelineItems(first:10,itemTypes:[RENAMED_TITLE_EVENT]){nodes{__typename}}";
      const { length } = (await scratch.issue(number, fields)).timelineItems.nodes;
      return [length === 1, `Events: ${length}`];
    },
  },
  {
    id: "stale-read",
    question: "Can a REST read give an older body than an earlier GraphQL read?",
    async ask(scratch) {
      const { number, node_id: id } = await scratch.newIssue("Old");
      const edit = 'mutation($id:ID!){updateIssue(input:{id:$id,body:"New"}){issue{updatedAt}}}';
      const { updatedAt } = (await scratch.query(edit, { id })).updateIssue.issue;
      const { body, updated_at: readAt } = await scratch.must("GET", `/issues/${number}`);
      if (body === "New") return [true, "This read was current"];
      const tells = Date.parse(readAt) < Date.parse(updatedAt);
      return [tells, `It gave the old body, with ${tells ? "the old" : "the new"} updated_at`];
    },
  },
  {
    id: "deleted-label",
    question: "What becomes of a deleted label's entries in a timeline?",
    async ask(scratch) {
      const { number } = await scratch.newIssue();
      const name = `readyq-live-${number}`;
      await scratch.must("POST", "/labels", { name, color: "ededed" });
      await scratch.must("POST", `/issues/${number}/labels`, { labels: [name] });
      await scratch.must("DELETE", `/labels/${name}`);
      const fields = "timelineItems(first:10,itemTypes:[LABELED_EVENT]){nodes{...on LabeledEvent{label{id}}}}";
      const isClean = async () => {
        const { data, error } = await scratch.graphql(scratch.selecting(`issue(number:${number}){${fields}}`));
        return !error && data.repository.issue.timelineItems.nodes.length === 0;
      };
      return within(20, await scratch.secondsUntil(20, isClean));
    },
  },
  {
    id: "close-again",
    question: "Can a closed issue be closed again as a duplicate?",
    async ask(scratch) {
      if (!(await hasFeature(scratch, "duplicateOf"))) throw new NotAsked("This server has no duplicates.");
      const [original, { number }] = [await scratch.newIssue(), await scratch.newIssue()];
      await scratch.must("PATCH", `/issues/${number}`, { state: "closed" });
      const again = { state: "closed", state_reason: "duplicate", duplicate_issue_id: original.id };
      const { status, data } = await scratch.write("PATCH", `/issues/${number}`, again);
      const isLinked = (await scratch.issue(number, "duplicateOf{number}")).duplicateOf?.number === original.number;
      const saysSo = status === 200 && data.state_reason === "duplicate";
      return [
        isLinked === saysSo,
        `It answers ${status}, ${data.state_reason}, and is ${isLinked ? "" : "not "}linked`,
      ];
    },
  },
  {
    id: "archived-label",
    question: "What does applying an archived label answer?",
    async ask(scratch) {
      const label = (await scratch.labels()).find(({ archived_at: at }) => at);
      if (!label) throw new NotAsked("No label is archived. Archive one to ask.");
      const { number } = await scratch.newIssue();
      const { status, data } = await scratch.write("POST", `/issues/${number}/labels`, { labels: [label.name] });
      return [status === 422 && /archived/i.test(JSON.stringify(data)), `${status}: ${data.message ?? "applied"}`];
    },
  },
];
