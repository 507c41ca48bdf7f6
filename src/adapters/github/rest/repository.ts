import { splitId, toId } from "../../../core/model/id.ts";
import { UserError } from "../../../core/model/user-error.ts";
import { OTHER_SETTINGS_PATH, SETTINGS_PATH } from "../../../core/settings/settings.ts";
import { ownerAndName, type Api } from "../api.ts";
import { labelNamed, type RepositoryCalls, type RestRepository } from "../github.ts";
import { allPages, allRows, inPath, unlessAbsent, type Row } from "./calls.ts";

export function repositoryCalls(api: Api): RepositoryCalls {
  const { repos, issues, actions } = api.rest;
  const here = () => ownerAndName(api.repo);
  return {
    async repository() {
      const reply = await unlessAbsent(repos.get(here()));
      const missing = `The repository ${api.repo} does not exist, or this token cannot see it.`;
      if (!reply) throw new UserError("no-repository", missing, { advice: "Check the name and the token." });
      const { data } = reply;
      api.repo = data.full_name.toLowerCase();
      return {
        repo: api.repo,
        url: data.html_url,
        private: data.private,
        organization: data.owner.type === "Organization",
        defaultBranch: data.default_branch,
        hasIssues: data.has_issues,
        mayTriage: Boolean(data.permissions?.triage || data.permissions?.push),
        settingsFile: await readSettingsFile(api),
      };
    },
    isPrivate: async (repo) => (await repos.get(ownerAndName(repo))).data.private,
    async followRenames(repo, ids) {
      const former = new Set<string>();
      for (const name of new Set(ids.flatMap((id) => splitId(id)?.repo ?? []))) {
        // GitHub redirects a former name.
        const reply = name === repo ? null : await unlessAbsent(repos.get(ownerAndName(name)), "forbidden", "refused");
        if (reply?.data.full_name.toLowerCase() === repo) former.add(name);
      }
      return (id) => {
        const parts = splitId(id);
        return parts && former.has(parts.repo) ? toId(repo, parts.number) : id;
      };
    },
    labels: async () =>
      (await allRows(issues.listLabelsForRepo, here())).map((row) => ({
        ...labelNamed(row.name),
        description: row.description ?? "",
        archived: "archived_at" in row && Boolean(row.archived_at),
      })),
    async deleteLabel(name) {
      await unlessAbsent(api.transport.retrying(() => issues.deleteLabel({ ...here(), name: inPath(name) })));
    },
    async files(folder) {
      const content = await unlessAbsent(readContent(api, folder));
      return Array.isArray(content) ? content.filter(({ type }) => type === "file").map(({ path }) => path) : [];
    },
    fileText: async (path) => new TextDecoder().decode(bytesOf(await readContent(api, path))),
    async workflowStates() {
      const all = (await unlessAbsent(allPages(actions.listRepoWorkflows, here()), "forbidden")) ?? [];
      return new Map(all.flatMap(({ workflows }) => workflows).map(({ path, state }) => [path, state]));
    },
    async sharing(repo) {
      const found = await unlessAbsent(repos.get(ownerAndName(repo)), "forbidden");
      if (!found) return null;
      const owner = found.data.owner.login.toLowerCase();
      if (!found.data.private) return { owner, private: false, shared: true };
      const access = await unlessAbsent(actions.getWorkflowAccessToRepository(ownerAndName(repo)), "forbidden");
      return { owner, private: true, shared: access && access.data.access_level !== "none" };
    },
  };
}

/** A file, or a folder's entries. */
type Content = Row<"repos", "getContent"> | Row<"repos", "getContent">[];

/** Octokit's own route would encode the slashes in the path too. */
async function readContent({ rest, repo }: Api, path: string): Promise<Content> {
  const encoded = path.split("/").map(encodeURIComponent).join("/");
  const url = "/repos/{owner}/{repo}/contents/{+path}";
  return (await rest.repos.getContent({ ...ownerAndName(repo), url, path: encoded })).data;
}

function bytesOf(content: Content): Buffer {
  return Buffer.from(("content" in content && content.content) || "", "base64");
}

async function readSettingsFile(api: Api): Promise<RestRepository["settingsFile"]> {
  const read = (path: string): Promise<Content | null> => unlessAbsent(readContent(api, path));
  const content = (await read(SETTINGS_PATH)) ?? (await read(OTHER_SETTINGS_PATH));
  if (!content) return null;
  const bytes = bytesOf(content);
  // As in GraphQL, a file that git would call binary has no text.
  return {
    text: bytes.includes(0) ? null : new TextDecoder().decode(bytes),
    bytes: "size" in content ? content.size : 0,
  };
}
