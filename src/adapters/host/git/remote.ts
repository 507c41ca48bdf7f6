// Fetching and pushing. Nothing here forces.
import { askGit, oneAtATime, runGit, type Clone } from "./git.ts";

const NETWORK_TIME = 5 * 60_000;

export interface Remote {
  name: string;
  defaultBranch: string | undefined;
  /** The commit of the default branch, and of each branch that was asked for and is there. */
  heads: Map<string, string>;
  /** git's complaint if the remote is out of reach. The rest is then as it was last seen. */
  failure: string | null;
}

/** Work is pushed to `target` and begins from `source`, which differ in a fork. */
export interface Remotes {
  target: Remote;
  source: Remote;
}

/** Null if the clone has no remote. A name among `branches` may end in `*`. */
export async function fetchRemotes(clone: Clone, branches: readonly string[]): Promise<Remotes | null> {
  const names = ((await askGit(clone, "remote")) ?? "").split("\n").filter(Boolean);
  const name = names.includes("origin") ? "origin" : names[0];
  if (name === undefined) return null;
  const target = await fetchBranches(clone, name, branches);
  const isFork = name !== "upstream" && names.includes("upstream");
  return { target, source: isFork ? await fetchBranches(clone, "upstream", branches) : target };
}

/** The branches are named one by one, since a CI checkout follows only one. */
async function fetchBranches(clone: Clone, name: string, branches: readonly string[]): Promise<Remote> {
  const tracking = `refs/remotes/${name}/`;
  const patterns = branches.map((branch) => `refs/heads/${branch}`);
  const known = headsIn(
    (await askGit(clone, "for-each-ref", "--format=%(objectname)%09%(refname)", tracking)) ?? "",
    tracking,
  );
  const listing = await runGit(clone, ["ls-remote", "--symref", "--", name, "HEAD", ...patterns], NETWORK_TIME);
  const lastSeen = async (failure: string, defaultBranch?: string): Promise<Remote> => {
    defaultBranch ??= (await askGit(clone, "symbolic-ref", "--quiet", `${tracking}HEAD`))?.slice(tracking.length);
    return { name, defaultBranch, heads: known, failure };
  };
  if (!listing.ok) return lastSeen(listing.text);

  const defaultBranch = /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(listing.text)?.[1];
  const heads = headsIn(listing.text.replace(/\tHEAD$/gm, `\trefs/heads/${defaultBranch}`), "refs/heads/");
  const moved = [...heads].filter(([branch, commit]) => known.get(branch) !== commit).map(([branch]) => branch);
  const fetched = await oneAtATime(async () => {
    // A shallow checkout cannot tell where two branches parted.
    const deepens = heads.size > 1 && (await askGit(clone, "rev-parse", "--is-shallow-repository")) === "true";
    const specs = (deepens ? [...heads.keys()] : moved).map((branch) => `+refs/heads/${branch}:${tracking}${branch}`);
    const flags = ["--no-tags", "--no-auto-gc", ...(deepens ? ["--unshallow"] : [])];
    return specs.length > 0 ? runGit(clone, ["fetch", ...flags, "--", name, ...specs], NETWORK_TIME) : null;
  });
  return fetched?.ok === false ? lastSeen(fetched.text, defaultBranch) : { name, defaultBranch, heads, failure: null };
}

function headsIn(lines: string, prefix: string): Map<string, string> {
  const rows = Array.from(lines.matchAll(/^([\da-f]+)\t(.+)$/gm)).filter(([, , ref]) => ref!.startsWith(prefix));
  return new Map(rows.map(([, commit, ref]) => [ref!.slice(prefix.length), commit!]));
}

/** Gives git's complaint, or null. The remote refuses unless `commit` contains all that the branch has. */
export async function push(clone: Clone, remote: Remote, commit: string, branch: string): Promise<string | null> {
  const large = await pushLargeFiles(clone, remote, commit);
  if (large !== null) return large;
  const flags = ["--no-follow-tags", "--recurse-submodules=check"];
  const { ok, text } = await runGit(
    clone,
    ["push", ...flags, "--", remote.name, `${commit}:refs/heads/${branch}`],
    NETWORK_TIME,
  );
  if (!ok) return text;
  // git does this itself only for the branches that the clone follows.
  await runGit(clone, ["update-ref", `refs/remotes/${remote.name}/${branch}`, commit]);
  remote.heads.set(branch, commit);
  return null;
}

/** Git LFS uploads its files from a hook. Without this, the commit would arrive with pointers to nothing. */
async function pushLargeFiles(clone: Clone, { name }: Remote, commit: string): Promise<string | null> {
  const usesLfs =
    !clone.runsHooks &&
    (await askGit(clone, "config", "filter.lfs.clean")) !== null &&
    (await askGit(clone, "grep", "-qF", "filter=lfs", commit, "--", "*.gitattributes")) !== null;
  const result = usesLfs ? await runGit(clone, ["lfs", "push", name, commit], NETWORK_TIME) : null;
  return result?.ok === false ? result.text : null;
}

/** Deletes the branch, unless somebody has pushed to it since it was fetched. */
export async function deleteBranch(clone: Clone, { name, heads }: Remote, branch: string): Promise<void> {
  const lease = `--force-with-lease=refs/heads/${branch}:${heads.get(branch)}`;
  await runGit(clone, ["push", lease, "--", name, `:refs/heads/${branch}`], NETWORK_TIME);
}

/** The account that has the fork to which work is pushed. Null if it goes to the repository itself. */
export async function forkOwner(clone: Clone, { target, source }: Remotes): Promise<string | null> {
  const url = target === source ? null : await askGit(clone, "config", `remote.${target.name}.url`);
  return /([\w-]+)\/[^/]+\/?$/.exec(url ?? "")?.[1] ?? null;
}
