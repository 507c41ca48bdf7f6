import { describe, expect, it } from "vitest";
import { CLIENTS, setUpClients } from "./client.ts";
import { closingsIn } from "../../../src/doors/hooks/guards.ts";

const issuesIn = (script) =>
  closingsIn(script, { READYQ_TASK: "12" }, "/app").map(({ issue }) => issue.replace("#", ""));

it.each([
  "gh issue close 12",
  "gh  issue\tclose '12'",
  'gh issue close "#12"',
  "gh issue close #12",
  "gh issue close \\#12",
  'gh issue close --comment "Fixed in #7; see 9" --reason completed 12',
  "gh issue close -c 7 12",
  "gh issue close --comment=done --duplicate-of 7 12",
  "gh -R acme/app issue close 12",
  "npm test && git push; gh issue close 12 2>&1 | tail -1",
  "git push\r\ngh issue close 12\r\n",
  "# it's finished\ngh issue close 12 # at last",
  "gh issue close \\\n  --reason completed \\\n  12",
  "(gh issue close 12) || true",
  "result=$(gh issue close 12)",
  "if npm test; then gh issue close 12; fi",
  "GH_PAGER= timeout 30 /usr/bin/gh issue close 12",
  "bash -lc 'gh issue close 12'",
  'gh issue close "$READYQ_TASK"',
  "N=12; gh issue close $N",
  "for n in 12; do gh issue close $n; done",
  "gh issue close 12 --comment \"$(cat <<'EOF'\nIt's \"done\n\ngh issue close 7\nEOF\n)\"",
  "cat > notes <<EOF\nDon't\nEOF\ngh issue close 12",
  "READYQ_ALLOW_CLOSE=1 gh issue close 7; gh issue close 12",
  "READYQ_ALLOW_CLOSE=0 gh issue close 12",
])("finds the closing in %j", (script) => {
  expect(issuesIn(script)).toEqual(["12"]);
});

it.each([
  'echo "gh issue close 12"',
  "echo gh issue close 12",
  "git commit -m 'Do not run; gh issue close 12'",
  'git commit -m "Notes\ngh issue close 12"',
  "cat > notes.md <<'EOF'\ngh issue close 12\nEOF",
  "ls # && gh issue close 12",
  'gh issue comment 12 --body "gh issue close 12"',
  "gh pr close 12 --comment issue",
  "gh issue close 12 --help",
  "READYQ_ALLOW_CLOSE=1 gh issue close 12",
  "export READYQ_ALLOW_CLOSE=1 && gh issue close 12",
])("finds none in %j", (script) => {
  expect(issuesIn(script)).toEqual([]);
});

it.each([
  ["gh issue close 12 -R acme/lib", { repo: "acme/lib" }],
  ["gh issue close -Racme/lib 12", { repo: "acme/lib" }],
  ["gh issue --repo=acme/lib close 12", { repo: "acme/lib" }],
  ["GH_REPO=acme/lib gh issue close 12", { repo: "acme/lib" }],
  ["cd ../lib && gh issue close 12", { repo: undefined, cwd: "/lib" }],
])("finds the repository of %j", (script, place) => {
  expect(closingsIn(script, {}, "/app")).toMatchObject([{ issue: "12", ...place }]);
});

describe.each(CLIENTS)("before a shell command of %s", (client) => {
  it("denies closing a held task with gh, with no request, and gives a way round", async () => {
    const { session, task, github } = await setUpClients();
    const me = session(client);
    await me.run("claim", task);
    github.reset();
    github.fail("hang", { times: Infinity });
    expect(await me.before("gh issue close 1")).toEqual({
      hookEventName: "PreToolUse",
      permissionDecision: "deny",
      permissionDecisionReason: expect.stringMatching(/`readyq close 1 .*READYQ_ALLOW_CLOSE=1/),
    });
    expect(await me.before("READYQ_ALLOW_CLOSE=1 gh issue close 1")).toBeNull();
    expect(github.counters.requests).toBe(0);
  });
});

it("denies only what this agent holds, in this repository", async () => {
  const { session, task, other, agent } = await setUpClients();
  const me = session();
  await agent("bo").claim(other);
  await me.run("claim", task);
  const denied = async (operands) => (await me.before(`gh issue close ${operands}`)) !== null;
  expect(await denied("https://github.localhost/Acme/App/issues/1#issuecomment-5")).toBe(true);
  expect(await denied("-R Acme/App '#1'")).toBe(true);
  expect(await denied("-R acme/lib 1")).toBe(false);
  expect(await denied("https://github.localhost/acme/lib/issues/1")).toBe(false);
  expect(await denied("2")).toBe(false);
  expect(await denied("1 ${")).toBe(false);
  await me.run("handoff", task, { body: "Stopping." });
  await me.after("readyq handoff 1 --body Stopping.");
  expect(await denied("1")).toBe(false);
});
