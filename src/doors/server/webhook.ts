import { Webhooks } from "@octokit/webhooks";
import type { Handler } from "hono";
import { UserError } from "../../core/model/user-error.ts";
import type { Served } from "./live/served.ts";
import { refuse } from "./failure.ts";
import { SECRET_VARIABLE } from "./guards.ts";
import { readObject } from "./request.ts";

/** Verifies a delivery, stores it and answers. The work comes afterwards, since GitHub waits only ten seconds. */
export function webhook(served: Served, secret: string | undefined): Handler {
  const webhooks = secret === undefined ? null : new Webhooks({ secret });
  return async (http) => {
    const { req: request } = http;
    if (!webhooks) {
      const remedy = `Start it with ${SECRET_VARIABLE} set to the webhook's secret.`;
      return refuse(http, "forbidden", `This server takes no deliveries. ${remedy}`);
    }
    const signature = request.header("x-hub-signature-256");
    const body = signature ? await request.text() : "";
    if (!signature || body === "" || !(await webhooks.verify(body, signature))) {
      const trouble = signature ? "The signature does not match" : "The delivery is not signed";
      return refuse(http, "unauthorized", `${trouble}. Set the webhook's secret to the server's ${SECRET_VARIABLE}.`);
    }
    const [id, event] = ["x-github-delivery", "x-github-event"].map((field) => {
      const value = request.header(field);
      if (value) return value;
      throw new UserError("bad-usage", `The header ${field} is missing. Pass on all of GitHub's headers.`, { field });
    });
    // A form is what GitHub's page for a new webhook offers first.
    const json = body.startsWith("payload=") ? new URLSearchParams(body).get("payload")! : body;
    return http.json({ status: served.receive(id!, event!, readObject(json)) }, 202);
  };
}
