import { ownerAndName } from "../api.ts";
import { isFailure } from "../http/failure.ts";
import { REPO, type RestApi } from "./calls.ts";

/** Each workflow's state, such as `active` or `disabled_inactivity`, by its path. Empty if the token may not ask. */
export async function readWorkflowStates({ transport, repo }: RestApi): Promise<Map<string, string>> {
  const states = new Map<string, string>();
  await unlessHidden(async () => {
    type Row = { path: string; state: string };
    for await (const { rows } of transport.pages<Row>(`${REPO}/actions/workflows`, ownerAndName(repo), "workflows"))
      for (const { path, state } of rows) states.set(path, state);
  });
  return states;
}

export interface Sharing {
  owner: string;
  private: boolean;
  /** Whether other repositories' workflows may use it. Null if only an admin could tell. */
  shared: boolean | null;
}

/** Who may use the Action in `repo`. Null if there is no such repository that this token can see. */
export async function readSharing({ transport }: RestApi, repo: string): Promise<Sharing | null> {
  type Row = { private: boolean; owner: { login: string } };
  const found = await unlessHidden(() => transport.get<Row>(REPO, ownerAndName(repo)));
  if (!found) return null;
  const owner = found.data.owner.login.toLowerCase();
  if (!found.data.private) return { owner, private: false, shared: true };
  const access = await unlessHidden(() =>
    transport.get<{ access_level: string }>(`${REPO}/actions/permissions/access`, ownerAndName(repo)),
  );
  return { owner, private: true, shared: access && access.data.access_level !== "none" };
}

/** Whether an account has the write role or higher. False if the token may not ask. */
export async function mayPush({ transport, repo }: RestApi, username: string): Promise<boolean> {
  const reply = await unlessHidden(() =>
    transport.get<{ permission: string }>(`${REPO}/collaborators/{username}/permission`, {
      ...ownerAndName(repo),
      username,
    }),
  );
  return reply?.data.permission === "write" || reply?.data.permission === "admin";
}

async function unlessHidden<T>(read: () => Promise<T>): Promise<T | null> {
  try {
    return await read();
  } catch (error) {
    if (isFailure(error, "forbidden", "not-found")) return null;
    throw error;
  }
}
