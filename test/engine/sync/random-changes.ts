import { Refusal } from "../../fake-github/world/refusal.ts";

const PEOPLE = ["maintainer", "maintainer", "helper", "stranger", "newcomer"];
const LABELS = ["on-hold", "accepted", "blocked", "P0", "P3", "epic", "parked"];
const PHRASES = ["Blocked by", "Blocked by", "Blocks", "Part of", "Closes", "Sub-tasks:\n- [ ]"];

const choose = (choices, index) => choices[index % choices.length];

/** A small backlog in `repo`, with a public and an unreadable repository beside it. */
export function seedWorld(github, repo) {
  const library = github.createRepo("acme/lib");
  const secret = github.createRepo("acme/secret", { private: true });
  const issues = [
    ...Array.from({ length: 8 }, (_, index) => repo.seedIssue({ author: choose(PEOPLE, index) })),
    repo.seedIssue({ state: "closed" }),
    library.seedIssue(),
    library.seedIssue({ state: "closed" }),
  ];
  issues[1].addBlocker(issues[0], { daysAgo: 5 });
  issues[2].edit({ body: "Blocked by #1 and acme/lib#1" }, { daysAgo: 5 });
  issues[5].addBlocker(issues[8], { daysAgo: 5 }).setParent(issues[6], { daysAgo: 5 });
  issues[7].edit({ body: "Depends on #9" }, { daysAgo: 5 });
  return { repo, library, secret, issues, pulls: [repo.seedPull({ closes: [issues[0]] })], renames: 0 };
}

function swapLabel({ repo }, name, otherName) {
  const has = (wanted) => repo.labels().some((label) => label.name === wanted);
  if (has(name) && !has(otherName)) repo.renameLabel(name, otherName);
  else if (has(otherName) && !has(name)) repo.renameLabel(otherName, name);
}

/** Each gets the world and what the dice chose: `issue`, `other`, `pull`, `item` (either kind), `by` and a number `n`. */
const CHANGES = {
  open: ({ repo, issues }, { other, by, n }) =>
    issues.push(repo.openIssue({ author: by, body: `${choose(PHRASES, n)} ${other.id}` })),
  edit: (_, { item, other, n }) =>
    item.edit({ body: `${choose(PHRASES, n)} ${other.id}` }, { by: n % 2 ? item.author : "maintainer" }),
  waitForPull: (_, { issue, pull }) => issue.edit({ body: `Blocked by ${pull.id}` }),
  retitle: (_, { item, n }) => item.edit({ title: `Title ${n}` }, { by: item.author }),
  addBlocker: (_, { issue, other }) => issue.addBlocker(other),
  removeBlocker: (_, { issue, n }) => issue.blockers().length > 0 && issue.removeBlocker(choose(issue.blockers(), n)),
  setParent: (_, { issue, other }) => issue.setParent(other),
  clearParent: (_, { issue }) => issue.parent() && issue.setParent(null),
  close: (_, { item, n }) => item.close({ reason: n % 2 ? "completed" : "not_planned" }),
  duplicate: (_, { issue, other }) => issue !== other && issue.close({ reason: "duplicate", duplicateOf: other }),
  reopen: (_, { item }) => item.reopen(),
  label: (_, { item, by, n }) => item.label(choose(LABELS, n), { by }),
  accept: (_, { issue }) => issue.label("accepted"),
  unlabel: (_, { item, n }) => item.labels().length > 0 && item.unlabel(choose(item.labels(), n)),
  assign: (_, { issue }) => (issue.assignees().length > 0 ? issue.unassign("helper") : issue.assign("helper")),
  setPriority: (_, { issue, n }) =>
    issue.setField("Priority", choose(["Urgent", "Low", null], n), { visibility: "ALL" }),
  comment: (_, { item, by }) => item.comment("Any news?", { by }),
  editComment: (_, { item, n }) => item.comments().at(0)?.edit(`${item.comments()[0].body}\nEdit ${n}`),
  deleteComment: (_, { item }) => item.comments().at(0)?.delete(),
  delete(world, { issue }) {
    if (world.issues.length <= 3) return;
    issue.delete();
    world.issues = world.issues.filter((kept) => kept !== issue);
  },
  transfer: ({ repo, library }, { issue }) => issue.transfer(issue.repo === repo ? library : repo),
  transferOutOfSight(world, { issue }) {
    if (world.issues.length <= 3) return;
    issue.transfer(world.secret);
    world.issues = world.issues.filter((kept) => kept !== issue);
  },
  openPull: ({ repo, pulls }, { issue, by, n }) =>
    pulls.push(repo.openPull({ author: by, fork: n % 3 === 0, body: `${choose(PHRASES, n)} ${issue.id}` })),
  linkPull: (_, { pull, issue, n }) => (n % 3 ? pull.addCloses(issue) : pull.removeCloses(issue)),
  draft: (_, { pull, n }) => pull.setDraft(n % 2 === 0),
  merge: (_, { pull }) => pull.state === "open" && pull.merge(),
  renameLabel: (world, { n }) =>
    swapLabel(
      world,
      ...choose(
        [
          ["parked", "wontfix"],
          ["on-hold", "later"],
          ["P0", "P4"],
          ["blocked", "stuck"],
        ],
        n,
      ),
    ),
  deleteLabel: ({ repo }, { n }) => repo.labels().length > 0 && repo.deleteLabel(choose(repo.labels(), n).name),
  setRole: ({ repo }, { n }) => repo.setRole(choose(["helper", "newcomer"], n), choose(["triage", "read", null], n)),
  renameRepository: (world, { n }) => (n % 3 ? world.library : world.repo).rename(`acme/name-${++world.renames}`),
};

export const CHANGE_NAMES = Object.keys(CHANGES);

/** Makes the change unless GitHub would refuse it. Gives the number that its event would name. */
export function makeChange(world, name, [first, second, n]) {
  const [issue, other] = [choose(world.issues, first), choose(world.issues, second)];
  const pull = choose(world.pulls, second);
  const item = n % 5 === 4 ? pull : issue;
  const { number } = item;
  try {
    CHANGES[name](world, { issue, other, pull, item, by: choose(PEOPLE, first), n });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return number;
}
