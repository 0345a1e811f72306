import { setTimeout as sleep } from "node:timers/promises";
import type { Ask } from "../../shared/protocol/requests.ts";
import { isMatchId } from "../matches/lobby.ts";
import { Dropped, Match } from "../matches/match.ts";
import { noSuchMatch, Refusal, refusalFrom } from "../matches/refusal.ts";
import type { Admission, Caller, Gateway, Services } from "../matches/services.ts";
import { randomHex } from "../matches/tokens.ts";
import type { Cluster } from "./cluster.ts";
import type { Peer } from "./leases.ts";
import type { Errand, LocalRooms } from "./local.ts";
import type { Reply } from "./room.ts";

const ATTEMPTS = 8;

/** Finds a match's one owner, or makes this process the owner, and runs errands there. */
export class RoomGateway implements Gateway {
  private readonly opening = new Map<string, Promise<Peer | null>>();
  private closing = false;

  constructor(
    private readonly services: Services,
    private readonly local: LocalRooms,
    private readonly cluster: Cluster | null,
  ) {}

  ask(id: string, caller: Caller, ask: Ask): Promise<object> {
    // An owner may die between its commit and its answer, so even our own second try needs a key.
    const key = caller.key ?? (this.cluster ? randomHex(16) : undefined);
    return this.run(id, { kind: "ask", caller: { ...caller, key }, ask });
  }

  admit(id: string, caller: Caller, hostHash: string | null): Promise<Admission> {
    return this.run(id, { kind: "admit", ticket: { caller, hostHash } }) as Promise<Admission>;
  }

  async wake(id: string): Promise<void> {
    await this.ownerOf(id);
  }

  async probe(): Promise<void> {
    if (this.closing) throw new Error("the server is stopping");
    await this.cluster?.probe();
  }

  async close(): Promise<void> {
    this.closing = true;
    await Promise.allSettled(this.opening.values());
    await this.local.close();
  }

  private async run(id: string, errand: Errand): Promise<object> {
    for (let tries = 0; tries < ATTEMPTS; tries++) {
      const reply = await this.attempt(id, errand);
      if ("result" in reply) return reply.result;
      if ("error" in reply) throw refusalFrom(reply.error);
      await sleep(tries * 50);
    }
    throw new Refusal("unavailable", "The match is moving between servers. Try again.", { retryAfter: 1 });
  }

  private async attempt(id: string, errand: Errand): Promise<Reply> {
    try {
      const owner = await this.ownerOf(id);
      return await (owner && this.cluster ? this.cluster.send(owner, id, errand) : this.local.run(id, errand));
    } catch (error) {
      if (error instanceof Dropped) return { dropped: true };
      throw error;
    }
  }

  /** Null when it is this process. Those who ask at once share one look-up, and so one room. */
  private async ownerOf(id: string): Promise<Peer | null> {
    if (!isMatchId(id)) throw noSuchMatch();
    await this.cluster?.upToDate();
    if (this.closing)
      throw new Refusal("unavailable", "The server is restarting. Try again shortly.", { retryAfter: 1 });
    let opening = this.opening.get(id);
    if (!opening && this.local.match(id)) return null;
    if (!opening) this.opening.set(id, (opening = this.open(id).finally(() => this.opening.delete(id))));
    return opening;
  }

  private async open(id: string): Promise<Peer | null> {
    const { cluster } = this;
    const owner = await cluster?.claim(id);
    if (owner) return owner;
    const match = await Match.load(this.services, id).catch((error: unknown) => {
      cluster?.release(id);
      throw error;
    });
    match.watchers.add({ closed: () => cluster?.release(id) });
    try {
      // Taking the next entry shuts out an earlier owner that is only frozen, or has only lost Redis.
      if (cluster && match.course.ledger.status !== "finished")
        await match.inTurn(() => match.commit({ type: "claim" }));
      await this.local.open(match);
      return null;
    } catch (error) {
      match.close();
      throw error;
    }
  }
}
