import type { BrowserContextOptions } from "playwright-core";
import { afterAll, expect, inject, onTestFinished } from "vitest";
import { startServer } from "../../demo/board/serve.ts";
import { scratchFolder, setUp } from "../../doors.ts";
import { deliver } from "../../fake-github/index.ts";
import { launchChromium } from "./chromium.ts";

const SECRET = "s3cret";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** The address of the board with this task of `acme/app` open. */
export const withTask = (number: number) => ({ query: `?task=acme%2Fapp%23${number}` });

/** Call it once in a test file. Its tests share a browser, and each gets a profile and a server of its own. */
export async function useBoard() {
  const browser = await launchChromium();
  afterAll(() => browser.close());

  /** Whatever the test, a script error, a breach of the page's policy or a request to another origin fails it. */
  async function openPage(url: string, options: BrowserContextOptions = {}) {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
    const faults: string[] = [];
    const requested: string[] = [];
    context.on("request", (request) => requested.push(request.url()));
    context.on("weberror", (fault) => faults.push(String(fault.error())));
    context.on("dialog", (dialog) => {
      faults.push(`A script opened a dialog: ${dialog.message()}`);
      void dialog.dismiss();
    });
    context.on("console", (message) => {
      // Chromium logs each refusal and each lost connection, and several tests bring those about.
      if (message.type() === "error" && !message.text().startsWith("Failed to load")) faults.push(message.text());
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
      expect(new Set(requested.map((address) => new URL(address).origin))).toEqual(new Set([new URL(url).origin]));
    });

    const page = await context.newPage();
    await page.goto(url);
    const column = (name: string) => page.getByRole("main").getByRole("region", { name, exact: true });
    return {
      page,
      requested,
      column,
      panel: page.getByRole("complementary"),
      dialog: page.getByRole("dialog"),
      /** What the board says after a write. */
      results: page.getByRole("status", { name: "Results" }),
      card: (title: string) => page.getByRole("main").getByRole("link", { name: title }),
      button: (name: string) => page.getByRole("button", { name, exact: true }),
      /** Holds back the page's writes, until the function that it gives is called. */
      holdWrites: async () => {
        const { promise, resolve } = Promise.withResolvers<void>();
        await page.route("**/tasks**", async (route) => {
          if (route.request().method() === "POST") await promise;
          await route.continue();
        });
        return resolve;
      },
      /** Waits until the column holds these cards, in this order. */
      expectCards: (name: string, titles: string[]) =>
        expect.poll(() => column(name).locator(".title").allTextContents()).toEqual(titles),
    };
  }

  /** A fake GitHub with `acme/app`. Seed it, then call `open`. Only the token of a `login` reaches other repositories. */
  return async function setUpBoard({ settings = "", env = {}, args = [] as string[], login = "" } = {}) {
    const world = await setUp({ settings: `settle: 0s\n${settings}` });
    const { github, repo } = world;
    const serverEnv = {
      ...github.env(login ? github.userToken(login) : github.actionsToken(repo), repo),
      READYQ_STATE_DIR: scratchFolder(),
      READYQ_WEBHOOK_SECRET: SECRET,
      ...env,
    };
    let server: Awaited<ReturnType<typeof startServer>> | undefined;
    const stopServer = () => server?.[Symbol.asyncDispose]();
    onTestFinished(stopServer);

    /** A second start takes the first one's port. */
    async function start(more = args) {
      const port = server ? ["--port", new URL(server.url).port] : [];
      server = await startServer(inject("cliPath"), serverEnv, [...more, ...port]);
      return server.url;
    }
    return {
      ...world,
      startServer: start,
      stopServer,
      open: async ({ query = "?view=board", ...options }: { query?: string } & BrowserContextOptions = {}) => {
        return openPage(`${server?.url ?? (await start())}/${query}`, options);
      },
      /** Sends the webhook for a change that the test made to the issue. */
      announce: async (issue, delivery = github.webhooks.issues("edited", issue)) => {
        const { status } = await deliver(`${server!.url}/webhook`, SECRET, delivery);
        expect(status).toBeLessThan(300);
      },
    };
  };
}
