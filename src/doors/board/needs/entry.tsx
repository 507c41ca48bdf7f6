import type { VNode } from "preact";
import { counted } from "../../../core/model/wording.ts";
import type { Need } from "../../server/contract.ts";
import { actor, post, taskPath } from "../data/api.ts";
import { useNamer, useQueue } from "../data/queue.ts";
import { reportOf, type WriteReply } from "../data/reports.ts";
import { linkTo, route } from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { useWrite } from "../data/use-write.ts";
import { Icon, type IconName } from "../parts/icon.tsx";
import { WriteProblem } from "../parts/notice.tsx";
import { OutsideLink } from "../parts/outside-link.tsx";
import { Prose } from "../parts/prose.tsx";
import { PullStanding } from "../parts/pull-standing.tsx";
import { Answer } from "./answer.tsx";

const KINDS: Record<Need["needs"], [words: string, icon: IconName]> = {
  answer: ["Answer", "question"],
  decision: ["Decide", "alert"],
  merge: ["Merge", "pull"],
  review: ["Review", "in-review"],
  acceptance: ["Accept", "triage"],
};

interface Props {
  need: Need;
  canAnswer: boolean;
  /** Its question has ended, and it is listed only for the answer that was typed. */
  isOver: boolean;
  onAccept: () => void;
  onDiscard: () => void;
}

export function Entry(props: Props): VNode {
  const { task, needs } = props.need;
  const name = useNamer();
  const [words, icon] = KINDS[needs];
  return (
    <li class={useStore(route).task === task.id ? "need open" : "need"} data-need={needs}>
      <span class="pill">
        <Icon name={icon} />
        {words}
      </span>
      <h2>
        <a {...linkTo({ task: task.id })} data-task={task.id}>
          <span class="name">{name(task.id)}</span> <bdi class="title">{task.title}</bdi>
        </a>
      </h2>
      {!props.isOver && <span class="frees">{freesInWords(props.need)}</span>}
      <div class="step">
        <Step {...props} />
      </div>
    </li>
  );
}

/** What the list is ordered by. */
function freesInWords({ task, frees }: Need): string {
  if (task.state === "held" || task.state === "blocked" || task.state === "rework")
    return frees > 0 ? `Frees this task, then ${frees} more` : "Frees this task";
  return frees > 0 ? `Frees ${counted(frees, "task")}` : "";
}

function Step({ need, canAnswer, isOver, onAccept, onDiscard }: Props): VNode {
  const { readOnly } = useQueue();
  const { task, needs, why, next, link, pull, retry } = need;
  if (task.question) return <Answer need={need} canAnswer={canAnswer} isOver={isOver} onDiscard={onDiscard} />;
  if (pull) {
    return (
      <>
        <PullStanding pull={pull} />
        <OutsideLink class="button" href={link}>
          {needs === "decision" ? "Mend" : KINDS[needs][0]} on GitHub
        </OutsideLink>
      </>
    );
  }
  if (retry && !readOnly) return <Retry need={need} retry={retry} />;
  const canAccept = needs === "acceptance" && !readOnly;
  return (
    <>
      <p>
        <Prose text={canAccept ? "No agent takes it until you accept it." : `${why ?? ""} ${next}`} about={task.id} />
      </p>
      {canAccept ? (
        <button type="button" onClick={onAccept}>
          Read and accept
        </button>
      ) : (
        <a class="button" {...linkTo({ task: task.id })}>
          Open the task
        </a>
      )}
    </>
  );
}

function Retry({ need: { task, why }, retry }: { need: Need; retry: NonNullable<Need["retry"]> }): VNode {
  const writer = useWrite(`Retrying ${task.id}`);
  const { label, isOn, lastWords } = retry;
  async function write(): Promise<WriteReply> {
    // The count of attempts starts again when the label comes off, so it must have been on.
    if (!isOn) await post(taskPath(task.id), { addLabel: [label], ...actor(false) });
    // Lifting this hold is what the button means, so it is not asked about, nor reported as a caveat.
    const reply = await post<WriteReply>(taskPath(task.id), { removeLabel: [label], ...actor(true) });
    return { ...reply, notices: reply.state === "held" ? reply.reasons : [] };
  }
  return (
    <>
      <div>
        <p>
          <Prose text={why!} /> Make it clearer or split it, or let agents try again.
        </p>
        {lastWords !== null && (
          <blockquote dir="auto">
            <Prose text={lastWords} about={task.id} />
          </blockquote>
        )}
      </div>
      <button type="button" aria-disabled={writer.busy} onClick={() => writer.run(async () => reportOf(await write()))}>
        {writer.busy ? "Saving…" : "Retry"}
      </button>
      <WriteProblem writer={writer} />
    </>
  );
}
