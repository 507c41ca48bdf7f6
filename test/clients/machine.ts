// A user's machine: a home with each client pointed at the scripted model, and a clone of a repository on the fake GitHub.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { startFakeGitHub } from "../fake-github/index.ts";
import { startModel } from "./model.ts";

if (Object.keys(networkInterfaces()).join() !== "lo")
  throw new Error("The clients may run only where there is no network but loopback. Use `npm run test:clients`.");

const KEY = "not-a-key";

/** Claude Code tells of a limit's reset only to a subscriber. */
export const SUBSCRIBER = { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: KEY };

const PROJECT = {
  "package.json": { name: "app", scripts: { test: "echo 3 tests passed" } },
  "README.md": "An app.\n",
};

/** `init` is the flags of `readyq init`, if it is to run. */
export async function startMachine({ init = "", trusted = true, settings = "" } = {}) {
  // main.ts removes this folder in the end, with whatever a hook's job has written there after its test.
  const root = mkdtempSync(join(process.env.BUILT!, "machine-"));
  const [home, cwd] = [join(root, "home"), join(root, "app")];
  const [github, model] = await Promise.all([startFakeGitHub({ limits: false }), startModel()]);
  const repo = github.createRepo("acme/app", { files: settings ? { ".github/readyq.yml": settings } : {} });
  const { GITHUB_TOKEN, ...place } = github.env(github.userToken("maintainer"), repo);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: join(root, "tmp"),
    SHELL: "/bin/bash",
    LANG: "C.UTF-8",
    TZ: "UTC",
    TERM: "xterm-256color",
    GITHUB_TOKEN,
    ...place,
    ...clientVariables(model.url),
  };

  function write(path, content) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof content === "string" ? content : JSON.stringify(content, null, 2));
  }

  /** Runs a shell line with nothing of this process's environment. It is killed once it prints what matches `stopAt`. */
  async function sh(line, { input = "", more = {}, stopAt = null } = {}) {
    const child = spawn("bash", ["--norc", "-c", line], { cwd, env: { ...env, ...more }, detached: true });
    child.stdin.on("error", () => {}).end(input);
    let stdout = "";
    child.stdout.setEncoding("utf8").on("data", (part) => {
      if (stopAt && !stopAt.test(stdout) && stopAt.test(stdout + part)) process.kill(-child.pid!, "SIGKILL");
      stdout += part;
    });
    const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
    return { code, stdout, stderr };
  }

  async function must(line, options?) {
    const { code, stdout, stderr } = await sh(line, options);
    if (code !== 0) throw new Error(`${line} exited with ${code}.\n${stdout}${stderr}`);
    return stdout;
  }

  for (const [path, content] of Object.entries(homeFiles(model.url, trusted ? cwd : null)))
    write(`home/${path}`, content);
  for (const [path, content] of Object.entries(PROJECT)) write(`app/${path}`, content);
  mkdirSync(env.TMPDIR);
  await must("git init -q && git init -q --bare ../origin.git && git remote add origin $(realpath ../origin.git)");
  if (init) await must(`readyq init --offline ${init}`);
  await must("git add -A && git commit -qm Begin && git push -qu origin main && git remote set-head origin main");

  async function close() {
    model.close();
    await github.close();
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  }
  return { root, home, cwd, env, github, repo, model, write, sh, must, close };
}

function clientVariables(url) {
  return {
    DO_NOT_TRACK: "1",
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    SCRIPTED_KEY: KEY,
    GOOGLE_GEMINI_BASE_URL: url,
    GEMINI_API_KEY: KEY,
    GEMINI_MODEL: "gemini-2.5-flash",
    COPILOT_OFFLINE: "true",
    COPILOT_AUTO_UPDATE: "false",
    COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
    COPILOT_PROVIDER_API_KEY: KEY,
    COPILOT_MODEL: "gpt-4.1",
    ...Object.fromEntries(
      ["AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD"].map((name) => [
        `OPENCODE_DISABLE_${name}`,
        "1",
      ]),
    ),
  };
}

/** `trusted` is the folder that the user has told the clients to trust. */
function homeFiles(url, trusted) {
  return {
    ".gitconfig": "[user]\nname = Test\nemail = test@localhost\n[init]\ndefaultBranch = main\n",
    // Codex runs commands in a login shell, whose /etc/profile sets a PATH of its own.
    ".bash_profile": `PATH=${process.env.PATH}\n`,
    ".claude.json": {
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [KEY] },
      projects: trusted ? { [trusted]: { hasTrustDialogAccepted: true } } : {},
    },
    ".codex/config.toml": `model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
model_providers.scripted = { name = "scripted", base_url = "${url}/v1", env_key = "SCRIPTED_KEY" }
${trusted ? `[projects."${trusted}"]\ntrust_level = "trusted"\n` : ""}`,
    ".gemini/settings.json": {
      security: { auth: { selectedType: "gemini-api-key" } },
      privacy: { usageStatisticsEnabled: false },
      general: { enableAutoUpdate: false },
    },
    ".gemini/trustedFolders.json": trusted ? { [trusted]: "TRUST_FOLDER" } : {},
    ".copilot/config.json": { trustedFolders: trusted ? [trusted] : [] },
    ".config/opencode/opencode.json": {
      share: "disabled",
      model: "scripted/model",
      provider: {
        scripted: {
          npm: "@ai-sdk/openai-compatible",
          options: { baseURL: `${url}/v1`, apiKey: KEY },
          models: { model: { cost: { input: 3, output: 15 } } },
        },
      },
    },
  };
}
