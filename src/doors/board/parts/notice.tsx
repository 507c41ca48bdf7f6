import type { ComponentChildren, VNode } from "preact";
import type { ApiError } from "../data/api.ts";
import { refresh } from "../data/live.ts";
import type { Writer } from "../data/use-write.ts";
import { Icon } from "./icon.tsx";
import { Prose } from "./prose.tsx";
import { moment } from "../data/clock.ts";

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
      <Prose text={error.message} />{" "}
      <button type="button" class="link" onClick={retry}>
        Try again
      </button>
    </Notice>
  );
}

/** For an answer that the board had kept, and that may be older than the rest of the page. */
export function KeptFrom({ time }: { time: number | undefined }): VNode | null {
  if (time === undefined) return null;
  return <Notice tone="info">This is as you last saw it, at {moment(time, Date.now())}.</Notice>;
}

export function WriteProblem({ writer: { error, insist } }: { writer: Writer }): VNode | null {
  if (!error) return null;
  const obstacle =
    error.code === "not-your-claim"
      ? "An agent has claimed this task or one that the change touches"
      : error.overrulable;
  if (obstacle) {
    // The summary of work that has not landed is posted all the same, which only the message says.
    const isUnlanded = error.code === "not-landed";
    return (
      <Notice tone="error">
        <Prose text={isUnlanded ? error.message : `${obstacle}, so nothing was changed.`} />{" "}
        <button type="button" class="link" onClick={insist}>
          {isUnlanded ? "Close it anyway" : "Change it anyway"}
        </button>
      </Notice>
    );
  }
  return (
    <Notice tone="error">
      <Prose text={error.ofWrite} />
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
