import { UserError } from "../../../core/model/user-error.ts";

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

let proxied: Promise<Fetch> | undefined;

/** The `fetch` to use. Node's own ignores the proxy variables, and the library that reads them is slow to load. */
export async function networkFetch(): Promise<Fetch> {
  const [httpProxy, httpsProxy] = [proxyIn("http_proxy"), proxyIn("https_proxy")];
  if (httpProxy === "" && httpsProxy === "") return fetch;
  return (proxied ??= import("undici").then((undici) => {
    const dispatcher = new undici.EnvHttpProxyAgent({ httpProxy, httpsProxy });
    // A dispatcher fits only the `fetch` of its own version, which Node's may not be.
    return (url, init) => (undici.fetch as unknown as Fetch)(url, { ...init, dispatcher } as unknown as RequestInit);
  }));
}

/** What a user should check when a request gets no reply. */
export function networkAdvice(): string {
  const given = ["https_proxy", "http_proxy"].map(givenAs).find(Boolean);
  return given
    ? `Check the address, the proxy in ${given}, and NO_PROXY.`
    : "Check the address and the network. Behind a proxy, set HTTPS_PROXY.";
}

function givenAs(name: string): string | undefined {
  return [name, name.toUpperCase()].find((spelling) => process.env[spelling]?.trim());
}

/** Empty if it is not set. As for curl and gh, `host:port` alone is an HTTP proxy. */
function proxyIn(name: string): string {
  const variable = givenAs(name);
  if (variable === undefined) return "";
  const value = process.env[variable]!.trim();
  const address = value.includes("://") ? value : `http://${value}`;
  if (URL.canParse(address) && /^https?:/i.test(address)) return address;
  // The value is not repeated, since it may hold a password.
  throw new UserError("bad-input", `${variable} is not the address of an HTTP proxy.`, {
    advice: "Give one such as http://proxy.example.com:8080, with any user and password percent-encoded, or unset it.",
  });
}
