import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nth } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Review } from "../../../shared/protocol/club/review.ts";
import type { SeatKind, Snapshot } from "../../../shared/protocol/protocol.ts";
import { useGo } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { remember } from "../../app/storage.ts";
import { ensureCookie } from "../../net/account.ts";
import { server } from "../../net/api.ts";
import { takeSeat } from "../../net/seats.ts";
import { OPPONENT_LEVELS } from "../../ui/bots.ts";
import { Choice } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { NameField, ownName } from "../../ui/fields.tsx";
import { Problem, useJob } from "../../ui/loading.tsx";
import { useTable } from "../state/table-state.ts";
import { sourceQuery } from "./source.ts";
import { words } from "./words.ts";

/** "human" is a friend, who comes by the link. */
type Sitter = SeatKind | "me";

/** The visitor in one seat. Bots keep their level, and `normal` bots take the place of people. */
export function usualSitters({ seats }: Snapshot, own: Seat): Sitter[] {
  return seats.map(({ kind }, seat) => (seat === own ? "me" : kind === "human" ? "bot:normal" : kind));
}

interface Forking {
  busy: boolean;
  problem: string | null;
  /** `seat` is given when the step is one of that seat's moments. */
  fork: (step: number, sitters: Sitter[], seat?: Seat) => void;
}

/** Makes a match that begins at a step of this one, and goes there. */
export function useFork(): Forking {
  const { session } = useTable();
  const { busy, problem, run } = useJob();
  const go = useGo();
  async function make(step: number, sitters: Sitter[], seat?: Seat): Promise<void> {
    await ensureCookie();
    const seats = sitters.map((sitter) => (sitter === "me" ? "human" : sitter));
    const { id, hostToken } = await server().call("fork", { id: session.id, step, seats, visibility: "unlisted" });
    const { seedHash } = await server().match(id).snapshot();
    remember(id, (memory) => Object.assign(memory, { hostToken, seedHash }));
    if (sitters.includes("me")) await takeSeat(id, sitters.indexOf("me"), ownName());
    go(`m/${id}${sourceQuery({ match: session.id, step, seat })}`);
  }
  return { busy, problem, fork: (step, sitters, seat) => run(() => make(step, sitters, seat)) };
}

function ForkForm({ review, step, onClose }: { review: Review; step: number; onClose: () => void }): JSX.Element {
  const { session, nameOf } = useTable();
  const inPlay = review.seats.flatMap(({ outFrom }, seat) => (outFrom === null || step < outFrom ? seat : []));
  const own = inPlay.find((seat) => seat === session.snapshot.seat) ?? nth(inPlay, 0);
  const [sitters, setSitters] = useState(() => usualSitters(session.snapshot, own));
  const { busy, problem, fork } = useFork();
  const options: [Sitter, string][] = [
    ["me", t("setup.me")],
    ["human", t("setup.friend")],
    ...OPPONENT_LEVELS.map((level): [Sitter, string] => [`bot:${level}`, t(`bot.${level}`)]),
  ];
  const put = (seat: Seat, sitter: Sitter): void =>
    setSitters(sitters.map((each) => (each === "me" && sitter === "me" ? "bot:normal" : each)).with(seat, sitter));
  return (
    <Dialog title={words("fork.open")} onClose={onClose}>
      <p>{words("fork.explained", { step })}</p>
      {sitters.map((sitter, seat) =>
        inPlay.includes(seat) ? (
          <Choice
            label={words("fork.seat", { who: nameOf(seat) })}
            value={sitter}
            options={options}
            onChange={(chosen) => put(seat, chosen)}
          />
        ) : (
          <p class="quiet">{words("fork.out", { who: nameOf(seat) })}</p>
        ),
      )}
      {sitters.includes("me") && <NameField />}
      <button type="button" class="primary" disabled={busy} onClick={() => fork(step, sitters)}>
        {words("fork.start")}
      </button>
      <Problem text={problem} />
    </Dialog>
  );
}

/** For the replay's step on show, unless that is the end. It waits for the review, which says who was still playing. */
export function PlayOn({ review }: { review: Review | null }): JSX.Element {
  const { timeline } = useTable();
  const [from, setFrom] = useState<number | null>(null);
  return (
    <>
      <button type="button" disabled={!review || timeline.atEnd.value} onClick={() => setFrom(timeline.step.peek())}>
        {words("fork.open")}
      </button>
      {review && from !== null && <ForkForm review={review} step={from} onClose={() => setFrom(null)} />}
    </>
  );
}
