import type { Rest } from "../../../adapters/github/github.ts";
import type { Login, Time } from "../../../core/model/item.ts";
import {
  roleInfoOf,
  renewAccess,
  withCollaborators,
  type Access,
  type AccessScope,
  type Question,
} from "../../sync/trust/access.ts";
import { HOUR, SECOND } from "../../../core/model/time.ts";

type Repository = Omit<AccessScope, "rolesKnown"> & { viewer: Login | null; mayTriage: boolean };

/** Who has access, for a caller with no GraphQL and no mirror. It keeps its answers for as long as it lives. */
export class RestAccess {
  readonly #rest: Rest;
  readonly #scope: AccessScope;
  readonly #openedAt: Time;
  #known: Access[];

  static async open(rest: Rest, repository: Repository): Promise<RestAccess> {
    const { viewer, mayTriage } = repository;
    const list = repository.private ? [] : await rest.collaborators();
    // The repository's own row gives the viewer's role, whatever grants it.
    if (viewer !== null && mayTriage && !list?.some(({ login }) => login === viewer))
      list?.push({ login: viewer, insider: true });
    return new RestAccess(rest, { ...repository, rolesKnown: list !== null }, withCollaborators([], list, rest.now()));
  }

  private constructor(rest: Rest, scope: AccessScope, known: Access[]) {
    this.#rest = rest;
    this.#scope = scope;
    this.#known = known;
    this.#openedAt = rest.now() - SECOND;
  }

  get roleInfo(): ReturnType<typeof roleInfoOf> {
    return roleInfoOf(this.#known, this.#scope.rolesKnown);
  }

  /** True if it asked anything. */
  async askAbout(questions: (scope: AccessScope) => Question[]): Promise<boolean> {
    const now = this.#rest.now();
    // Over REST a check of membership costs a request, as a check of the role does, so the role is asked outright.
    const outright = questions(this.#scope).map((question) => ({ ...question, likely: true }));
    const since = Math.max(this.#openedAt, now - HOUR);
    const renewed = await renewAccess(this.#rest, this.#known, outright, { since, now });
    if (renewed) this.#known = renewed;
    return renewed !== null;
  }
}
