import type { Role } from "../api/world.ts";
import { reaches } from "../server/caller.ts";
import { sha1 } from "../world/commits.ts";
import { findLabel, type LabelDetails, labelsOf } from "../world/labels.ts";
import type { Label } from "../world/records.ts";
import { implementsOnly, Refusal, Unimplemented } from "../world/refusal.ts";
import { timestamp } from "../world/time.ts";
import { DEFAULT_BRANCH } from "../world/world.ts";
import { type Call, created, notFound, ok, requireItemAccess, type Routes } from "./call.ts";
import { paged } from "./pages.ts";
import { fullRepoShape, labelShape, userShape } from "./shapes.ts";
import { runsOfCommit } from "./standing.ts";

const MAX_INLINE_BYTES = 1024 * 1024;

const permissionsOf = (role: Role | undefined) => ({
  admin: reaches(role, "admin"),
  maintain: reaches(role, "maintain"),
  push: reaches(role, "write"),
  triage: reaches(role, "triage"),
  pull: reaches(role, "read"),
});

function requireActionsAccess({ caller, repo }: Call): void {
  if (repo.private) caller.requireRead(repo, "actions");
}

/** Newest first. */
function runsOf(call: Call) {
  requireActionsAccess(call);
  return call.repo.workflowRuns.map((run, index) => ({ ...run, id: index + 1 })).sort((a, b) => b.at - a.at);
}

function labelOf(call: Call): Label {
  requireItemAccess(call);
  const label = findLabel(call.repo, call.params.name!);
  if (!label) throw notFound();
  return label;
}

export const REPOSITORY_ROUTES: Routes = {
  "GET "(call) {
    const { repo, caller } = call;
    return ok({
      ...fullRepoShape(call, repo),
      open_issues_count: [...repo.items.values()].filter((item) => item.open).length,
      // All false for an installation, whatever it may do.
      permissions: permissionsOf(caller.role(repo)),
    });
  },

  "GET /contents/{path}"({ repo, caller, params, query, request }) {
    caller.requireRead(repo, "contents");
    const path = params.path!;
    if (![undefined, "HEAD", DEFAULT_BRANCH, `refs/heads/${DEFAULT_BRANCH}`].includes(query.ref)) {
      throw new Refusal(404, `No commit found for the ref ${query.ref}`);
    }
    const content = repo.files.get(path);
    if (!content) {
      const inside = [...repo.files.keys()].filter((file) => file.startsWith(`${path}/`));
      if (inside.length === 0) throw notFound();
      const names = new Set(inside.map((file) => file.slice(path.length + 1).split("/")[0]!));
      const entry = (name: string) => ({
        name,
        path: `${path}/${name}`,
        type: repo.files.has(`${path}/${name}`) ? "file" : "dir",
      });
      return ok([...names].map(entry));
    }
    if (/\.raw\b/.test(String(request.headers.accept))) {
      return { status: 200, body: content, headers: { "content-type": "application/vnd.github.raw; charset=utf-8" } };
    }
    const file = { type: "file", name: path.split("/").at(-1), path, sha: sha1(content), size: content.length };
    if (content.length > MAX_INLINE_BYTES) return ok({ ...file, encoding: "none", content: "" });
    return ok({ ...file, encoding: "base64", content: content.toString("base64").replace(/.{1,60}/g, "$&\n") });
  },

  "GET /collaborators"(call) {
    const { affiliation = "all", permission = "pull" } = call.query;
    if (affiliation !== "all") throw new Unimplemented(`affiliation=${affiliation}`);
    const rows = call.caller.collaborators(call.repo).filter(([, role]) => permissionsOf(role)[permission as "pull"]);
    return paged(call, rows, ([account, role]) => ({
      ...userShape(account),
      role_name: role,
      permissions: permissionsOf(role),
    }));
  },

  "GET /collaborators/{username}/permission"(call) {
    call.caller.requireRoleAccess(call.repo);
    const account = call.world.findAccount(call.params.username!);
    if (!account) throw new Refusal(404, `${call.params.username} is not a user`);
    const role = call.repo.roles.get(account) ?? (call.repo.private ? "none" : "read");
    const permission = {
      none: "none",
      read: "read",
      triage: "read",
      write: "write",
      maintain: "write",
      admin: "admin",
    }[role];
    return ok({ permission, role_name: role, user: userShape(account) });
  },

  "GET /assignees": (call) => paged(call, call.caller.assignable(call.repo), userShape),

  "GET /assignees/{assignee}"({ caller, repo, world, params }) {
    if (!caller.assignable(repo).includes(world.findAccount(params.assignee!)!)) throw notFound();
    return { status: 204 };
  },

  "GET /actions/workflows"(call) {
    const paths = [...call.repo.files.keys()].filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path));
    requireActionsAccess(call);
    const shape = (path: string) => ({ path, state: call.repo.workflowStates[path] ?? "active" });
    return paged(call, paths, shape, (workflows) => ({ total_count: paths.length, workflows }));
  },
  "GET /actions/runs"(call) {
    if (call.query.head_sha !== undefined) return runsOfCommit(call);
    implementsOnly("a list of runs", call.query, ["event", "per_page", "page"]);
    const runs = runsOf(call).filter(({ event }) => event === (call.query.event ?? event));
    const shape = ({
      id,
      path,
      event,
      at,
      conclusion = "success",
      branch = DEFAULT_BRANCH,
      fork,
    }: (typeof runs)[0]) => ({
      id,
      path,
      event,
      status: "completed",
      conclusion,
      head_branch: branch,
      head_repository: { full_name: fork ?? call.repo.fullName },
      created_at: timestamp(at),
      updated_at: timestamp(at + 60_000),
    });
    return paged(call, runs, shape, (page) => ({ total_count: runs.length, workflow_runs: page }));
  },
  "GET /actions/caches"(call) {
    implementsOnly("a list of caches", call.query, ["key", "sort", "per_page", "page"]);
    if (call.query.sort === "size_in_bytes") throw new Unimplemented("sort=size_in_bytes");
    const runs = runsOf(call).filter(({ saved }) => saved?.startsWith(call.query.key ?? ""));
    const shape = ({ id, saved, at }: (typeof runs)[0]) => ({ id, key: saved, created_at: timestamp(at + 30_000) });
    return paged(call, runs, shape, (page) => ({ total_count: runs.length, actions_caches: page }));
  },
  "GET /actions/permissions/access"({ repo, caller }) {
    if (!reaches(caller.role(repo), "admin")) throw new Refusal(403, "Must have admin rights to Repository.");
    if (!repo.private) throw new Refusal(422, "Access policy only applies to internal and private repositories.");
    return ok({ access_level: repo.actionsAccess });
  },

  "GET /labels"(call) {
    requireItemAccess(call);
    return paged(
      call,
      labelsOf(call.repo).sort((a, b) => a.name.localeCompare(b.name)),
      labelShape,
    );
  },
  "GET /labels/{name}": (call) => ok(labelShape(labelOf(call))),
  "POST /labels"({ repo, writer }, body: { name: string } & LabelDetails) {
    implementsOnly("a new label", body, ["name", "color", "description"]);
    return created(labelShape(writer.createLabel(repo, body.name, body)));
  },
  "DELETE /labels/{name}"(call) {
    call.writer.deleteLabel(labelOf(call));
    return { status: 204 };
  },
};
