// Two rules for every button on the page, since a press often changes what is under the pointer and the focus.

/** A button with `data-repeats`, such as one that zooms or goes back, is often pressed twice, and does no harm. */
const PRESSED_ONCE = "a, button:not([data-repeats]), [role=option]";

/** The second click of a double one, or a key that is held down, would press whatever the first has put there. */
export function ignoreRepeatedPresses(): void {
  function ignore(event: Event): void {
    if (!(event.target instanceof Element) || !event.target.closest(PRESSED_ONCE)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", (event) => event.detail > 1 && ignore(event), true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && ignore(event), true);
}

/** When a button goes after it was pressed, the focus moves to the nearest control and not to the top of the page. */
export function keepFocusNearPresses(): void {
  let pressed: { button: Element; around: EventTarget[] } | null = null;
  addEventListener("pointerdown", () => (pressed = null), true);
  addEventListener(
    "click",
    (event) => {
      const button = event.target instanceof Element && event.target.closest("button");
      pressed = button ? { button, around: event.composedPath() } : null;
    },
    true,
  );
  new MutationObserver(() => {
    if (!pressed || pressed.button.isConnected) return;
    const { around } = pressed;
    pressed = null;
    if (document.activeElement !== document.body) return;
    around
      .filter((box): box is Element => box instanceof Element && box.isConnected)
      .flatMap((box) => [...box.querySelectorAll<HTMLElement>("a[href], button:enabled, select")])
      .find((control) => control.checkVisibility({ visibilityProperty: true }))
      ?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
