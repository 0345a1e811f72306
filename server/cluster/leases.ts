import type { Redis } from "ioredis";
import type { Logger } from "pino";

/** A dead owner's matches are free after this long. A live one renews them several times as often. */
export const LEASE_MS = 4000;
export const RENEW_MS = 1000;

const TAKE = `
  local holders = {}
  for index, key in ipairs(KEYS) do
    holders[index] = redis.call("get", key) or ARGV[1]
    if holders[index] == ARGV[1] then redis.call("set", key, ARGV[1], "px", ARGV[2]) end
  end
  return holders`;
const RELEASE = `if redis.call("get", KEYS[1]) == ARGV[1] then redis.call("del", KEYS[1]) end`;

/** A process: where the others can reach its port, and the secret that they must show there. */
export interface Peer {
  secret: string;
  host: string;
  port: number;
}

const keyOf = (match: string): string => `postern:match:${match}`;

/** While Redis is away or silent, commands fail soon and are never sent later. The connection is tried again for ever. */
export async function connectRedis(url: string, log: Logger): Promise<Redis> {
  const { Redis } = await import("ioredis");
  const redis = new Redis(url, {
    lazyConnect: true,
    commandTimeout: 2000,
    socketTimeout: 2000,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    retryStrategy: () => 250,
  });
  let reason = "";
  redis.on("error", (error: NodeJS.ErrnoException) => {
    if (reason === "") log.warn({ reason: error.code ?? error.message }, "Redis cannot be reached");
    reason = error.code ?? error.message;
  });
  redis.on("ready", () => (reason = ""));
  await redis.connect().catch(() => Promise.reject(new Error(reason)));
  return redis;
}

/** Who owns which match. It is all that Redis stores. */
export class Leases {
  private readonly me: string;

  constructor(
    private readonly redis: Redis,
    readonly self: Peer,
  ) {
    this.me = JSON.stringify(self);
  }

  /** Takes or renews each lease that is free or ours, and returns each match's owner. */
  async take(matches: string[]): Promise<Peer[]> {
    const holders = (await this.redis.eval(TAKE, matches.length, [
      ...matches.map(keyOf),
      this.me,
      LEASE_MS,
    ] as string[])) as string[];
    return holders.map((holder) => (holder === this.me ? this.self : (JSON.parse(holder) as Peer)));
  }

  async owner(match: string): Promise<Peer | null> {
    return JSON.parse((await this.redis.get(keyOf(match))) ?? "null") as Peer | null;
  }

  /** A lease that cannot be released runs out. */
  async release(match: string): Promise<void> {
    await this.redis.eval(RELEASE, 1, keyOf(match), this.me).catch(() => undefined);
  }
}
