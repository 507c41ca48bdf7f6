import type { Login } from "../../core/model/item.ts";
import { insiderTest, type RoleInfo } from "../sync/trust/trust.ts";

/** Stands in for the login of anyone not known to be an insider, since a login is words of its owner's choosing. */
export const OUTSIDER = "(outsider)";

export function actorNamer(scope: RoleInfo & { private: boolean }): (login: Login | null) => string {
  const isInsider = insiderTest(scope.roles, scope.settings);
  return (login) => (login !== null && (login === scope.viewer || isInsider(login, scope)) ? login : OUTSIDER);
}
