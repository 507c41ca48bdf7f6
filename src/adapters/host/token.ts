import { createPrivateKey } from "node:crypto";
import { spawnSync } from "node:child_process";
import { UserError } from "../../core/model/user-error.ts";
import { variable, type Env } from "./env.ts";
import { readTextFile } from "./read-file.ts";

/** Long enough to unlock a keychain. */
const GH_TIMEOUT = 60_000;

/** The token from the first of these variables that is set, else from gh's login for `host`. */
export function findToken(env: Env, host: string): string {
  for (const name of ["READYQ_GITHUB_TOKEN", "GH_TOKEN", "GITHUB_TOKEN"]) {
    const token = variable(env, name);
    if (token !== undefined) return checked(token, name);
  }

  const gh = spawnSync("gh", ["auth", "token", "--hostname", host], {
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "ignore"],
    timeout: GH_TIMEOUT,
  });
  if (gh.status === 0 && gh.stdout.trim() !== "") return checked(gh.stdout.trim(), "The output of `gh auth token`");

  const absent = (gh.error as NodeJS.ErrnoException | undefined)?.code === "ENOENT";
  throw new UserError(
    "bad-token",
    `No token for ${host}: GH_TOKEN and GITHUB_TOKEN are not set, and gh ${absent ? "is not installed" : "gave none"}.`,
    { advice: `Set GH_TOKEN, or ${absent ? "install gh and " : ""}run: gh auth login --hostname ${host}` },
  );
}

/** `fetch` would refuse such a header too, but with the token in its message. */
function checked(token: string, source: string): string {
  if (/^[!-~]+$/.test(token) && !/["']/.test(token)) return token;
  throw new UserError("bad-token", `${source} holds a space, a quote or another character that no token has.`, {
    advice: "Set GH_TOKEN to the token alone.",
  });
}

const [ID, KEY, KEY_FILE] = ["READYQ_APP_ID", "READYQ_APP_PRIVATE_KEY", "READYQ_APP_PRIVATE_KEY_FILE"];
const MAX_KEY_BYTES = 64 * 1024;

/** The GitHub App that the environment names, if it names one. No message repeats a value, which may be the key. */
export async function findAppKey(env: Env, cwd: string): Promise<{ id: string; privateKey: string } | null> {
  const [id, key, file] = [ID, KEY, KEY_FILE].map((name) => variable(env, name));
  if (!id && !key && !file) return null;
  if (key && file) throw misuse(`Both ${KEY} and ${KEY_FILE} are set. Unset one.`);
  if (!id) throw misuse(`${key ? KEY : KEY_FILE} is set, but ${ID} is not. Set it to the App's ID, or unset the key.`);
  if (!/^[\w.]{1,40}$/.test(id))
    throw misuse(`${ID} is not an App's ID or client ID. Copy one from the App's settings page.`);
  if (key) return { id, privateKey: checkedKey(key, KEY) };
  if (!file) throw misuse(`${ID} is set, but the App's key is not. Set ${KEY} or ${KEY_FILE}, or unset ${ID}.`);
  if (/PRIVATE KEY|^.{1000}|\n/.test(file)) throw misuse(`${KEY_FILE} holds a key, not a path. Put it in ${KEY}.`);
  return { id, privateKey: checkedKey(await readTextFile({ cwd }, file, MAX_KEY_BYTES), `The file in ${KEY_FILE}`) };
}

function misuse(message: string): UserError {
  return new UserError("bad-usage", message);
}

/** Many hosts keep a variable on one line, so `\n` stands for a line break. */
function checkedKey(text: string, source: string): string {
  try {
    const key = createPrivateKey({ key: text.replace(/(\\r)?\\n/g, "\n"), passphrase: "" });
    if (key.asymmetricKeyType === "rsa") return key.export({ type: "pkcs8", format: "pem" }).toString();
  } catch {
    // OpenSSL's message names only a decoder.
  }
  throw new UserError("bad-token", `${source} is not an RSA private key.`, {
    advice: `Give the whole .pem file from the App's settings page, from its BEGIN line to its END line, with no quotes. ${KEY_FILE} takes its path.`,
  });
}
