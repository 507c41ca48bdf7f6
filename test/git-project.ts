import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { onTestFinished } from "vitest";

const PERSON = ["-c", "user.name=Maintainer", "-c", "user.email=maintainer@github.localhost"];

export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** The files of the first project, from which the later ones are made without starting git. */
let template;

function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path)]));
}

/** A bare repository with one commit on `main`, tied to a repository of the fake GitHub and removed with the test. */
export function gitProject(repo) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "readyq-git-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const [origin, theirs] = [join(root, "origin.git"), join(root, "theirs")];
  const git = (cwd, ...args) =>
    execFileSync("git", [...PERSON, ...args], {
      cwd,
      env: { PATH: process.env.PATH },
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  const lines = (...args) => git(origin, ...args).split("\n");
  const branches = () => lines("branch", "--format=%(refname:short)");
  const commit = (cwd, files, message = `Write ${Object.keys(files).join(", ")}`) => {
    writeFiles(cwd, files);
    git(cwd, "add", "--all");
    git(cwd, "commit", "-qm", message);
    return git(cwd, "rev-parse", "HEAD");
  };

  if (template) writeFiles(root, template);
  else {
    git(root, "init", "-q", "--bare", "--template=", "-b", "main", origin);
    git(root, "init", "-q", "--template=", theirs);
    commit(theirs, { "README.md": "# App\n" });
    git(theirs, "push", "-q", origin, "HEAD:refs/heads/main");
    template = filesIn(root);
  }
  repo.tieToGit(origin);

  return {
    origin,
    git,
    commit,
    branches,
    files: (branch) => lines("ls-tree", "-r", "--name-only", branch),
    read: (branch, path) => git(origin, "show", `${branch}:${path}`),
    /** A new clone, as on another machine. It has no git identity. */
    clone(...flags) {
      const folder = mkdtempSync(join(root, "clone-"));
      git(root, "clone", "-q", "--template=", ...flags, `file://${origin}`, folder);
      return folder;
    },
    /** Somebody else's commit on `branch`, which is cut from `from` if it is new. Gives the commit's id. */
    pushFiles(branch, files, from = "main") {
      git(theirs, "fetch", "-q", origin, branches().includes(branch) ? branch : from);
      git(theirs, "checkout", "-q", "--detach", "FETCH_HEAD");
      const id = commit(theirs, files);
      git(theirs, "push", "-q", origin, `HEAD:refs/heads/${branch}`);
      return id;
    },
  };
}
