import { findAddresses } from "../../adapters/host/addresses.ts";
import { findAppKey, findToken } from "../../adapters/host/token.ts";
import { locate, type Context } from "./context.ts";

/** How a process that lasts reaches GitHub. */
export interface Credentials {
  app: boolean;
  /** For `owner/name`. It lasts for one run, so ask before each. */
  tokenFor(repo: string): Promise<string>;
  /** Those that are not archived and have issues on, in lower case and in order. For an App, only where it is installed. */
  reposOf(owner: string): Promise<string[]>;
  /** For when GitHub has rejected a token or an installation has changed: the next one is fetched afresh. */
  forget(): void;
}

/** A GitHub App if the environment names one, else the usual token. A fault in the App's variables is thrown at once. */
export async function credentialsFor(context: Context): Promise<Credentials> {
  const { env, cwd, clock, notice = () => {} } = context;
  const { apiUrl, graphqlUrl, host } = context.repo === undefined ? findAddresses(env) : locate(context);
  const server = { apiUrl, graphqlUrl, clock };

  const { App, ownedRepos } = await import("../../adapters/github/accounts.ts");
  const key = await findAppKey(env, cwd);
  if (key) {
    const app = new App(server, key, notice);
    return {
      app: true,
      tokenFor: (repo) => app.tokenFor(repo.toLowerCase()),
      reposOf: (owner) => app.reposOf(owner.toLowerCase()),
      forget: () => app.forget(),
    };
  }

  let found: string | undefined;
  const token = (): string => context.token ?? (found ??= findToken(env, host));
  return {
    app: false,
    tokenFor: async () => token(),
    reposOf: async (owner) => ownedRepos({ ...server, token: token() }, owner.toLowerCase()),
    forget: () => (found = undefined),
  };
}
