import type { Login } from "../../core/model/item.ts";
import { insiderTest } from "../sync/trust/trust.ts";
import type { Settings } from "../../core/settings/settings.ts";

/** Stands in for the login of anyone not known to be an insider, since a login is words of its owner's choosing. */
export const OUTSIDER = "(outsider)";

interface ActorScope {
  roles: readonly Login[] | "unknown" | "everyone";
  settings: Settings;
  private: boolean;
  viewer: Login | null;
}

export function actorNamer(scope: ActorScope): (login: Login | null) => string {
  const isInsider = insiderTest(scope.roles, scope.settings);
  return (login) => (login !== null && (login === scope.viewer || isInsider(login, scope)) ? login : OUTSIDER);
}
