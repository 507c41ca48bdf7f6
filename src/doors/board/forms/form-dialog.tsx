import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { moment } from "../data/clock.ts";
import { closeOverlay } from "../data/overlay.ts";
import type { Form } from "../data/use-form.ts";
import type { Writer } from "../data/use-write.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Notice, WriteProblem } from "../parts/notice.tsx";

interface Props {
  title: string;
  size?: "small";
  /** The words on the button that sends it. */
  action: string;
  writer: Writer;
  /** `force` is set when the person overrules a refusal. */
  onSubmit: (force: boolean) => void;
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

  function submit(force: boolean): void {
    // To a browser, spaces fill a required field.
    for (const input of ref.current!.querySelectorAll<HTMLInputElement>("[required]")) {
      if (input.value.trim() !== "") continue;
      input.value = "";
      // Or the next drawing of the form would put the spaces back.
      input.dispatchEvent(new Event("input"));
    }
    if (ref.current!.reportValidity()) onSubmit(force);
  }

  // Closing it does not stop a write, whose result is then reported on the page.
  return (
    <Dialog title={title} size={size} onClose={closeOverlay}>
      <form
        ref={ref}
        onSubmit={(event) => {
          event.preventDefault();
          submit(false);
        }}
        onKeyDown={sendOnCtrlEnter}
      >
        <div class="fields">{children}</div>
        <footer>
          <WriteProblem writer={{ ...writer, insist: () => submit(true) }} />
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

export function sendOnCtrlEnter(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.currentTarget.requestSubmit();
}

/** A form whose text is kept as a draft. */
export function DraftDialog<T>({
  form,
  children,
  ...rest
}: Pick<Props, "title" | "size" | "action" | "children"> & { form: Form<T> }): VNode {
  return (
    <FormDialog {...rest} writer={form.writer} onSubmit={form.submit} onCancel={form.discard}>
      <DraftNotice form={form} />
      {children}
    </FormDialog>
  );
}

export function DraftNotice<T>({ form: { draft, keptSince, writer, discard } }: { form: Form<T> }): VNode | null {
  if (draft.isAhead) return <Notice tone="info">It is saved, but for what you typed while it was being saved.</Notice>;
  if (keptSince === null || writer.busy) return null;
  return (
    <Notice tone="info">
      This is your draft from {moment(keptSince, Date.now())}.{" "}
      {draft.sent.length > 0 ? "Part of it may be saved." : "It is not saved."}{" "}
      <button type="button" class="link" onClick={discard}>
        Discard the draft
      </button>
    </Notice>
  );
}
