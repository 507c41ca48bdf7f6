import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";

const EVERYTHING_ON = "comments: all\npull-requests: { status: true }\nsettle: 0";

const allThatLeft = (github, { log, summary, outputs }) =>
  JSON.stringify([log, summary, outputs, github.requests.filter(({ isWrite }) => isWrite).map(({ body }) => body)]);

test.each(["outsiders", "nobody"])(
  "no word of an outsider or a private repository is posted, logged or output (required-for: %s)",
  async (requiredFor) => {
    // A person's token can read the private repository, which the workflow's own cannot.
    const settings = `${EVERYTHING_ON}\naccept: { required-for: ${requiredFor} }\nruns-as: maintainer`;
    const { github, repo, action } = await setUp({ settings });
    const hidden = github.createRepo("acme/secret-repo", { private: true });
    const [secret, secretDone] = ["open", "closed"].map((state) =>
      hidden.seedIssue({ title: "SECRET title", body: "- [ ] SECRET step", state }),
    );
    const stranger = { author: "stranger", title: "STRANGE title" };
    const words = "- [ ] STRANGE step\n\nBlocked by STRANGE hint\n\n";
    const foreign = repo.seedIssue({ ...stranger, body: words });
    const done = repo.seedIssue({ ...stranger, state: "closed" });
    repo.seedIssue({ ...stranger, body: `${words}Blocked by strange-owner/strange-name#1` });
    const task = repo.seedIssue({ title: "Ours", labels: ["blocked"], blockedBy: [done, secretDone] });
    repo.seedIssue({ title: "Waits", blockedBy: [foreign, secret] });
    repo.seedIssue({ title: "Child", parent: secret });
    const pull = { ...stranger, fork: true, branch: "strange-branch", closes: [task] };
    repo.openPull({ ...pull, body: `${words}Depends on strange-owner/strange-name#2` });

    const run = await action({ cache: false, token: github.userToken("maintainer") });

    expect(run.outputs["pending-writes"], run.log).toBe("0");
    expect(repo.item(7).comments()).toHaveLength(1);
    expect(allThatLeft(github, run)).toContain("Waits");
    expect(allThatLeft(github, run).match(/.{0,80}(?:strange[ -]|secret).{0,40}/gi)).toBeNull();
  },
);

test("no text of an issue, a label or the settings becomes a workflow command", async () => {
  const forgery = "##[error]x ::set-output name=next::9";
  const { repo, action } = await setUp({ settings: `${EVERYTHING_ON}\nhold-labels: ["${forgery}"]` });
  const body = `Blocked by ${forgery}\n::add-mask::x\n\n- [ ] ${forgery}\n\nBlocked by #500`;
  repo.seedIssue({ title: forgery, body });
  repo.seedIssue({ title: `::stop-commands::x`, labels: [forgery, { name: "ready", by: "github-actions[bot]" }] });
  repo.seedIssue({ title: "EOF\nnext=9" });

  const run = await action({ cache: false });

  expect(run.log).toContain("[error]x");
  expect(run.commands.map(({ name }) => name)).toEqual(["warning"]);
  expect(run.outputs.next).toBe("3");

  repo.setFile(".github/readyq.yml", `"a\\n::add-mask::x ${forgery}": 1`);
  expect((await action({ cache: false })).commands.map(({ name }) => name)).toEqual(["error"]);
});
