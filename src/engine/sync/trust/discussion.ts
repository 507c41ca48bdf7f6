// Decides which of an item's comments may reach an agent.
import type { ThreadComment } from "../../../adapters/github/github.ts";
import type { Discussion } from "../../../core/model/discussion.ts";
import { isBot, type Item, type Login } from "../../../core/model/item.ts";
import { findMarker } from "../../../core/text/marker.ts";
import { readCommand } from "../../../core/text/record/commands.ts";
import { visibleText } from "../../../core/text/visible.ts";
import { insiderTest, type RoleInfo } from "./trust.ts";

type Place = Pick<Item, "private" | "url">;

/** Whether an account's words count. A bot's are reports, which may quote anyone, unless the settings trust it. */
export function speakerTest({ roles, settings, viewer }: RoleInfo, item: Place): (login: Login | null) => boolean {
  const isInsider = insiderTest(roles, settings);
  return (login) =>
    login !== null &&
    (isBot(login)
      ? settings.trusted.includes(login)
      : isInsider(login, item) || (roles === "unknown" && login === viewer));
}

export function discussionOf(thread: readonly ThreadComment[], item: Place, roleInfo: RoleInfo): Discussion {
  const speaks = speakerTest(roleInfo, item);
  const isInsider = insiderTest(roleInfo.roles, roleInfo.settings);
  const said = thread.filter(
    (comment) => !((speaks(comment.author) || isInsider(comment.author, item)) && isBookkeeping(comment)),
  );
  const inside = said.filter(({ author, editor = author }) => speaks(author) && speaks(editor));
  const shown = inside.filter(({ hidden }) => !hidden);
  return {
    comments: shown
      .map(({ id, author, body, createdAt, updatedAt }) => {
        const url = `${item.url}#issuecomment-${id}`;
        return { id, author: author!, body: visibleText(body), createdAt, updatedAt, url };
      })
      .filter(({ body }) => body.trim() !== ""),
    withheld: said.length - inside.length,
    hidden: inside.length - shown.length,
    rolesUnknown: roleInfo.roles === "unknown",
  };
}

/** A claim, a record or a briefing, or a command whose words are in one of those or were meant for readyq alone. */
function isBookkeeping({ body, createdAt, updatedAt }: ThreadComment): boolean {
  const marker = findMarker(body);
  // readyq posts the marker first, so in a comment that nobody has edited, one further down is a person's copy.
  if (marker) return marker.before.trim() === "" || updatedAt !== createdAt;
  const command = readCommand(body);
  return command !== null && /^[#\d\s,]*$/.test(command.text);
}
