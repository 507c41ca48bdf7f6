import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../../src/core/settings/settings.ts";
import { queueOf, statesOf, why } from "./ask.ts";
import { meaningsOfLabel, signsOf } from "../../../src/core/graph/states/conventions.ts";
import { buildItem } from "./build-facts.ts";

const LABELS = {
  hold: `status: blocked | 🚧 Blocked | S-blocked | blocked-by-upstream | Blocked: legal | externally blocked | 0 - Blocked |
    :no_entry: blocked | status/waiting-for-feedback | S-waiting-on-author | waitingForCustomer | awaiting response | state::on-hold |
    ON_HOLD | onhold | do-not-merge/hold | paused | deferred to v3 | 🧊 Icebox | someday/maybe | needs: design | E-needs-design |
    Needs More Info | triage/needs-information | needs-repro | need reproduction | design needed | decision required | needs spec |
    status: needs discussion | untriaged | won't fix | Won’t Fix | resolution: wont-fix | bloqueado`,
  "no-task": `Question ❓ | type/question | kind: support | C-discussion | 0.kind: question | RFC | type: announcement |
    triage/duplicate | Invalid | spam | question / support | support request`,
  epic: `type: epic | Epic 🏔️ | C-tracking-issue | tracking | kind/meta | umbrella | Roadmap`,
  nothing: `bug | blocker | release-blocker | blocking | unblocked | not blocked | non-blocked | needs-tests | needs review |
    needs rebase | help wanted | triaged | design | area: support | browser support | area/meta | A-meta | team: roadmap |
    epic:tracking | epic:blocked-users | time tracking | metadata | deferred rendering | waiting room | awaiting implementation |
    priority: someday | invalid input | duplicate code | placeholder`,
};

test.each(Object.entries(LABELS))("labels that mean %s", (meaning, list) => {
  const names = list.split(/\s\|\s+/);
  const read = names.map((name) => [name, meaningsOfLabel(name, DEFAULT_SETTINGS)[0] ?? "nothing"]);
  expect(read).toEqual(names.map((name) => [name, meaning]));
});

test.each([
  ["[WIP] Notes on caching", "no-task"],
  ["WIP cache notes", "no-task"],
  ["🚧 [draft] New router", "no-task"],
  ["[Router] [RFC] Nested routes", "no-task"],
  ["RFC 12: Nested routes", "no-task"],
  ["Question: how do I page?", "no-task"],
  ["【Question】分页", "no-task"],
  ["Epic: billing", "epic"],
  ["[EPIC] Billing", "epic"],
  ["🏔️ Epic 3 — Billing", "epic"],
  ["Tracking: the move to ESM", "epic"],
  ["Tracking issue for nested routes", "epic"],
  ["Draft the release notes", null],
  ["Draft release notes: billing", null],
  ["Wipe the cache: twice", null],
  ["Follow RFC 9110: conditional requests", null],
  ["Support: ARM builds", null],
  ["meta: update the licence year", null],
  ["[Epic: billing] Add the invoice table", null],
  ["Tracking pixel is loaded twice", null],
  ["Question-and-answer page is slow", null],
])("the title %s means %s", (title, meaning) => {
  const item = buildItem({ number: 1, title });
  expect(["no-task", "epic"].find((one) => signsOf(item, one, DEFAULT_SETTINGS).length > 0) ?? null).toBe(meaning);
});

test("a usual label holds a task's descendants too, and its reason gives the way out", () => {
  const queue = queueOf([
    { number: 1, labels: ["Status: On Hold"] },
    { number: 2, parent: 1 },
  ]);
  expect(statesOf(queue)).toBe("held held");
  expect(why(queue, 1)[0]).toMatch(/`Status: On Hold`; remove it, or list it under `plain-labels`/);
});

test("plain labels mean nothing, even those in the default lists", () => {
  const labels = ["Paused", "wontfix", "epic", "roadmap"];
  const queue = queueOf([{ number: 1, labels }], {
    settings: { plainLabels: ["paused", "wontfix", "epic", "roadmap"] },
  });
  expect(statesOf(queue)).toBe("ready");
});

test("readyq does not act on a usual label that it writes itself", () => {
  const labels = { ...DEFAULT_SETTINGS.labels, held: ["on hold"], epic: ["tracking"] };
  expect(statesOf(queueOf([{ number: 1, labels: ["on hold", "tracking"] }], { settings: { labels } }))).toBe("ready");
});
