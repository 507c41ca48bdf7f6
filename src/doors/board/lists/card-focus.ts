import { useLayoutEffect } from "preact/hooks";

export type Direction = "up" | "down" | "left" | "right";

function cardsIn(parent: ParentNode): HTMLElement[] {
  return [...parent.querySelectorAll<HTMLElement>("[data-task]")];
}

export function cardOf(id: string): HTMLElement | undefined {
  return cardsIn(document).find((card) => card.dataset.task === id);
}

export function focusedCard(): HTMLElement | null {
  return document.activeElement?.closest<HTMLElement>("[data-task]") ?? null;
}

/** A live change can remove the focused element. Focus then follows its task, or stays at its place in the column. */
export function useKeptFocus(): void {
  const focused = document.activeElement;
  const column = focused?.closest(".column");
  const card = focusedCard();
  const place = column ? (card ? cardsIn(column).indexOf(card) : cardsIn(column).length) : 0;
  useLayoutEffect(() => {
    if (!column || document.activeElement !== document.body) return;
    const rest = cardsIn(column);
    const heir = (card && cardOf(card.dataset.task!)) ?? rest[place] ?? rest.at(-1);
    heir?.focus({ preventScroll: true });
  });
}

/** With no card in focus, it goes to the card of the task `start`, or to the first. */
export function moveFocus(direction: Direction, start: string): void {
  const columns = [...document.querySelectorAll(".column")].filter((column) => column.checkVisibility());
  const lists = columns.map(cardsIn).filter((cards) => cards.length > 0);
  const card = focusedCard();
  if (!card) return (cardOf(start) ?? lists[0]?.[0])?.focus();

  const at = lists.findIndex((cards) => cards.includes(card));
  const step = direction === "up" || direction === "left" ? -1 : 1;
  const own = lists[at]!;
  if (direction === "up" || direction === "down") return own[own.indexOf(card) + step]?.focus();

  const { top } = card.getBoundingClientRect();
  const distance = (other: HTMLElement): number => Math.abs(other.getBoundingClientRect().top - top);
  lists[at + step]?.reduce((nearest, other) => (distance(other) < distance(nearest) ? other : nearest)).focus();
}
