import { SYSTEM_CLOCK, type Clock } from "../src/adapters/host/clock.ts";

interface Alarm {
  due: number;
  ring: () => void;
  /** Whether a door can do nothing until it rings, so that the time until then may be skipped. */
  blocks: boolean;
}

/**
 * The clock of the machine that a test's doors run on. It runs as real time does, but skips to the next waking
 * whenever every door that it `watch`es is asleep, and takes the fake's clock along. Sleepers wake in order, and none
 * wakes early while a rival is still at work, so a race keeps its timing.
 */
export function testClock(github?: { clock: { advance(ms: number): void } }, realTime = () => Date.now()) {
  const alarms = new Set<Alarm>();
  let [skipped, doors] = [0, 0];
  let timer: NodeJS.Timeout | undefined;

  const now = () => realTime() + skipped;
  const inOrder = () => [...alarms].sort((a, b) => a.due - b.due);

  function advance(ms: number) {
    // From alarm to alarm, so that each rings at its own time.
    let left = ms;
    do {
      const step = Math.min(left, Math.max(0, (inOrder()[0]?.due ?? Infinity) - now()));
      skipped += step;
      left -= step;
      github?.clock.advance(step);
      ringDue();
    } while (left > 0);
  }

  function ringDue() {
    for (const alarm of inOrder()) if (alarm.due <= now() && alarms.delete(alarm)) alarm.ring();
    review();
  }

  function review() {
    clearTimeout(timer);
    const [next] = inOrder();
    if (!next) return;
    timer = setTimeout(ringDue, Math.min(Math.max(next.due - now(), 0), 2 ** 31 - 1)).unref();
    // A turn of the loop later, so that whoever has just woken is not taken for asleep.
    setImmediate(() => {
      const sleepers = inOrder().filter(({ blocks }) => blocks);
      if (sleepers.length >= Math.max(doors, 1)) advance(Math.max(0, inOrder()[0]!.due - now()));
    });
  }

  function set(ms: number, ring: () => void, blocks: boolean) {
    const alarm = { due: now() + ms, ring, blocks };
    alarms.add(alarm);
    review();
    return () => void alarms.delete(alarm);
  }

  return {
    now,
    /** A sleep that can be called off runs beside other work, as renewals do, so it skips no time unless it `blocks`. */
    sleep: (ms: number, signal?: AbortSignal, blocks = !signal) =>
      new Promise<void>((resolve) => {
        if (signal?.aborted) return resolve();
        const wake = () => {
          cancel();
          signal?.removeEventListener("abort", wake);
          resolve();
        };
        const cancel = set(ms, wake, blocks);
        signal?.addEventListener("abort", wake);
      }),
    after: (ms: number, callback: () => void) => set(ms, callback, false),
    advance,
    async watch<T>(door: () => Promise<T>): Promise<T> {
      doors++;
      try {
        return await door();
      } finally {
        doors--;
        review();
      }
    },
  };
}

/** A clock that moves only by `advance`, and leaves the fake's alone. */
export function stoppedClock() {
  const start = Date.now();
  return testClock(undefined, () => start);
}

/**
 * For a process of its own, whose time a test cannot move. Its pauses are short and its leases stay long, so that none
 * lapses on a slow machine.
 */
export function hastyClock(renewalPause: number): Clock {
  return {
    ...SYSTEM_CLOCK,
    sleep(ms, signal) {
      // Only the pauses between renewals can be called off. The others wait for a rival's claim, or before a retry.
      if (!signal) return SYSTEM_CLOCK.sleep(Math.min(ms, 50));
      // Ten of the pauses between looks at a claim make one between renewals.
      return SYSTEM_CLOCK.sleep(Math.min(ms, ms === 60_000 ? renewalPause / 10 : renewalPause), signal);
    },
  };
}
