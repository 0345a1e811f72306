import { range } from "../../shared/core/lists.ts";
import type { Seat } from "../../shared/core/play.ts";
import type { SeatKind } from "../../shared/protocol/protocol.ts";
import type { NewMatch } from "../../shared/protocol/requests.ts";
import { call, randomId } from "../net/api.ts";
import { ownName } from "../ui/controls.tsx";
import type { GameEntry } from "../kit/game.ts";
import { remember } from "../app/storage.ts";
import { go } from "../app/router.tsx";

/** Adds this browser's own nonce to the dice, and keeps it for checking them. */
export async function takeSeat(id: string, seat: Seat, name: string, invitation?: string): Promise<void> {
  const nonce = invitation ? undefined : randomId();
  const { token } = await call<{ token: string }>("POST", `matches/${id}/seats/${seat}`, {
    body: { name, nonce, invitation },
  });
  remember(id, (memory) => {
    memory.tokens[seat] = token;
    if (nonce) memory.nonces[seat] = nonce;
  });
}

/** Makes a match and seats the people at this device. The seed's hash is noted before their nonces are sent. */
export async function openMatch(
  request: Partial<NewMatch>,
  locals: { seat: Seat; name: string }[],
  guided: boolean = false,
): Promise<void> {
  const { id, hostToken } = await call<{ id: string; hostToken: string }>("POST", "matches", { body: request });
  const { seedHash } = await call<{ seedHash: string }>("GET", `matches/${id}`);
  remember(id, (memory) => Object.assign(memory, { hostToken, seedHash, lesson: guided ? 0 : undefined }));
  for (const { seat, name } of locals) await takeSeat(id, seat, name);
  go(`m/${id}`);
}

function againstBots({ seats, seat }: GameEntry["quick"], bot: SeatKind): SeatKind[] {
  return range(seats).map((each) => (each === seat ? "human" : bot));
}

export function quickMatch({ id, quick }: GameEntry): Promise<void> {
  return openMatch({ game: id, seats: againstBots(quick, "bot:normal"), visibility: "unlisted" }, [
    { seat: quick.seat, name: ownName() },
  ]);
}

export function guidedMatch({ id, practice }: GameEntry): Promise<void> {
  const request = {
    game: id,
    seats: againstBots(practice, "bot:easy"),
    options: practice.options,
    visibility: "unlisted" as const,
  };
  return openMatch(request, [{ seat: practice.seat, name: ownName() }], true);
}
