import { ownerAndName, type Api } from "../api.ts";
import { summarizeChecks, type CheckResult } from "../check-results.ts";
import { pages, unlessAbsent } from "./calls.ts";

export async function readCommitChecks(api: Api, ref: string): Promise<string | null> {
  return summarizeChecks((await unlessAbsent(readResults(api, ref), "forbidden")) ?? []);
}

async function readResults({ rest, repo }: Api, ref: string): Promise<CheckResult[]> {
  const commit = { ...ownerAndName(repo), ref };
  const results: CheckResult[] = [];
  for await (const { data } of pages(rest.repos.getCombinedStatusForRef, commit))
    for (const { id, context, state } of data.statuses)
      results.push({ name: context, source: "status", order: id, result: state });
  for await (const { data } of pages(rest.checks.listForRef, commit))
    for (const { id, name, conclusion, app } of data.check_runs)
      results.push({ name, source: app?.slug ?? "", order: id, result: conclusion });
  return results;
}
