import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker, type IRoomCache } from "@colyseus/core";
import { must } from "../../shared/core/lists.ts";
import type { Ask } from "../../shared/protocol/requests.ts";
import type { Match } from "../matches/match.ts";
import type { Admission, Caller, Services } from "../matches/services.ts";
import { MatchRoom, type Reply, type Ticket } from "./room.ts";
import { SocketCounts } from "./sockets.ts";

const ROOM = "match";

/** What one process asks of a match's owner, which may be itself. */
export type Errand = { kind: "ask"; caller: Caller; ask: Ask } | { kind: "admit"; ticket: Ticket };

/** The rooms of this process. Clients cannot make one: Colyseus's own routes are never mounted. */
export class LocalRooms {
  private readonly rooms = new Map<string, { room: MatchRoom; listing: IRoomCache }>();
  private readonly loaded = new Map<string, Match>();

  constructor(services: Services) {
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

  get ids(): string[] {
    return [...this.rooms.keys()];
  }

  match(id: string): Match | undefined {
    return this.rooms.get(id)?.room.match;
  }

  /** Gives a loaded match its room. The caller makes sure that it has none. */
  async open(match: Match): Promise<void> {
    const { id } = match;
    // A room that has just closed holds its id until its last socket has gone.
    while (matchMaker.getLocalRoomById(id)) await sleep(5);
    this.loaded.set(id, match);
    const listing = await matchMaker.handleCreateRoom(ROOM, { id }).finally(() => this.loaded.delete(id));
    const room = matchMaker.getLocalRoomById(id) as MatchRoom;
    this.rooms.set(id, { room, listing });
    match.watchers.add({ closed: () => void this.rooms.delete(id) });
    room.start();
  }

  async run(id: string, errand: Errand): Promise<Reply> {
    const open = this.rooms.get(id);
    if (!open) return { dropped: true };
    if (errand.kind === "ask") return open.room.serve(errand.caller, errand.ask);
    const screened = await open.room.screen(errand.ticket);
    if (!("result" in screened)) return screened;
    const reservation = await matchMaker.reserveSeatFor(open.listing, {}, errand.ticket).catch(() => null);
    return reservation
      ? { result: { reservation, seat: screened.result, now: Date.now() } satisfies Admission }
      : { dropped: true };
  }

  /** Lets every queued change finish, then closes the rooms. */
  async close(): Promise<void> {
    await Promise.allSettled([...this.rooms.values()].map(({ room: { match } }) => match.inTurn(() => match.close())));
  }
}
