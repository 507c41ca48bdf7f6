import { splitId, toId, type Id } from "../../../core/model/id.ts";
import { ownerAndName } from "../api.ts";
import { isFailure } from "../http/failure.ts";
import { REPO, type RestApi } from "./calls.ts";

/**
 * Gives a function that rewrites those of `ids` that use a former name of `repo`, and leaves the others. It takes one
 * request for each other name among them, since GitHub redirects a former one.
 */
export async function followRenames(api: RestApi, repo: string, ids: readonly Id[]): Promise<(id: Id) => Id> {
  const former = new Set<string>();
  for (const name of new Set(ids.flatMap((id) => splitId(id)?.repo ?? []))) {
    if (name !== repo && (await presentName(api, name)) === repo) former.add(name);
  }
  return (id) => {
    const place = splitId(id);
    return place && former.has(place.repo) ? toId(repo, place.number) : id;
  };
}

async function presentName(api: RestApi, name: string): Promise<string | null> {
  try {
    return (await api.transport.get<{ full_name: string }>(REPO, ownerAndName(name))).data.full_name.toLowerCase();
  } catch (error) {
    if (isFailure(error, "not-found", "forbidden", "refused")) return null;
    throw error;
  }
}
