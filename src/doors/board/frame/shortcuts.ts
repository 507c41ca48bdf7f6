import { useLayoutEffect } from "preact/hooks";
import { overlay } from "../data/overlay.ts";
import { go, route, VIEWS } from "../data/route.ts";
import { focusedCard, moveFocus, type Direction } from "../lists/card-focus.ts";

const OFF = "readyq letter keys off";
const ARROWS: Record<string, Direction> = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
const LETTERS: Record<string, Direction> = { k: "up", j: "down", h: "left", l: "right" };

/** Speech input types letters by accident, so they can be switched off. */
export const letterKeys = {
  areOn: (): boolean => localStorage.getItem(OFF) === null,
  turn: (on: boolean): void => (on ? localStorage.removeItem(OFF) : localStorage.setItem(OFF, "1")),
};

export function useShortcuts(readOnly: boolean): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
      if (document.querySelector("dialog[open]")) return;
      const action = actionOf(event.key, event.target as HTMLElement, readOnly);
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [readOnly]);
}

function actionOf(key: string, target: HTMLElement, readOnly: boolean): (() => void) | null {
  const { task, search } = route.value;
  const move = (direction: Direction) => (): void => moveFocus(direction, task);
  if (target.id === "search") {
    if (key === "ArrowDown" || key === "Enter") return move("down");
    if (key !== "Escape") return null;
    return () => (search === "" ? target.blur() : go({ search: "" }));
  }
  if (key === "Escape") return task === "" ? null : () => go({ task: "" });
  if (target.matches("input, textarea, select")) return null;
  // Elsewhere the arrows scroll.
  if (key in ARROWS) return focusedCard() || target === document.body ? move(ARROWS[key]!) : null;
  if (!letterKeys.areOn()) return null;

  if (key in LETTERS) return move(LETTERS[key]!);
  if (key === "/") return () => document.getElementById("search")!.focus();
  if (key === "?") return () => overlay.set("help");
  if (key === "n" && !readOnly) return () => overlay.set("create");
  const subject = focusedCard()?.dataset.task ?? task;
  if (key === "g" && subject !== "") return () => go({ task: subject, graph: true });
  // The panel knows whether its task can be edited.
  if (key === "e" && subject === task) return () => document.getElementById("edit")?.click();
  const view = /^[1-9]$/.test(key) && VIEWS[Number(key) - 1];
  return view ? () => go({ view }) : null;
}
