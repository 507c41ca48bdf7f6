import type { VNode } from "preact";
import type { ExplainedTask, ShownTask } from "../../server/contract.ts";
import { taskPath } from "../data/api.ts";
import { useQueue } from "../data/queue.ts";
import { linkTo, NO_FILTERS } from "../data/route.ts";
import { withoutRepeats } from "../data/sentences.ts";
import { useGet } from "../data/use-loaded.ts";
import { Holder } from "../parts/holder.tsx";
import { Icon } from "../parts/icon.tsx";
import { Markdown } from "../parts/markdown.tsx";
import { OutsideLink } from "../parts/outside-link.tsx";
import { Prose } from "../parts/prose.tsx";
import { PullStanding } from "../parts/pull-standing.tsx";
import { plainLabels, PRIORITY_NAMES } from "../data/states.ts";
import { KnownTaskLine } from "./task-line.tsx";

interface Props {
  task: ShownTask;
}

export function Why({ task }: Props): VNode {
  const { data } = useGet<ExplainedTask>(taskPath(task.id, "/why"));
  const why = data?.state === task.state ? data : undefined;
  const { counts } = useQueue();
  const sentences = withoutRepeats([
    // A claim is the deciding reason, which comes first, and its holder has a line of its own.
    ...task.reasons.slice(task.claim && task.state === "in-progress" ? 1 : 0),
    ...(why?.inTheWay ?? []),
    ...task.hints.map((hint) => `This reads like a blocker, but gives no link: ${hint}`),
  ]);
  if (why?.rank) {
    const grounds = why.rankReasons.length > 0 ? `: ${why.rankReasons.join("; ")}` : "";
    sentences.push(`Ranked ${why.rank} of ${Math.max(counts.ready, why.rank).toLocaleString("en")} ready${grounds}.`);
  }
  return (
    <section class="why" data-state={task.state} aria-label="Reasons">
      {sentences.map((sentence, at) => (
        <p key={at}>
          <Prose text={sentence} about={task.id} />
        </p>
      ))}
      {task.claim && <Holder claim={task.claim} />}
      {why && why.startWith.length > 0 && (
        <>
          <h3>Start with</h3>
          {why.startWith.map((other) => (
            <KnownTaskLine key={other.id} task={other} />
          ))}
          {why.startWithTotal > why.startWith.length && (
            <p class="faint">
              These are the first {why.startWith.length} of {why.startWithTotal.toLocaleString("en")}.
            </p>
          )}
        </>
      )}
    </section>
  );
}

export function Facts({ task }: Props): VNode {
  const { size } = task.metadata;
  const labels = plainLabels(task.labels, task.state).map((label) => (
    <bdi key={label} class="label">
      {label}
    </bdi>
  ));
  const facts = {
    Priority: PRIORITY_NAMES[task.priority],
    Size: typeof size === "string" && size,
    Milestone: task.milestone,
    "Stacked on": task.base !== null && <code>{task.base}</code>,
    Assignees: task.assignees.join(", "),
    Labels: labels.length > 0 && <span class="labels">{labels}</span>,
  };
  return (
    <dl class="facts">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Question({ task: { question, id } }: Props): VNode | null {
  if (!question) return null;
  return (
    <section aria-label="Question">
      <div class="heading">
        <h3>
          Question from <bdi>{question.agent}</bdi>
        </h3>
        <a class="button quiet" {...linkTo({ ...NO_FILTERS, view: "needs", search: id, task: "" })}>
          Answer
        </a>
      </div>
      <Markdown text={question.text} about={id} />
    </section>
  );
}

export function Pulls({ task: { pullRequests: pulls } }: Props): VNode | null {
  if (pulls.length === 0) return null;
  return (
    <section aria-label="Pull requests">
      <h3>{pulls.length === 1 ? "Pull request" : "Pull requests"}</h3>
      {pulls.map((pull) => (
        <div key={pull.url} class="pull-detail">
          <PullStanding pull={pull} />
          <OutsideLink href={pull.url}>
            <bdi>{pull.branch}</bdi>
          </OutsideLink>
        </div>
      ))}
    </section>
  );
}

export function Steps({ task: { steps, id } }: Props): VNode | null {
  if (steps.length === 0) return null;
  return (
    <section aria-label="Steps">
      <h3>
        Steps{" "}
        <span class="count">
          {steps.filter(({ done }) => done).length} of {steps.length}
        </span>
      </h3>
      <ul class="steps">
        {steps.map(({ text, done }, at) => (
          <li key={at} class={done ? "done" : undefined}>
            <Icon name={done ? "closed" : "open"} />
            <span class="unseen">{done ? "Done: " : "To do: "}</span>
            <bdi>
              <Prose text={text} about={id} />
            </bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Description({ task: { body, steps, id, state } }: Props): VNode | null {
  const text = body === null ? null : withoutClosingSteps(body, steps);
  if (text?.trim() === "") return null;
  return (
    <section aria-label="Description">
      <h3>Description</h3>
      {text === null ? (
        <p class="faint">
          An outsider wrote this text, so it is withheld. You can read it {state === "triage" && "under Accept, or "}on
          GitHub.
        </p>
      ) : (
        <Markdown text={text} about={id} />
      )}
    </section>
  );
}

/** A heading or a lead-in, which would be left with nothing under it. */
const INTRODUCES = /^#{1,6} |(?::|\*\*|--|==)$/;

/** A body that ends with its steps, word for word, need not show them a second time. */
function withoutClosingSteps(body: string, steps: ShownTask["steps"]): string {
  if (steps.length === 0) return body;
  const lines = body.trimEnd().split(/\r?\n/);
  const last = lines.slice(-steps.length).map((line) => line.trimEnd());
  const areSteps = steps.every(({ text, done }, at) => last[at] === `- [${done ? "x" : " "}] ${text}`);
  const before = lines.slice(0, -steps.length).join("\n").trimEnd();
  return areSteps && !INTRODUCES.test(before.split("\n").at(-1)!) ? before : body;
}
