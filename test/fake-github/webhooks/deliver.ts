import { createHmac } from "node:crypto";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import type { Delivery } from "../api/webhooks.ts";

/** Posts a delivery once, as GitHub would. With a null secret it goes unsigned. */
export async function deliver(
  url: string,
  secret: string | null,
  delivery: Delivery,
): Promise<{ status: number; body: string }> {
  if (!["127.0.0.1", "localhost", "[::1]"].includes(new URL(url).hostname)) {
    throw new Error(`The fake GitHub delivers only to loopback, not to ${url}`);
  }
  const body = JSON.stringify(delivery.payload);
  const headers: Record<string, string> = {
    accept: "*/*",
    "content-type": "application/json",
    "user-agent": "GitHub-Hookshot/fake",
    "x-github-delivery": delivery.id,
    "x-github-event": delivery.event,
    "x-github-hook-id": "1",
  };
  if (secret !== null) {
    headers["x-hub-signature"] = `sha1=${createHmac("sha1", secret).update(body).digest("hex")}`;
    headers["x-hub-signature-256"] = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
  }
  // Not `fetch`, which costs several times as much, since a test may send thousands.
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, { method: "POST", headers }, resolve).on("error", reject).end(body);
  });
  return { status: response.statusCode!, body: await text(response) };
}
