// What the claim protocol rests on.
import { within, type Check } from "../check.ts";

const AT_ONCE = 10;

export const CLAIM_CHECKS: Check[] = [
  {
    id: "reaction-race",
    question: "Of one account's simultaneous requests for one reaction, does exactly one get 201?",
    async ask(scratch) {
      const path = `/issues/${(await scratch.newIssue()).number}/reactions`;
      const react = () => scratch.send("POST", path, { content: "eyes" });
      const replies = await Promise.all(Array.from({ length: AT_ONCE }, react));
      await scratch.target.sleep(2000);
      replies.push(await react());
      const [made, found] = [201, 200].map((wanted) => replies.filter(({ status }) => status === wanted).length);
      const times = new Set(replies.map(({ data }) => data.created_at)).size;
      return [made === 1 && found === AT_ONCE && times === 1, `201: ${made}, 200: ${found}, distinct times: ${times}`];
    },
  },
  {
    id: "locked-reaction",
    question: "Does a locked issue take a reaction?",
    async ask(scratch) {
      const { number } = await scratch.newIssue();
      await scratch.must("PUT", `/issues/${number}/lock`);
      const { status } = await scratch.write("POST", `/issues/${number}/reactions`, { content: "eyes" });
      return [status >= 400, `It answers ${status}`];
    },
  },
  {
    id: "comment-in-reply",
    question: "Does the reply to `addComment` list that comment and every earlier one?",
    async ask(scratch) {
      const issue = await scratch.newIssue();
      await scratch.target.sleep(2000);
      await scratch.send("POST", `/issues/${issue.number}/comments`, { body: "First" });
      const query = `mutation($id:ID!){addComment(input:{subjectId:$id,body:"Second"}){
        subject{...on Issue{comments(last:10){nodes{body}}}}}}`;
      // With no pause, as a rival's comment would come.
      const { data } = await scratch.send("POST", scratch.target.graphqlUrl, {
        query,
        variables: { id: issue.node_id },
      });
      if (data.errors) throw new Error(`GraphQL said: ${data.errors[0].message}`);
      const listed = data.data.addComment.subject.comments.nodes.map(({ body }) => body);
      return [listed.join() === "First,Second", `It lists ${listed.length} of 2`];
    },
  },
  {
    id: "comment-by-id",
    question: "Can a new comment be read by its id at once?",
    async ask(scratch) {
      const { id } = await scratch.newComment(await scratch.newIssue());
      const { status } = await scratch.send("GET", `/issues/comments/${id}`);
      return [status === 200, `It answers ${status}`];
    },
  },
  {
    id: "comment-lag",
    question: "How late does an issue's list of comments show a new one?",
    async ask(scratch) {
      const issue = await scratch.newIssue();
      await scratch.newComment(issue);
      const isListed = async () => (await scratch.must("GET", `/issues/${issue.number}/comments`)).length === 1;
      return within(60, await scratch.secondsUntil(60, isListed));
    },
  },
];
