import { openQueue, UserError, type Task } from "readyq";

/** Does one task, and says what was built. */
export type Work = (task: Task, briefing: string) => Promise<string>;

/** Runs the agents side by side until nothing is ready. */
export async function drain(repo: string, agents: string[], work: Work): Promise<void> {
  const queue = openQueue({ repo, onNotice: console.warn });

  async function attempt(task: Task, agent: string): Promise<void> {
    const mine = { task: task.id, agent };
    const renewing = setInterval(() => void queue.renew(mine).catch(console.warn), 10 * 60_000);
    try {
      const { text } = await queue.prime(mine);
      await queue.close({ ...mine, body: await work(task, text) });
    } catch (error) {
      await queue.handoff({ ...mine, failed: true, body: String(error) });
    } finally {
      clearInterval(renewing);
    }
  }

  async function loop(agent: string): Promise<void> {
    try {
      for (;;) await attempt(await queue.next({ claim: true, agent }), agent);
    } catch (error) {
      if (!(error instanceof UserError && error.code === "nothing-ready")) throw error;
    }
  }

  await Promise.all(agents.map(loop));
}
