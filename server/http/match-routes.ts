import { COMMANDS, JOIN, type Request } from "../../shared/protocol/commands.ts";
import { LOBBY } from "../../shared/protocol/lobby.ts";
import type { Given, Taken } from "../../shared/protocol/operation.ts";
import type { AtOwner, Owners } from "../cluster/owners.ts";
import { isForArchive, type Archive } from "../match/archive/archive.ts";
import type { CommandCall } from "../match/commands/run.ts";
import type { Lobby } from "../match/lobby.ts";
import type { Caller } from "../platform/caller.ts";
import type { Clock } from "../platform/clock.ts";
import type { Feed } from "../platform/feed.ts";
import { routesOf, type Call, type Route } from "../platform/routes.ts";
import { hash, randomHex } from "../platform/tokens.ts";

type Joined = Given<typeof JOIN>;
type Reserved = Pick<Joined, "reservation" | "seat" | "host" | "shape">;

export interface MatchRouteParts {
  lobby: Lobby;
  archive: Archive;
  owners: Owners;
  feed: Feed;
  clock: Clock;
  command: AtOwner<CommandCall, object>;
  reserve: AtOwner<{ caller: Caller; hostHash: string | null }, Reserved>;
  build: string;
}

export function matchRoutes({
  lobby,
  archive,
  owners,
  feed,
  clock,
  command,
  reserve,
  build,
}: MatchRouteParts): Route[] {
  const lobbyRoutes = routesOf(LOBBY, {
    games: () => ({ games: lobby.games() }),
    board: ({ game }) => ({ ...lobby.game(game).board }),
    tool: ({ game, tool, ...body }) => ({ ...lobby.useTool(game, tool, body) }),
    matches: ({ after, ...query }, { signal }) => feed.read(lobby.resourceOf(query), after, signal),
    async create(request, { caller }) {
      const made = await lobby.create(request, caller);
      // Bots alone start at once. If this fails, the upkeep wakes them.
      if (!request.seats.includes("human")) await owners.ownerOf(made.id).catch(() => undefined);
      return made;
    },
  });

  async function join({ hostToken }: Taken<typeof JOIN>, { caller, signal }: Call, id: string): Promise<Joined> {
    const joiner = { caller: { ...caller, key: undefined }, hostHash: hostToken ? hash(hostToken) : null };
    return { ...(await reserve(id, joiner, signal)), now: clock.now(), build };
  }

  function ask(request: Request, call: Call, id: string): Promise<object> {
    if (isForArchive(request)) return archive.read(id, request, call);
    const key = call.caller.key ?? (owners.mayRepeat ? randomHex(16) : undefined);
    return command(id, { caller: { ...call.caller, key }, request }, call.signal);
  }

  const ofAMatch: Route[] = [
    { ...JOIN, name: "join", handle: join },
    ...Object.entries(COMMANDS).map(([type, operation]) => ({
      ...operation,
      name: type,
      handle: (input: object, call: Call, id: string) => ask({ ...input, type } as Request, call, id),
    })),
  ];
  return [...lobbyRoutes, ...ofAMatch.map((route) => ({ ...route, scope: "match" as const }))];
}
