import { UserError } from "../../../core/model/user-error.ts";
import type { Transport } from "../http/transport.ts";
import { unlessAbsent } from "./calls.ts";
import { readViewer } from "./repository.ts";

interface Row {
  full_name: string;
  archived?: boolean;
  disabled?: boolean;
  has_issues?: boolean;
}

/** An organisation's or a user's repositories that can hold a queue, as far as the token sees them. */
export async function ownedRepos(transport: Transport, owner: string): Promise<string[]> {
  const ofOrganisation = await unlessAbsent(withQueues(transport.pages<Row>("/orgs/{org}/repos", { org: owner })));
  if (ofOrganisation) return ofOrganisation;
  const shown = await unlessAbsent(withQueues(transport.pages<Row>("/users/{username}/repos", { username: owner })));
  if (!shown) throw new UserError("no-repository", `There is no organisation or user named ${owner}. Check the name.`);
  if ((await readViewer({ transport })) === null) return shown;
  // A user's list has only the public ones, even for that user.
  const reached = await withQueues(transport.pages<Row>("/user/repos", { affiliation: "owner,collaborator" }));
  return [...new Set([...shown, ...reached.filter((repo) => repo.startsWith(`${owner}/`))])].sort();
}

/** The same of the installation whose token `transport` holds. */
export function installedRepos(transport: Transport): Promise<string[]> {
  return withQueues(transport.pages<Row>("/installation/repositories", {}, "repositories"));
}

async function withQueues(pages: AsyncIterable<{ rows: Row[] }>): Promise<string[]> {
  const names = new Set<string>();
  for await (const { rows } of pages) {
    for (const row of rows)
      if (row.has_issues && !row.archived && !row.disabled) names.add(row.full_name.toLowerCase());
  }
  return [...names].sort();
}
