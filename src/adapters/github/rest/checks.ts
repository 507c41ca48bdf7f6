import { ownerAndName } from "../api.ts";
import { summarizeChecks, type CheckResult } from "../check-results.ts";
import { isFailure } from "../http/failure.ts";
import { REPO, type RestApi } from "./calls.ts";

/** One word for a commit's statuses and check runs together. Null if it has none, or the token may not read them. */
export async function readCommitChecks(api: RestApi, ref: string): Promise<string | null> {
  try {
    return summarizeChecks(await readResults(api, ref));
  } catch (error) {
    if (isFailure(error, "forbidden", "not-found")) return null;
    throw error;
  }
}

async function readResults({ transport, repo }: RestApi, ref: string): Promise<CheckResult[]> {
  const commit = { ...ownerAndName(repo), ref };
  const results: CheckResult[] = [];
  type Status = { id: number; context: string; state: string };
  for await (const { rows } of transport.pages<Status>(`${REPO}/commits/{ref}/status`, commit, "statuses"))
    results.push(
      ...rows.map(({ id, context, state }) => ({ name: context, source: "status", order: id, result: state })),
    );
  type Run = { id: number; name: string; conclusion: string | null; app?: { slug?: string } | null };
  for await (const { rows } of transport.pages<Run>(`${REPO}/commits/{ref}/check-runs`, commit, "check_runs"))
    results.push(
      ...rows.map(({ id, name, conclusion, app }) => ({
        name,
        source: app?.slug ?? "",
        order: id,
        result: conclusion,
      })),
    );
  return results;
}
