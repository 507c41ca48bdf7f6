import type { Facts } from "../graph/facts.ts";
import { isBot, labelsAmong, type Item, type Login } from "../graph/item.ts";
import type { Settings } from "../settings/settings.ts";

/** Who is inside: a list, `unknown` if the token may not read it, or `everyone` for an export. */
export type Roles = readonly Login[] | "unknown" | "everyone";

/** What is known of who has access. */
export interface Company {
  roles: Roles;
  /** Where the roles are unknown: the accounts that have a role of some kind, and so may be insiders. */
  unproven?: readonly Login[];
  /** Whose token read it. Its own claims and records count for it even if the roles are unknown. */
  viewer?: Login | null;
  settings: Settings;
}

/** Whether an account is an insider where this item lives. */
export type InsiderTest = (login: Login | null, item: Pick<Item, "private">) => boolean;

export function insiderTest(roles: Roles, settings: Settings): InsiderTest {
  if (roles === "everyone") return () => true;
  const named = new Set([...settings.trusted, ...settings.runsAs, ...(roles === "unknown" ? [] : roles)]);
  return (login, item) => login !== null && (named.has(login) || (item.private && !isBot(login)));
}

export interface Trust extends Pick<Facts, "trusted" | "unaccepted"> {
  /** Its history could prove it accepted. */
  wantsHistory: boolean;
}

export function judgeTrust(
  item: Item,
  local: boolean,
  roles: Roles,
  isInsider: InsiderTest,
  settings: Settings,
): Trust {
  const { requiredFor, labels } = settings.accept;
  const byInsider = isInsider(item.author, item);
  // Closed and foreign items are often read in outline, without labels, and a verdict must not depend on that.
  if (!local || item.status !== "open") return { trusted: byInsider, unaccepted: null, wantsHistory: false };

  if (roles === "unknown") {
    const published = labelsAmong(item, settings.labels.ready).length > 0;
    return {
      trusted: byInsider || (published && requiredFor !== "nobody"),
      unaccepted: published ? null : "unpublished",
      wantsHistory: false,
    };
  }

  const accepting = labelsAmong(item, labels);
  if (byInsider) {
    const waits = requiredFor === "everyone" && accepting.length === 0;
    return { trusted: true, unaccepted: waits ? "everyone" : null, wantsHistory: false };
  }

  const flaw =
    accepting.length === 0
      ? "outsider"
      : flawOfAcceptance(
          item,
          accepting.map((label) => label.id),
          isInsider,
        );
  return {
    trusted: flaw === null,
    unaccepted: requiredFor === "nobody" ? null : flaw,
    wantsHistory: accepting.length > 0 && item.history === null,
  };
}

function flawOfAcceptance(
  item: Item,
  labelIds: string[],
  isInsider: InsiderTest,
): "not-by-insider" | "edited-since" | null {
  const acceptances = labelIds
    .map((id) => item.history?.labelled.findLast((event) => event.labelId === id))
    .flatMap((event) => (event && isInsider(event.by, item) ? [event.at] : []));
  if (acceptances.length === 0) return "not-by-insider";
  // Times are whole seconds, so an edit in the same second may have come after.
  const acceptedAt = Math.max(...acceptances);
  return item.history!.edited.some((edit) => edit.at >= acceptedAt && !isInsider(edit.by, item))
    ? "edited-since"
    : null;
}
