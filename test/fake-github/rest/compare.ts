import { branchesOf, git } from "../world/git.ts";
import { notFound, ok, type Routes } from "./call.ts";

export const COMPARE_ROUTES: Routes = {
  /** Only a repository that is tied to git has branches to compare. */
  "GET /compare/{basehead}"({ repo, caller, params }) {
    caller.requireRead(repo, "contents");
    if (repo.gitDir === undefined) throw notFound();
    const branches = branchesOf(repo);
    const [base, head] = params.basehead!.split("...").map((ref) => branches.get(ref) ?? repo.commits.get(ref)?.oid);
    if (!base || !head) throw notFound();
    const [behind, ahead] = git(repo, "rev-list", "--count", "--left-right", `${base}...${head}`)
      .split("\t")
      .map(Number);
    const status = ahead ? (behind ? "diverged" : "ahead") : behind ? "behind" : "identical";
    return ok({ status, ahead_by: ahead, behind_by: behind, total_commits: ahead });
  },
};
