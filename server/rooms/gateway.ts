import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker, type IRoomCache } from "@colyseus/core";
import { LIMITS } from "../../shared/limits.ts";
import { must } from "../../shared/lists.ts";
import type { Viewer } from "../../shared/play.ts";
import type { Ask } from "../../shared/requests.ts";
import { isMatchId } from "../matches/lobby.ts";
import { Match } from "../matches/match.ts";
import { noSuchMatch, Refusal, refusalFrom } from "../matches/refusal.ts";
import type { Admission, Caller, Gateway, Services } from "../matches/services.ts";
import { MatchRoom, type Reply, type Ticket } from "./room.ts";
import { SocketCounts } from "./sockets.ts";

const ROOM = "match";
const ATTEMPTS = 5;

/** Finds or makes the one room of each match. Clients cannot make rooms: Colyseus's own routes are never mounted. */
export class RoomGateway implements Gateway {
  private readonly rooms = new Map<string, { room: MatchRoom; listing: IRoomCache }>();
  private readonly opening = new Map<string, Promise<IRoomCache>>();
  private readonly loaded = new Map<string, Match>();
  private closing = false;

  constructor(private readonly services: Services) {
    const { loaded } = this;
    const sockets = new SocketCounts(services);
    matchMaker.defineRoomType(
      ROOM,
      class extends MatchRoom {
        protected readonly sockets = sockets;
        protected claim(id: string): Match {
          return must(loaded.get(id), "loaded match");
        }
      },
    );
  }

  ask(id: string, caller: Caller, ask: Ask): Promise<object> {
    return this.untilAnswered(id, (listing) => this.call(listing, "serve", [caller, ask]));
  }

  admit(id: string, caller: Caller, hostHash: string | null): Promise<Admission> {
    const ticket: Ticket = { caller, hostHash };
    return this.untilAnswered(id, async (listing): Promise<Reply<Admission>> => {
      const screened = await this.call<Viewer>(listing, "screen", [ticket]);
      if (!("result" in screened)) return screened;
      const reservation = await matchMaker.reserveSeatFor(listing, {}, ticket).catch(() => null);
      return reservation ? { result: { reservation, seat: screened.result, now: Date.now() } } : { dropped: true };
    });
  }

  async wake(id: string): Promise<void> {
    await this.find(id);
  }

  probe(): Promise<void> {
    return this.closing ? Promise.reject(new Error("the server is stopping")) : Promise.resolve();
  }

  /** Lets every queued change finish, then closes the rooms. */
  async close(): Promise<void> {
    this.closing = true;
    await Promise.allSettled(this.opening.values());
    await Promise.allSettled([...this.rooms.values()].map(({ room: { match } }) => match.inTurn(() => match.close())));
  }

  private async untilAnswered<T>(id: string, attempt: (listing: IRoomCache) => Promise<Reply<T>>): Promise<T> {
    for (let tries = 0; tries < ATTEMPTS; tries++) {
      const reply = await attempt(await this.find(id));
      if ("result" in reply) return reply.result;
      if ("error" in reply) throw refusalFrom(reply.error);
      await sleep(tries * 50);
    }
    throw new Refusal("unavailable", "The match is moving between servers. Try again.", { retryAfter: 1 });
  }

  private call<T = object>({ roomId }: IRoomCache, method: "serve" | "screen", args: unknown[]): Promise<Reply<T>> {
    const room = this.rooms.get(roomId)?.room;
    if (!room) return Promise.resolve({ dropped: true });
    return matchMaker.remoteRoomCall(roomId, method as never, args, LIMITS.longPollMs) as Promise<Reply<T>>;
  }

  private async find(id: string): Promise<IRoomCache> {
    if (!isMatchId(id)) throw noSuchMatch();
    if (this.closing)
      throw new Refusal("unavailable", "The server is restarting. Try again shortly.", { retryAfter: 1 });
    const local = this.rooms.get(id);
    if (local) return local.listing;
    let opening = this.opening.get(id);
    if (!opening) this.opening.set(id, (opening = this.open(id).finally(() => this.opening.delete(id))));
    return opening;
  }

  private async open(id: string): Promise<IRoomCache> {
    const match = await Match.load(this.services, id);
    try {
      // A room that has just closed holds its id until its last socket has gone.
      while (matchMaker.getLocalRoomById(id)) await sleep(5);
      this.loaded.set(id, match);
      const listing = await matchMaker.handleCreateRoom(ROOM, { id });
      const room = matchMaker.getLocalRoomById(id) as MatchRoom;
      this.rooms.set(id, { room, listing });
      match.watchers.add({ closed: () => void this.rooms.delete(id) });
      room.start();
      return listing;
    } catch (error) {
      match.close();
      throw error;
    } finally {
      this.loaded.delete(id);
    }
  }
}
