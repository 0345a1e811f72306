import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { must, nth, range } from "../../../shared/core/lists.ts";
import type { TimeControl } from "../../../shared/protocol/protocol.ts";
import { t } from "../../app/language.ts";
import { playerName } from "../../app/site.ts";
import { Choice, Toggle } from "../../ui/controls.tsx";
import { ClockChoice, clockName } from "../clocks.tsx";
import { gameName, type ListedGame } from "../games.ts";

/** The match that someone would like. */
export interface Wish {
  game: string;
  seats: number;
  clock: TimeControl;
  rated: boolean;
}

/** A seek to begin as soon as its page shows, for someone who answers another's on the home page. */
export const answered = signal<Wish | null>(null);

export function wishInWords({ seats, clock, rated }: Wish): string {
  return [t("seek.seats", { count: seats }), clockName(clock), ...(rated ? [t("rated")] : [])].join(" · ");
}

interface WishProps {
  /** With more than one, the game can be chosen. */
  games: ListedGame[];
  wish: Wish;
  fixedSize?: boolean;
  timed?: boolean;
  onChange: (wish: Wish) => void;
}

export function WishFields({ games, wish, fixedSize, timed, onChange }: WishProps): JSX.Element {
  const gameOf = (id: string): ListedGame => must(games.find((each) => each.id === id));
  const sizesOf = (id: string): number[] => range(gameOf(id).seats.max + 1).slice(Math.max(2, gameOf(id).seats.min));
  const change = (changes: Partial<Wish>): void => onChange({ ...wish, ...changes });
  const pick = (game: string): void =>
    change({
      game,
      seats: sizesOf(game).includes(wish.seats) ? wish.seats : nth(sizesOf(game), 0),
      rated: wish.rated && gameOf(game).entry.rated,
    });
  return (
    <>
      {games.length > 1 && (
        <Choice
          label={t("seek.game")}
          value={wish.game}
          options={games.map(({ id }) => [id, gameName(id)])}
          onChange={pick}
        />
      )}
      {!fixedSize && (
        <Choice
          label={t("seek.size")}
          value={wish.seats}
          options={sizesOf(wish.game).map((size) => [size, String(size)])}
          onChange={(seats) => change({ seats })}
        />
      )}
      <ClockChoice value={wish.clock} timed={timed} onChange={(clock) => change({ clock })} />
      {playerName() !== null && gameOf(wish.game).entry.rated && (
        <Toggle label={t("rated")} checked={wish.rated} onChange={(rated) => change({ rated })} />
      )}
    </>
  );
}
