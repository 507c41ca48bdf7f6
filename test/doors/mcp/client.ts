import { PassThrough } from "node:stream";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { expect, inject, onTestFinished } from "vitest";
import { hastyClock } from "../../clock.ts";
import { scratchFolder, startCli } from "../../doors.ts";
import { RENEWAL_PAUSE } from "../../drivers/run/pace.ts";
import { setUpPaced } from "../../drivers/run/stand-in.ts";

/** A repository, and the official client on `readyq mcp`, which runs in this process unless it is `spawned`. */
export async function setUpServer(options = {}) {
  const doors = await setUpPaced(options);
  const serverEnv = () => ({
    PATH: process.env.PATH,
    ...doors.paceEnv,
    GH_CONFIG_DIR: scratchFolder(),
    READYQ_STATE_DIR: scratchFolder(),
    ...doors.github.env(doors.github.userToken("maintainer"), doors.repo),
  });

  async function connect({
    env = {},
    cwd = scratchFolder(),
    clientOptions = {},
    args = ["mcp"],
    spawned = false,
  } = {}) {
    const client = new Client({ name: "test", version: "0" }, clientOptions);
    const place = { cwd, env: { ...serverEnv(), ...env } };
    if (spawned) {
      await client.connect(
        new StdioClientTransport({ command: process.execPath, args: [inject("cliPath"), ...args], ...place }),
      );
      onTestFinished(() => client.close());
    } else {
      const clock = options.pace === "renewing" ? hastyClock(RENEWAL_PAUSE) : doors.clock;
      const { streams, exited } = startCli(args, { ...place, clock });
      onTestFinished(async () => {
        streams.stdin.end();
        await exited;
      });
      // Both ends of the pipe speak the same lines of JSON, so the server's transport serves the client too.
      const replies = streams.stdout.pipe(new PassThrough());
      await client.connect(new StdioServerTransport(replies, streams.stdin));
    }
    const expecting = (fails) => async (name, input, _meta) => {
      const { content, isError = false } = await client.callTool({ name, arguments: input, _meta });
      expect(isError, content[0].text).toBe(fails);
      return content[0].text;
    };
    return { client, call: expecting(false), refused: expecting(true) };
  }
  return { ...doors, connect, serverEnv };
}
