import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeOverlay } from "../data/overlay.ts";
import type { Writer } from "../data/use-write.ts";
import { Dialog } from "../parts/dialog.tsx";
import { WriteProblem } from "../parts/notice.tsx";

interface Props {
  title: string;
  size?: "small";
  /** The words on the button that sends it. */
  action: string;
  writer: Writer;
  onSubmit: () => void;
  /** Cancel throws the draft away. Escape, which is easily hit by mistake, keeps it. */
  onCancel?: () => void;
  children: ComponentChildren;
}

export function FormDialog({ title, size, action, writer, onSubmit, onCancel, children }: Props): VNode {
  const ref = useRef<HTMLFormElement>(null);
  const field = writer.error?.field;
  useLayoutEffect(() => {
    const wrong = field === undefined ? null : ref.current!.elements.namedItem(field);
    if (!(wrong instanceof HTMLElement)) return undefined;
    wrong.focus();
    wrong.ariaInvalid = "true";
    return () => wrong.removeAttribute("aria-invalid");
  }, [field]);

  return (
    <Dialog title={title} size={size} onClose={writer.busy ? undefined : closeOverlay}>
      <form
        ref={ref}
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
        onKeyDown={(event) => {
          if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
            event.preventDefault();
            event.currentTarget.requestSubmit();
          }
        }}
      >
        <div class="fields">{children}</div>
        <footer>
          <WriteProblem writer={writer} />
          <button
            type="button"
            disabled={writer.busy}
            onClick={() => {
              onCancel?.();
              closeOverlay();
            }}
          >
            Cancel
          </button>
          <button type="submit" class="primary" aria-disabled={writer.busy}>
            {writer.busy ? "Saving…" : action}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
