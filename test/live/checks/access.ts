// What a token may see and do, and what accounts are called.
import { SETTINGS_PATH } from "../../../src/core/settings/settings.ts";
import { hasFeature, type Check } from "../check.ts";
import { NotAsked, type Scratch } from "../scratch.ts";

function requireWorkflowToken({ viewer }: Scratch): void {
  if (viewer !== "github-actions[bot]") throw new NotAsked(`The token is ${viewer}'s. Run the workflow to ask.`);
}

export const ACCESS_CHECKS: Check[] = [
  {
    id: "hidden-blocker",
    question: "What does a token see of a blocker in a repository that it cannot read?",
    async ask(scratch) {
      if (!(await hasFeature(scratch, "blockedBy"))) throw new NotAsked("This server has no native dependencies.");
      const number = scratch.target.hiddenBlocker;
      const remedy =
        "With another token, give a closed issue one blocker, in a private repository that this token cannot read. " +
        "Pass the closed issue's number as --hidden-blocker.";
      if (!number) throw new NotAsked(remedy);
      const fields = "blockedBy(first:50){totalCount nodes{number}} issueDependenciesSummary{totalBlockedBy}";
      const { blockedBy, issueDependenciesSummary } = await scratch.issue(number, fields);
      if (blockedBy.nodes.some(Boolean)) throw new NotAsked(`The token can read a blocker of #${number}. ${remedy}`);
      const traces = [blockedBy.nodes.length, blockedBy.totalCount, issueDependenciesSummary.totalBlockedBy];
      const seen = `On #${number}, nulls: ${traces[0]}, count: ${traces[1]}, summary: ${traces[2]}`;
      return [traces.every((trace) => trace === 0), seen];
    },
  },
  {
    id: "roles",
    question: "May `GITHUB_TOKEN` list collaborators, and ask for one person's role?",
    async ask(scratch) {
      requireWorkflowToken(scratch);
      const list = await scratch.send("GET", "/collaborators");
      if (list.status !== 200) return [false, `The list answers ${list.status}`];
      const login = list.data[0]?.login ?? (await scratch.must("GET", "/assignees"))[0]?.login;
      if (!login) throw new NotAsked("The token sees nobody to ask about. Add a collaborator.");
      const { status, data } = await scratch.send("GET", `/collaborators/${login}/permission`);
      return [status === 200 && Boolean(data.role_name), `Listed: ${list.data.length}. A role answers ${status}`];
    },
  },
  {
    id: "pin",
    question: "May `GITHUB_TOKEN` pin an issue?",
    async ask(scratch) {
      requireWorkflowToken(scratch);
      const { pinnedIssues } = await scratch.repository("pinnedIssues(first:3){totalCount}");
      if (pinnedIssues.totalCount >= 3) throw new NotAsked("Three issues are pinned already. Unpin one.");
      const { node_id: id, number } = await scratch.newIssue();
      const { error } = await scratch.graphql("mutation($id:ID!){pinIssue(input:{issueId:$id}){clientMutationId}}", {
        id,
      });
      return [(await scratch.issue(number, "isPinned")).isPinned, error?.message ?? "It was not refused"];
    },
  },
  {
    id: "issue-fields",
    question: "Does `issueFieldValues` answer, also in a user's repository?",
    async ask(scratch) {
      if (!(await hasFeature(scratch, "issueFieldValues"))) throw new NotAsked("This server has no issue fields.");
      const { number } = await scratch.newIssue();
      const { error } = await scratch.graphql(
        scratch.selecting(`issue(number:${number}){issueFieldValues(first:1){totalCount}}`),
      );
      return [!error, `${error?.message ?? "It answers"} (owner: ${scratch.about.owner.type})`];
    },
  },
  {
    id: "settings-refused",
    question: "Does GraphQL refuse the settings file to a token without Contents, or answer null?",
    async ask(scratch) {
      if ((await scratch.send("GET", `/contents/${SETTINGS_PATH}`)).status !== 403) {
        throw new NotAsked("The token may read contents. Use one that may not.");
      }
      const { error } = await scratch.graphql(
        scratch.selecting(`object(expression:"HEAD:${SETTINGS_PATH}"){__typename}`),
      );
      return [error?.type === "FORBIDDEN", error?.message ?? "It answers with no error"];
    },
  },
  {
    id: "bot-closer",
    question: "Is the actor of a bot's closing of an issue a `Bot`?",
    async ask(scratch) {
      if (!scratch.viewer.endsWith("[bot]")) throw new NotAsked("The token is a person's. Run the workflow to ask.");
      const { number } = await scratch.newIssue();
      await scratch.must("PATCH", `/issues/${number}`, { state: "closed", state_reason: "not_planned" });
      const fields = "timelineItems(last:1,itemTypes:[CLOSED_EVENT]){nodes{...on ClosedEvent{actor{__typename}}}}";
      const type = (await scratch.issue(number, fields)).timelineItems.nodes[0]?.actor?.__typename;
      return [type === "Bot", `It is ${type}`];
    },
  },
  {
    id: "copilot-login",
    question: "Does GraphQL always call Copilot `copilot-swe-agent`?",
    async ask(scratch) {
      const item = (await scratch.must("GET", "/issues?state=all&per_page=100&direction=asc")).find(
        ({ user }) => user?.login === "Copilot",
      );
      if (!item) throw new NotAsked("None of the first 100 items is Copilot's. Have it open a pull request to ask.");
      const author = "{author{login}}";
      const fields = `item:issueOrPullRequest(number:${item.number}){...on Issue${author} ...on PullRequest${author}}`;
      const { login } = (await scratch.repository(fields)).item.author;
      return [login === "copilot-swe-agent", `It is ${login} on #${item.number}`];
    },
  },
];
