import type { Postern } from "../../shared/client.ts";
import { range } from "../../shared/core/lists.ts";
import type { Seat } from "../../shared/core/play.ts";
import type { SeatKind } from "../../shared/protocol/protocol.ts";
import { remember } from "../app/storage.ts";
import type { GameEntry, Practice } from "../kit/game.ts";
import { ensureCookie } from "../net/account.ts";
import { server } from "../net/api.ts";
import { takeSeat } from "../net/seats.ts";
import { ownName } from "../ui/fields.tsx";
import { loadTastes, tastes } from "./state/tastes.ts";

/** Makes a match and seats the people at this device. The seed's hash is noted before their nonces are sent. Gives the match's path. */
export async function openMatch(
  request: Parameters<Postern["create"]>[0],
  locals: { seat: Seat; name: string; friend?: boolean }[],
  guided: boolean = false,
): Promise<string> {
  await ensureCookie();
  loadTastes();
  const isAlone = locals.length === 1 && request.seats.filter((kind) => kind === "human").length === 1;
  const botPaceMs = isAlone ? tastes.peek().botPaceMs : undefined;
  const { id, hostToken, invitation } = await server(0).create({ botPaceMs, ...request });
  const { seedHash } = await server().match(id).snapshot();
  remember(id, (memory) => Object.assign(memory, { hostToken, invitation, seedHash, learnt: guided ? [] : undefined }));
  for (const { seat, name, friend } of locals) await takeSeat(id, seat, name, { friend });
  return `m/${id}`;
}

function againstBots({ seats, seat }: GameEntry["quick"], bot: SeatKind): SeatKind[] {
  return range(seats).map((each) => (each === seat ? "human" : bot));
}

export function quickMatch({ id, quick }: GameEntry): Promise<string> {
  return openMatch({ game: id, seats: againstBots(quick, "bot:normal"), visibility: "unlisted" }, [
    { seat: quick.seat, name: ownName() },
  ]);
}

export function guidedMatch({ id }: GameEntry, practice: Practice): Promise<string> {
  const request = {
    game: id,
    seats: againstBots(practice, "bot:easy"),
    options: practice.options,
    lesson: practice.lesson,
    visibility: "unlisted" as const,
  };
  return openMatch(request, [{ seat: practice.seat, name: ownName() }], true);
}
