// The scratch repository, as the checks use it. Requests are sent as they are and replies given as they come, since
// readyq's own retries would hide the habits that are being asked about.
import { networkFetch } from "../../src/adapters/github/http/proxy.ts";

export const MARK = "readyq-scratch";
const TITLE = "readyq live test";
/** Keeps well under GitHub's 80 writes a minute, with room for the races. */
const BETWEEN_WRITES = 1500;
const BETWEEN_LOOKS = 2000;

export interface Target {
  repo: string;
  apiUrl: string;
  graphqlUrl: string;
  token: string;
  sleep: (ms: number) => Promise<unknown>;
  /** The number of an issue whose only blocker is in a repository that the token cannot read. */
  hiddenBlocker?: number;
}

/** The repository is not one that the suite may write to. */
export class Refused extends Error {}
/** This token or this repository cannot answer the question. */
export class NotAsked extends Error {}

export class Scratch {
  readonly target: Target;
  /** GitHub's clock at the latest reply, in whole seconds. */
  now = 0;
  /** The repository as REST gives it, and the token's login. */
  about: any;
  viewer = "";
  isEnterpriseServer = false;
  #labelsBefore = new Set<string>();
  /** The issues that are still to be closed, and the highest number known. */
  readonly #open = new Set<number>();
  #highest = 0;

  constructor(target: Target) {
    this.target = target;
  }

  /** Reads only. It throws unless the repository is marked as scratch and nobody's work is in it. */
  async enter(): Promise<void> {
    const { repo } = this.target;
    const found = await this.send("GET", "");
    if (found.status !== 200) throw new Refused(`${repo} answers ${found.status}. Check the name and the token.`);
    this.about = found.data;
    this.isEnterpriseServer = found.headers.has("x-github-enterprise-version");
    this.#labelsBefore = new Set((await this.labels()).map(({ name }) => name));
    if (!this.#labelsBefore.has(MARK)) {
      throw new Refused(`${repo} is not marked as scratch. If nothing in it matters, give it a label named ${MARK}.`);
    }
    this.viewer = (await this.query("query{viewer{login}}")).viewer.login;
    const issues = (await this.all("/issues?state=open")).filter((item) => !item.pull_request);
    const foreign = issues.find((issue) => !this.#isOurs(issue));
    if (foreign)
      throw new Refused(`${repo}#${foreign.number} is open, and a reconcile would label it. Close it first.`);
    // These are left from a run that was killed.
    for (const { number } of issues) this.#track(number);
  }

  /** `path` is under the repository, unless it is a whole address. */
  async send(method: string, path: string, body?: object) {
    const { apiUrl, repo, token } = this.target;
    const fetch = await networkFetch();
    const response = await fetch(path.startsWith("http") ? path : `${apiUrl}/repos/${repo}${path}`, {
      method,
      headers: {
        authorization: `Bearer ${token}`,
        "content-type": "application/json",
        "user-agent": "readyq-live",
        "x-github-api-version": "2022-11-28",
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(30_000),
    });
    this.now = Date.parse(response.headers.get("date") ?? "");
    const text = await response.text();
    if (response.status >= 500 || (!response.ok && /rate limit|too quickly/i.test(text))) {
      throw new Error(`${method} ${path} answered ${response.status}: ${text.slice(0, 200)}`);
    }
    return { status: response.status, headers: response.headers, data: text ? JSON.parse(text) : null };
  }

  /** The same after a pause. */
  async write(method: string, path: string, body?: object) {
    await this.target.sleep(BETWEEN_WRITES);
    return this.send(method, path, body);
  }

  /** For a step that only prepares a question, and so must succeed. */
  async must(method: string, path: string, body?: object) {
    const { status, data } = await (method === "GET" ? this.send(method, path) : this.write(method, path, body));
    if (status < 300) return data;
    const trouble = `${method} ${path} answered ${status}: ${data?.message}`;
    throw status === 403 && path !== "/issues" ? new NotAsked(`The token is refused. ${trouble}`) : new Error(trouble);
  }

  async graphql(query: string, variables: object = {}) {
    const send = query.startsWith("mutation") ? this.write.bind(this) : this.send.bind(this);
    const { status, data } = await send("POST", this.target.graphqlUrl, { query, variables });
    if (status !== 200) throw new Error(`GraphQL answered ${status}: ${data?.message}`);
    return { data: data.data, error: data.errors?.[0] };
  }

  async query(query: string, variables?: object) {
    const { data, error } = await this.graphql(query, variables);
    if (error) throw new Error(`GraphQL said: ${error.message}`);
    return data;
  }

  /** A query for these fields of the repository. */
  selecting(fields: string): string {
    const [owner, name] = this.target.repo.split("/");
    return `query{repository(owner:"${owner}",name:"${name}"){${fields}}}`;
  }

  async repository(fields: string) {
    return (await this.query(this.selecting(fields))).repository;
  }

  async issue(number: number, fields: string) {
    return (await this.repository(`issue(number:${number}){${fields}}`)).issue;
  }

  async all(path: string) {
    const rows = [];
    for (let page = 1; rows.length === (page - 1) * 100; page++) {
      rows.push(...(await this.must("GET", `${path}${path.includes("?") ? "&" : "?"}per_page=100&page=${page}`)));
    }
    return rows;
  }

  labels() {
    return this.all("/labels");
  }

  async newIssue(body = "") {
    const issue = await this.must("POST", "/issues", { title: TITLE, body });
    this.#track(issue.number);
    return issue;
  }

  newComment(issue: { number: number }, body = "A comment") {
    return this.must("POST", `/issues/${issue.number}/comments`, { body });
  }

  /** How many seconds passed until `look` was true, or null if it was still false after `most`. */
  async secondsUntil(most: number, look: () => Promise<boolean>): Promise<number | null> {
    const start = this.now;
    for (;;) {
      const found = await look();
      const seconds = (this.now - start) / 1000;
      if (seconds > most) return null;
      if (found) return seconds;
      await this.target.sleep(BETWEEN_LOOKS);
    }
  }

  /** Closes the suite's issues and deletes the labels made since `enter`. It goes on past failures, and returns them. */
  async cleanUp(): Promise<string[]> {
    const failures: string[] = [];
    const attempt = (what: string, step: () => Promise<unknown>) =>
      step()
        .catch(() => this.target.sleep(BETWEEN_LOOKS).then(step))
        .catch((error: Error) => void failures.push(`Could not ${what}. ${error.message}`));

    await attempt("look for new issues", () => this.#findUntracked());
    for (const number of this.#open) await attempt(`close #${number}`, () => this.#close(number));
    await attempt("delete the new labels", async () => {
      for (const { name } of await this.labels()) {
        if (!this.#labelsBefore.has(name)) await this.must("DELETE", `/labels/${encodeURIComponent(name)}`);
      }
    });
    return failures;
  }

  /** The queue issue, and one whose creation got no reply. They are read by number, since lists are late. */
  async #findUntracked(): Promise<void> {
    if (this.#highest === 0) {
      const { issues, pullRequests } = await this.repository(
        "issues(last:1){nodes{number}} pullRequests(last:1){nodes{number}}",
      );
      this.#highest = Math.max(1, ...[...issues.nodes, ...pullRequests.nodes].map(({ number }) => number)) - 1;
    }
    for (;;) {
      const { status, data } = await this.send("GET", `/issues/${this.#highest + 1}`);
      if (status !== 200 && status !== 410) return;
      this.#highest++;
      // A transferred issue answers from its new repository.
      if (data.number === this.#highest && data.state === "open" && this.#isOurs(data)) this.#track(data.number);
    }
  }

  async #close(number: number): Promise<void> {
    const { id, isPinned, state } = await this.issue(number, "id isPinned state");
    if (isPinned) await this.query("mutation($id:ID!){unpinIssue(input:{issueId:$id}){clientMutationId}}", { id });
    if (state === "OPEN") await this.must("PATCH", `/issues/${number}`, { state: "closed" });
    this.#open.delete(number);
  }

  #track(number: number): void {
    this.#open.add(number);
    this.#highest = Math.max(this.#highest, number);
  }

  #isOurs({ title, labels }): boolean {
    return title.startsWith(TITLE) || labels.some(({ name }) => name === "readyq");
  }
}
