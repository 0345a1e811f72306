import type { Redis } from "ioredis";
import type { Changes } from "../platform/changes.ts";
import { every, type Clock } from "../platform/clock.ts";
import { randomHex } from "../platform/tokens.ts";

const CHANNEL = "postern:changes";
/** While Redis is away, a process doubts everything this often, so pages are late but never wrong for long. */
const CHECK_MS = 3000;

/** With no topics, it says that some of the sender's were lost. */
type Message = [sender: string, topics: string[] | null];

/** Carries topics between the processes, over Redis. Returns how to stop. */
export async function relayChanges(redis: Redis, changes: Changes, clock: Clock): Promise<() => void> {
  const me = randomHex(4);
  const listener = redis.duplicate({ autoResubscribe: false });
  let unsent: string[] = [];
  let [hasLost, isListening] = [false, false];

  function send(): void {
    const message: Message = [me, hasLost ? null : [...new Set(unsent)]];
    [unsent, hasLost] = [[], false];
    redis.publish(CHANNEL, JSON.stringify(message)).catch(() => (hasLost = true));
  }

  async function listen(): Promise<void> {
    await listener.subscribe(CHANNEL);
    if (!isListening) changes.doubtEverything();
    isListening = true;
  }

  const doubt = (): void => {
    isListening = false;
    changes.doubtEverything();
  };

  changes.relayBy((topics) => {
    if (unsent.length === 0) setImmediate(send);
    unsent.push(...topics);
  });
  listener.on("message", (_channel: string, text: string) => {
    const [sender, topics] = JSON.parse(text) as Message;
    if (sender === me) return;
    if (topics) changes.hear(topics);
    else changes.doubtEverything();
  });
  // The main connection reports an outage.
  listener.on("error", () => undefined).on("close", () => (isListening = false));
  await listener.connect();
  await listen();
  listener.on("ready", () => void listen().catch(doubt));
  // Subscribing again changes nothing, and shows up a connection that has gone silent.
  const stopChecking = every(clock, CHECK_MS, () => {
    if (hasLost) send();
    listen().catch(doubt);
  });
  return () => {
    stopChecking();
    listener.disconnect();
  };
}
