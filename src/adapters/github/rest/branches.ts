import { ownerAndName, type Api } from "../api.ts";
import type { BranchCalls } from "../github.ts";
import { unlessAbsent } from "./calls.ts";
import { pullToItem } from "./rows.ts";

export function branchCalls(api: Api): BranchCalls {
  const { pulls, repos } = api.rest;
  return {
    async pullsFrom(home, branch, forkOwner) {
      const here = ownerAndName(api.repo);
      const listed = pulls.list({ ...here, head: `${forkOwner ?? here.owner}:${branch}`, state: "all", per_page: 100 });
      return (await unlessAbsent(listed, "forbidden"))?.data.map((row) => pullToItem(row, home)) ?? [];
    },
    async commitsAhead(base, branch) {
      const comparison = { ...ownerAndName(api.repo), basehead: `${base}...${branch}`, per_page: 1 };
      return (await unlessAbsent(repos.compareCommitsWithBasehead(comparison), "forbidden"))?.data.ahead_by ?? null;
    },
  };
}
