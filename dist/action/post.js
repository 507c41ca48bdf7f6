// src/doors/action/post.ts
if (process.env.STATE_job) {
	const { endJob } = await import("./chunks/job2.js");
	await endJob(process.env.STATE_job);
}
export {};
