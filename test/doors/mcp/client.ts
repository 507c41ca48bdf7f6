import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, inject, onTestFinished } from "vitest";
import { scratchFolder } from "../../doors.ts";
import { setUpPaced } from "../../drivers/run/stand-in.ts";

/** A repository, and the official client on the built `readyq mcp`. */
export async function setUpServer(options = {}) {
  const doors = await setUpPaced(options);
  const serverEnv = () => ({
    PATH: process.env.PATH,
    ...doors.paceEnv,
    GH_CONFIG_DIR: scratchFolder(),
    READYQ_STATE_DIR: scratchFolder(),
    ...doors.github.env(doors.github.userToken("maintainer"), doors.repo),
  });

  async function connect({ env = {}, cwd = scratchFolder(), clientOptions = {}, args = ["mcp"] } = {}) {
    const client = new Client({ name: "test", version: "0" }, clientOptions);
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [inject("cliPath"), ...args],
        cwd,
        env: { ...serverEnv(), ...env },
      }),
    );
    onTestFinished(() => client.close());
    const expecting = (fails) => async (name, input, _meta) => {
      const { content, isError = false } = await client.callTool({ name, arguments: input, _meta });
      expect(isError, content[0].text).toBe(fails);
      return content[0].text;
    };
    return { client, call: expecting(false), refused: expecting(true) };
  }
  return { ...doors, connect, serverEnv };
}
