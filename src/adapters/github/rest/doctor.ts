import { ownerAndName } from "../api.ts";
import { allRows, inPath, REPO, sendAgainIfNeeded, unlessAbsent, type RestApi } from "./calls.ts";

/** Each segment is encoded alone, since a slash in a parameter would be encoded too. */
function contents(path: string): string {
  return `${REPO}/contents/${path.split("/").map(encodeURIComponent).join("/")}`;
}

/** The paths of the files in a folder of the default branch. */
export async function listFiles(api: RestApi, folder: string): Promise<string[]> {
  type Rows = { path: string; type: string }[];
  const reply = await unlessAbsent(api.transport.get<Rows | object>(contents(folder), ownerAndName(api.repo)));
  const rows: Rows = Array.isArray(reply?.data) ? reply.data : [];
  return rows.filter(({ type }) => type === "file").map(({ path }) => path);
}

export async function readFileText(api: RestApi, path: string): Promise<string> {
  const { data } = await api.transport.get<{ content?: string }>(contents(path), ownerAndName(api.repo));
  return new TextDecoder().decode(Buffer.from(data.content ?? "", "base64"));
}

/** GraphQL does not tell which labels are archived. */
export async function listArchivedLabels(api: RestApi): Promise<string[]> {
  const rows = await allRows<{ name: string; archived_at?: string | null }>(
    api,
    `${REPO}/labels`,
    ownerAndName(api.repo),
  );
  return rows.filter((row) => row.archived_at).map(({ name }) => name);
}

/** Takes it off every issue and pull request too. */
export async function deleteLabel(api: RestApi, name: string): Promise<void> {
  await unlessAbsent(
    sendAgainIfNeeded(api, `DELETE ${REPO}/labels/{name}`, { ...ownerAndName(api.repo), name: inPath(name) }),
  );
}
