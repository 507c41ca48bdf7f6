import type { Login } from "../../core/model/item.ts";
import { insiderTest } from "../sync/trust/trust.ts";
import type { Settings } from "../../core/settings/settings.ts";

/** Stands in for the login of anyone not known to be an insider, since a login is words of its owner's choosing. */
export const OUTSIDER = "(outsider)";

export interface Company {
  roles: readonly Login[] | "unknown" | "everyone";
  settings: Settings;
  private: boolean;
  viewer: Login | null;
}

export function actorNamer(company: Company): (login: Login | null) => string {
  const isInsider = insiderTest(company.roles, company.settings);
  return (login) => (login !== null && (login === company.viewer || isInsider(login, company)) ? login : OUTSIDER);
}
