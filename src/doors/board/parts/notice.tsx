import type { ComponentChildren, VNode } from "preact";
import type { ApiError } from "../data/api.ts";
import { refresh } from "../data/live.ts";
import type { Writer } from "../data/use-write.ts";
import { Icon } from "./icon.tsx";

export function Notice({ tone, children }: { tone: "info" | "warning" | "error"; children: ComponentChildren }): VNode {
  return (
    <div class={`notice ${tone}`} role={tone === "error" ? "alert" : "status"}>
      <Icon name={tone === "info" ? "missing" : "alert"} />
      <div>{children}</div>
    </div>
  );
}

export function ReadProblem({ error, retry = refresh }: { error: ApiError; retry?: () => void }): VNode {
  return (
    <Notice tone="error">
      {error.message}{" "}
      <button type="button" class="link" onClick={retry}>
        Try again
      </button>
    </Notice>
  );
}

export function WriteProblem({ writer: { error, insist } }: { writer: Writer }): VNode | null {
  if (!error) return null;
  const obstacle =
    error.code === "not-your-claim"
      ? "An agent has claimed this task or one that the change touches"
      : error.overrulable;
  if (obstacle) {
    return (
      <Notice tone="error">
        {obstacle}, so nothing was changed.{" "}
        <button type="button" class="link" onClick={insist}>
          Change it anyway
        </button>
      </Notice>
    );
  }
  return (
    <Notice tone="error">
      {error.message}
      {error.status === 0 && " The change may not have been made."}
    </Notice>
  );
}

/** Fills a region that has nothing else to show. */
export function Blank({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="blank">
      <h2>{title}</h2>
      {children}
    </div>
  );
}
