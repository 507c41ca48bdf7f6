import type { VNode } from "preact";
import type { Need } from "../../server/contract.ts";
import { post, taskPath } from "../data/api.ts";
import { span, useNow } from "../data/clock.ts";
import { useQueue } from "../data/queue.ts";
import { reportOf, type WriteReply } from "../data/reports.ts";
import { draftsFor, useForm } from "../data/use-form.ts";
import { DraftNotice, sendOnCtrlEnter } from "../forms/form-dialog.tsx";
import { Markdown } from "../parts/markdown.tsx";
import { Notice, WriteProblem } from "../parts/notice.tsx";
import { OutsideLink } from "../parts/outside-link.tsx";

const PURPOSE = "Answering";

/** A draft holds its entry, so that it can be shown after the server has stopped listing that. */
interface Values {
  body: string;
  need: Need;
}

export function unsentAnswers(): Need[] {
  return draftsFor<Values>(PURPOSE).map(({ need }) => need);
}

interface Props {
  need: Need;
  canAnswer: boolean;
  isOver: boolean;
  onDiscard: () => void;
}

export function Answer({ need, canAnswer, isOver, onDiscard }: Props): VNode {
  const { id, question } = need.task;
  const { agent, since, text, url } = question!;
  const { readOnly } = useQueue();
  const now = useNow();
  const form = useForm<Values>(`${PURPOSE} ${url}`, { body: "", need }, async ({ values: { body } }) =>
    reportOf(await post<WriteReply>(taskPath(id, "/answer"), { body }), "Posted the answer."),
  );
  const { draft, writer } = form;
  const { body } = draft.values;
  const canSend = !isOver && !writer.busy && body.trim() !== "";

  function discard(): void {
    form.discard();
    onDiscard();
  }

  return (
    <form
      class="answer"
      data-question={url}
      onKeyDown={sendOnCtrlEnter}
      onSubmit={(event) => {
        event.preventDefault();
        if (canSend) form.submit(false);
        else event.currentTarget.querySelector("textarea")!.focus();
      }}
    >
      <p class="faint">
        <bdi class="actor">{agent}</bdi> asked {span(now - Date.parse(since))} ago
      </p>
      <Markdown text={text} about={id} />
      {isOver && !draft.isAhead && !writer.busy ? (
        <Notice tone="warning">
          This question no longer waits for an answer. What you typed{" "}
          {draft.sent.length > 0 ? "may not have been" : "was not"} sent.
        </Notice>
      ) : (
        <DraftNotice form={{ ...form, discard }} />
      )}
      {(canAnswer || body !== "") && (
        <textarea
          rows={2}
          dir="auto"
          aria-label="Your answer"
          placeholder="Your answer. The next agent is briefed with it."
          value={body}
          onInput={({ currentTarget: { value } }) =>
            value === "" && !isOver ? form.discard() : form.change({ values: { body: value, need } })
          }
        />
      )}
      <WriteProblem writer={writer} />
      <div class="actions">
        {!canAnswer && !readOnly && <p class="faint">This server writes as a bot, whose comment is no answer.</p>}
        <OutsideLink class={canAnswer ? "button quiet" : "button"} href={url}>
          {canAnswer || isOver ? "GitHub" : "Answer on GitHub"}
        </OutsideLink>
        {isOver && !writer.busy && (
          <button type="button" onClick={discard}>
            Discard the draft
          </button>
        )}
        {canAnswer && (!isOver || writer.busy) && (
          <button type="submit" class="primary" aria-disabled={!canSend}>
            {writer.busy ? "Sending…" : "Send answer"}
          </button>
        )}
      </div>
    </form>
  );
}
