// The runner starts this after every job that used the Action, so it loads nothing unless the job had a task.
if (process.env.STATE_job) {
  const { endJob } = await import("./job.ts");
  await endJob(process.env.STATE_job);
}

export {};
