// Keys move the focus among the `data-task` elements of each `data-list`, which runs "down" or "across".
import { useLayoutEffect } from "preact/hooks";

export type Direction = "up" | "down" | "left" | "right";

function cardsIn(parent: ParentNode): HTMLElement[] {
  return [...parent.querySelectorAll<HTMLElement>("[data-task]")];
}

/** The timeline shows a task once for each attempt. Its list's tab stop is the one that last had the focus. */
export function cardOf(id: string): HTMLElement | undefined {
  const cards = cardsIn(document).filter((card) => card.dataset.task === id);
  return cards.find(({ tabIndex }) => tabIndex === 0) ?? cards[0];
}

export function focusedCard(): HTMLElement | null {
  return document.activeElement?.closest<HTMLElement>("[data-task]") ?? null;
}

/** A live change can remove the focused element. Focus then follows its task, or stays at its place in the list. */
export function useKeptFocus(): void {
  const focused = document.activeElement;
  const list = focused?.closest("[data-list]");
  const card = focused?.closest("[data-list] li")?.querySelector<HTMLElement>("[data-task]");
  const place = list ? (card ? cardsIn(list).indexOf(card) : cardsIn(list).length) : 0;
  useLayoutEffect(() => {
    if (!list || document.activeElement !== document.body) return;
    const rest = cardsIn(list);
    const heir = (card && cardOf(card.dataset.task!)) ?? rest[place] ?? rest.at(-1);
    heir?.focus({ preventScroll: true });
  });
}

/** With no card in focus, it goes to the card of the task `start`, or to the first. */
export function moveFocus(direction: Direction, start: string): void {
  const shown = [...document.querySelectorAll("[data-list]")].filter((list) => list.checkVisibility());
  const lists = shown.map(cardsIn).filter((cards) => cards.length > 0);
  const card = focusedCard();
  if (!card) return (cardOf(start) ?? lists[0]?.[0])?.focus();

  const at = lists.findIndex((cards) => cards.includes(card));
  const step = direction === "up" || direction === "left" ? -1 : 1;
  const own = lists[at]!;
  const runsDown = card.closest("[data-list=down]") !== null;
  if (runsDown === (direction === "up" || direction === "down")) return own[own.indexOf(card) + step]?.focus();

  const along = (one: HTMLElement): number => one.getBoundingClientRect()[runsDown ? "top" : "left"];
  const distance = (other: HTMLElement): number => Math.abs(along(other) - along(card));
  lists[at + step]?.reduce((nearest, other) => (distance(other) < distance(nearest) ? other : nearest)).focus();
}
