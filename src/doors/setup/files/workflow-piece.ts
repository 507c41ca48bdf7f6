// The workflow has two parts. When it starts and what it may do is readyq's to upgrade. Where it runs and with which
// steps, from `runs-on` down, is what users change: another runner, a pinned version, inputs or an App's token.
import { runnerAndSteps, WORKFLOW_PATH } from "../templates/workflow.ts";
import { mapping, parseYaml, readyqSteps } from "../workflows.ts";
import { wholeFile, type Piece } from "./piece.ts";
import { fingerprint, lineEndingOf, withLineEnding } from "./text.ts";

function split(text: string): { head: string; tail: string } {
  const at = text.search(/^ {4}runs-on:/m);
  return at < 0 ? { head: text, tail: "" } : { head: text.slice(0, at), tail: text.slice(at) };
}

/** `content` names the Action `uses`. `usualAction` gives the one that an earlier `init` chose if it was told none. */
export function workflowPiece(content: string, uses: string, usualAction: () => string): Piece {
  const whole = wholeFile(WORKFLOW_PATH, content);
  return {
    ...whole,
    add(text, trace) {
      const edit = whole.add(text, trace);
      if (!edit.kept || text === null || !trace) return edit;
      const [step] = readyqSteps([parseYaml({ path: WORKFLOW_PATH, text })]);
      // Another job was written for the triggers that the file has, and must not begin to run on new ones.
      if (!step || Object.keys(mapping(step.file.data.jobs)).length > 1) return edit;

      const { head, tail } = split(text);
      const isAsWritten = (ending: string): boolean => fingerprint(head + ending) === trace.fingerprint;
      if (!["", runnerAndSteps(step.uses)].some(isAsWritten) && !isAsWritten(runnerAndSteps(usualAction())))
        return edit;

      const newHead = withLineEnding(split(content).head, lineEndingOf(text));
      const upgraded = newHead + tail.replaceAll(step.uses, () => uses);
      // The user may have given the job a key that the new head has too.
      if (parseYaml({ path: WORKFLOW_PATH, text: upgraded }).brokenAt !== null) return edit;
      // With the head's fingerprint the next upgrade knows its part, and `uninstall` still finds the file edited.
      return upgraded === text
        ? { text, trace }
        : { text: upgraded, trace: { ...trace, fingerprint: fingerprint(newHead) } };
    },
  };
}
