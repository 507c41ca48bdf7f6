import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";

test("--defer and --as-of take a time in the same zone, and the body gets it in UTC", async () => {
  const { repo, cli } = await setUp();
  const task = repo.seedIssue();
  const env = { TZ: "Asia/Tokyo" };

  await cli(["update", "1", "--defer", "14 March 2031, 9pm"], { env });
  const past = await cli(["ready", "--as-of", "14 March 2031, 9pm"], { env });

  expect(task.body).toContain("Deferred until: 2031-03-14 12:00 UTC");
  expect(past.stderr).toContain("2031-03-14 21:00:00 UTC+09:00");
});

test("--defer looks ahead, and names the forms that it takes", async () => {
  const { repo, cli } = await setUp();
  const task = repo.seedIssue();

  const wrong = await cli(["update", "1", "--defer", "03/04/2031", "--json"]);
  await cli(["update", "1", "--defer", "3d"]);

  expect(wrong.json().error).toMatchObject({
    field: "defer",
    message: expect.stringMatching(/day or month.*in 3 days/),
  });
  const days = (Date.parse(/Deferred until: (.*)/.exec(task.body)[1]) - Date.now()) / 86_400_000;
  expect(days).toBeCloseTo(3, 1);
});
