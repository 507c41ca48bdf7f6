import type { Rest } from "../../../adapters/github/github.ts";
import type { Login } from "../../../core/model/item.ts";
import {
  roleInfoOf,
  renewAccess,
  withCollaborators,
  type AccessScope,
  type Question,
} from "../../sync/trust/access.ts";
import { HOUR, SECOND } from "../../../core/model/time.ts";

type Repository = Omit<AccessScope, "rolesKnown"> & { viewer: Login | null; mayTriage: boolean };

/** Who has access, for a caller with no GraphQL and no mirror. It keeps its answers for as long as it lives. */
export interface RestAccess {
  roleInfo(): ReturnType<typeof roleInfoOf>;
  /** True if it asked anything. */
  askAbout(questions: (scope: AccessScope) => Question[]): Promise<boolean>;
}

export async function openRestAccess(rest: Rest, repository: Repository): Promise<RestAccess> {
  const { viewer, mayTriage } = repository;
  const list = repository.private ? [] : await rest.collaborators();
  // The repository's own row gives the viewer's role, whatever grants it.
  if (viewer !== null && mayTriage && !list?.some(({ login }) => login === viewer))
    list?.push({ login: viewer, insider: true });
  const scope = { ...repository, rolesKnown: list !== null };
  const openedAt = rest.now() - SECOND;
  let known = withCollaborators([], list, rest.now());
  return {
    roleInfo: () => roleInfoOf(known, scope.rolesKnown),
    async askAbout(questions) {
      const now = rest.now();
      // Over REST a check of membership costs a request, as a check of the role does, so the role is asked outright.
      const outright = questions(scope).map((question) => ({ ...question, likely: true }));
      const renewed = await renewAccess(rest, known, outright, { since: Math.max(openedAt, now - HOUR), now });
      known = renewed ?? known;
      return renewed !== null;
    },
  };
}
