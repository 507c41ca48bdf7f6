import type { VNode } from "preact";
import { useNamer } from "../data/queue.ts";
import { dismiss, reports } from "../data/reports.ts";
import { useStore } from "../data/store.ts";
import { Icon, StateIcon } from "../parts/icon.tsx";
import { Prose } from "../parts/prose.tsx";

export function Reports(): VNode {
  const name = useNamer();
  return (
    <div class="reports" role="status" aria-label="Results">
      {useStore(reports).map((report, at) => {
        const { task, changes, notices } = report;
        return (
          <div key={at} class={notices.length > 0 ? "report lasting" : "report"}>
            <div>
              {task && (
                <p class="task-line">
                  <StateIcon state={task.state} named />
                  <span class="name">{name(task.id)}</span> <bdi class="title">{task.title}</bdi>
                </p>
              )}
              {changes.length > 0 && (
                <p>
                  <Prose text={changes.join(" ")} />
                </p>
              )}
              {notices.map((notice) => (
                <p key={notice} class="caveat">
                  <Icon name="alert" />
                  <span>
                    <Prose text={notice} />
                  </span>
                </p>
              ))}
            </div>
            {notices.length > 0 && (
              <button
                type="button"
                class="quiet square"
                aria-label="Dismiss the result"
                onClick={() => dismiss(report)}
              >
                <Icon name="cross" />
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}
