import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./icon.tsx";

interface Props {
  title: string;
  size?: "small" | "full";
  /** Without it, the dialog cannot be dismissed. */
  onClose?: () => void;
  children: ComponentChildren;
}

/** A modal dialog that is open for as long as it is drawn. The browser keeps focus inside it, and hands it back. */
export function Dialog({ title, size, onClose, children }: Props): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    return () => dialog.close();
  }, []);

  // The browser's own `close` event comes later, and would undo a key that opened the dialog again meanwhile.
  function cancelled(event: Event): void {
    event.preventDefault();
    onClose?.();
  }

  function closed(): void {
    if (!ref.current?.isConnected) return;
    if (onClose) onClose();
    else ref.current.showModal();
  }

  return (
    <dialog ref={ref} class={size} aria-labelledby={heading} onCancel={cancelled} onClose={closed}>
      <header>
        <h2 id={heading}>{title}</h2>
        {onClose && <IconButton icon="cross" label="Dismiss" hotkey="Esc" onClick={onClose} />}
      </header>
      {children}
    </dialog>
  );
}
