// Tests can reach only loopback. nock refuses every other connection, and stays out of the way of those that it would
// let through, since it would copy and parse each of their requests again.
import { Socket } from "node:net";

const LOOPBACK = ["127.0.0.1", "localhost", "::1"];
const GUARDED = Symbol.for("readyq.loopback-only");

// This runs before each test file, and the files of one worker share their globals.
if (!(GUARDED in globalThis)) {
  const plain = { fetch, connect: Reflect.get(Socket.prototype, "connect") };
  const { default: nock } = await import("nock");
  nock.disableNetConnect();
  const refusing = Reflect.get(Socket.prototype, "connect");

  function connect(this: Socket, ...args) {
    // `net.connect` hands on its arguments as one array.
    const [{ host, path }] = args.flat();
    return Reflect.apply(!path && LOOPBACK.includes(host) ? plain.connect : refusing, this, args);
  }
  Object.defineProperty(Socket.prototype, "connect", { value: connect, configurable: true, writable: true });
  // It opens its connections as anything else does.
  Object.defineProperty(globalThis, "fetch", { value: plain.fetch, configurable: true, writable: true });
  Object.assign(globalThis, { [GUARDED]: true });
}
