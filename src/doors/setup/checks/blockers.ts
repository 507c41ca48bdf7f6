import { listed, problem, warning, type Finding } from "../diagnose/finding.ts";
import type { Survey } from "../diagnose/survey.ts";
import { hasJobToken, readyqSteps, type YamlFile } from "../workflows.ts";

/** Blockers that this token can see and the workflow's cannot, and those that neither can. */
export function* checkUnseenBlockers(files: readonly YamlFile[], survey: Survey): Generator<Finding> {
  const { native, text } = survey.privatelyBlocked;
  const steps = readyqSteps(files);

  if (steps.length === 0 || steps.some((step) => hasJobToken(step))) {
    const level = steps.length === 0 ? warning : problem;
    const unseen = "a blocker in another private repository, which a workflow's own token cannot see";
    const remedy = "Give the step a `token` that can read that repository, and put its account first under runs-as.";
    if (native.length > 0)
      yield level("blockers", `${listed(native)} can be labelled ready despite ${unseen}.`, remedy);
    if (text.length > 0) yield level("blockers", `${listed(text)} will stay blocked for good by ${unseen}.`, remedy);
  } else if (native.length + text.length > 0) {
    const tasks = listed([...new Set([...native, ...text])]);
    const message = `Another private repository holds a blocker of ${tasks}, and the workflow's token cannot be tried from here.`;
    yield warning(
      "blockers",
      message,
      "Run `readyq doctor` with that token as GH_TOKEN, and compare `readyq blocked`.",
    );
  }

  if (survey.hiddenlyBlocked.length > 0) {
    const message = `GitHub counts a blocker of ${listed(survey.hiddenlyBlocked)} that this token cannot see.`;
    yield warning("blockers", message, "Use a token that can read the blocker's repository, in the workflow too.");
  }
}
