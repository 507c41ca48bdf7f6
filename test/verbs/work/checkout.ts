import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../doors.ts";

/** A clone of a bare repository on this machine, with one pushed commit on `main`. */
export function checkout() {
  const [remote, cwd] = [scratchFolder(), scratchFolder()];
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  const git = (...args) => execFileSync("git", [...identity, ...args], { cwd, encoding: "utf8", stdio: "pipe" }).trim();
  git("init", "--bare", remote);
  git("init", "--initial-branch=main");
  git("remote", "add", "origin", remote);
  const write = (name) => writeFileSync(join(cwd, name), name);
  const commit = (name) => {
    write(name);
    git("add", name);
    git("commit", "-m", name);
    return git("rev-parse", "HEAD");
  };
  commit("first");
  git("push", "-u", "origin", "main");
  return { cwd, git, write, commit };
}
