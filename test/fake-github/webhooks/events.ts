import { randomUUID } from "node:crypto";
import type { Change, Delivery, FakeWebhooks } from "../api/webhooks.ts";
import type { FakeItem, FakeRepo } from "../api/world.ts";
import { Caller } from "../server/caller.ts";
import { headOf, pullOf, sha1 } from "../world/commits.ts";
import { findLabel } from "../world/labels.ts";
import type { Item, Repo } from "../world/records.ts";
import { timestamp } from "../world/time.ts";
import { DEFAULT_BRANCH, type World } from "../world/world.ts";
import * as shape from "./shapes.ts";

export function webhooksOf(world: World, apiUrl: string): FakeWebhooks {
  const view = { world, apiUrl, caller: new Caller(world.account("maintainer"), true) };
  const user = (login = "maintainer") => shape.user(view, world.account(login));
  const repoOf = (repo: FakeRepo) => world.repo(repo.fullName);
  const itemOf = ({ repo, number }: FakeItem) => repoOf(repo).items.get(number) ?? repoOf(repo).gone.get(number)!;

  function delivery(event: string, repo: Repo | undefined, by: string | undefined, fields: object): Delivery {
    const origin = repo && {
      repository: shape.repository(view, repo),
      ...(repo.owner.__typename === "Organization" && { organization: shape.organization(view, repo.owner) }),
    };
    return { id: randomUUID(), event, payload: { ...fields, ...origin, sender: user(by) } };
  }

  function label(repo: Repo, name: string) {
    const record = findLabel(repo, name);
    if (!record) throw new Error(`${repo.fullName} has no label "${name}"`);
    return shape.label(view, record);
  }

  const changed = (action: string, item: Item, change: Change) => ({
    action,
    ...(action === "edited" && { changes: { body: { from: item.edits.at(-2)?.body ?? "" } } }),
    ...(change.label !== undefined && { label: label(item.repo, change.label) }),
    ...(change.assignee !== undefined && { assignee: user(change.assignee) }),
  });

  function transferred(item: Item, by: string | undefined): Delivery {
    const [left] = [...world.reposById.values()].flatMap((repo) =>
      [...repo.gone].filter(([, gone]) => gone === item).map(([number]) => ({ ...item, repo, number })),
    );
    if (!left) throw new Error("Transfer the issue before building this delivery");
    const changes = { new_issue: shape.issue(view, item), new_repository: shape.repository(view, item.repo) };
    return delivery("issues", left.repo, by, { action: "transferred", changes, issue: shape.issue(view, left) });
  }

  /** The delivery comes from the near end's repository, and names the far end's. */
  function link(event: string, action: string, ends: Record<string, FakeItem>, far: string, by?: string): Delivery {
    const fields: Record<string, unknown> = { action };
    let near: Repo | undefined;
    for (const [name, handle] of Object.entries(ends)) {
      const item = itemOf(handle);
      fields[`${name}_id`] = item.id;
      fields[name] = shape.issue(view, item);
      if (name === far) fields[`${name}_repo`] = shape.repository(view, item.repo);
      else near = item.repo;
    }
    return delivery(event, near, by, fields);
  }

  return {
    issues(action, issue, change = {}) {
      const item = itemOf(issue);
      if (action === "transferred") return transferred(item, change.by);
      return delivery("issues", item.repo, change.by, {
        ...changed(action, item, change),
        issue: shape.issue(view, item),
      });
    },
    pullRequest(action, pull, change = {}) {
      const item = itemOf(pull);
      const after = headOf(item).oid;
      return delivery("pull_request", item.repo, change.by, {
        ...changed(action, item, change),
        ...(action === "synchronize" && { before: pullOf(item).commits.at(-2)?.oid ?? after, after }),
        number: item.number,
        pull_request: shape.pullRequest(view, item),
      });
    },
    issueComment(action, on, { id, author }) {
      const item = itemOf(on);
      const comment = item.repo.comments.get(id);
      if (!comment) throw new Error("Build this delivery before deleting the comment");
      return delivery("issue_comment", item.repo, author ?? undefined, {
        action,
        ...(action === "edited" && { changes: { body: { from: comment.edits.at(-2)?.body ?? "" } } }),
        issue: shape.issue(view, item),
        comment: shape.comment(view, comment),
      });
    },
    issueDependencies(action, { blocked, blocker, by }) {
      const far = action.startsWith("blocked_by") ? "blocking_issue" : "blocked_issue";
      return link("issue_dependencies", action, { blocked_issue: blocked, blocking_issue: blocker }, far, by);
    },
    subIssues(action, { parent, child, by }) {
      const far = action.startsWith("sub_issue") ? "sub_issue" : "parent_issue";
      return link("sub_issues", action, { parent_issue: parent, sub_issue: child }, far, by);
    },
    label(action, repo, name, { from, by } = {}) {
      const changes = from === undefined ? {} : { changes: { name: { from } } };
      return delivery("label", repoOf(repo), by, { action, label: label(repoOf(repo), name), ...changes });
    },
    push(repo, { branch = DEFAULT_BRANCH, added = [], modified = [], removed = [], by } = {}) {
      const [before, after, tree] = [0, 1, 2].map(() => sha1(randomUUID()));
      const home = `${world.serverUrl}/${repo.fullName}`;
      const pusher = { name: user(by).login, email: null };
      const commit = {
        id: after,
        tree_id: tree,
        distinct: true,
        message: "Change some files",
        timestamp: timestamp(world.clock.now()),
        url: `${home}/commit/${after}`,
        author: pusher,
        committer: pusher,
        added,
        modified,
        removed,
      };
      const refs = { ref: `refs/heads/${branch}`, base_ref: null, before, after, compare: `${home}/compare/${after}` };
      const manner = { created: false, deleted: false, forced: false };
      return delivery("push", repoOf(repo), by, { ...refs, ...manner, commits: [commit], head_commit: commit, pusher });
    },
    check: (event, pull) => delivery(event, itemOf(pull).repo, undefined, shape.checkEvents(view, itemOf(pull))[event]),
    review: (event, pull, { by } = {}) =>
      delivery(event, itemOf(pull).repo, by, shape.reviewEvents(view, itemOf(pull), user(by))[event]),
    ping: (repo) => delivery("ping", repo && repoOf(repo), undefined, { zen: "Keep it simple.", hook_id: 1 }),
    installationRepositories(action, repos, { by } = {}) {
      const rows = repos.map(repoOf).map(({ id, nodeId, name, fullName, private: hidden }) => ({
        id,
        node_id: nodeId,
        name,
        full_name: fullName,
        private: hidden,
      }));
      return delivery("installation_repositories", undefined, by, {
        action,
        installation: shape.installation(view, repoOf(repos[0]).owner),
        repository_selection: "selected",
        repositories_added: action === "added" ? rows : [],
        repositories_removed: action === "removed" ? rows : [],
        requester: null,
      });
    },
  };
}
