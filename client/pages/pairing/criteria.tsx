import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { must, nth, range } from "../../../shared/core/lists.ts";
import type { SeekCriteria } from "../../../shared/protocol/club/pairing.ts";
import { t } from "../../app/language.ts";
import { playerName } from "../../app/site.ts";
import { Choice, Toggle } from "../../ui/controls.tsx";
import { ClockChoice, clockName } from "../clocks.tsx";
import { gameName, type ListedGame } from "../games.ts";

/** A seek to begin as soon as its page shows, for someone who answers another's on the home page. */
export const answered = signal<SeekCriteria | null>(null);

export function termsInWords({ clock, rated }: Pick<SeekCriteria, "clock" | "rated">): string {
  return [clockName(clock), ...(rated ? [t("rated")] : [])].join(" · ");
}

export function criteriaInWords(criteria: SeekCriteria): string {
  return `${t("seek.seats", { count: criteria.seats })} · ${termsInWords(criteria)}`;
}

interface CriteriaProps {
  /** With more than one, the game can be chosen. */
  games: ListedGame[];
  criteria: SeekCriteria;
  fixedSize?: boolean;
  timed?: boolean;
  /** Set where other terms rule a rating out. */
  unrated?: boolean;
  onChange: (criteria: SeekCriteria) => void;
}

export function CriteriaFields({ games, criteria, fixedSize, timed, unrated, onChange }: CriteriaProps): JSX.Element {
  const gameOf = (id: string): ListedGame => must(games.find((each) => each.id === id));
  const sizesOf = (id: string): number[] => range(gameOf(id).seats.max + 1).slice(Math.max(2, gameOf(id).seats.min));
  const change = (changes: Partial<SeekCriteria>): void => onChange({ ...criteria, ...changes });
  const pick = (game: string): void =>
    change({
      game,
      seats: sizesOf(game).includes(criteria.seats) ? criteria.seats : nth(sizesOf(game), 0),
      rated: criteria.rated && gameOf(game).entry.rated,
    });
  return (
    <>
      {games.length > 1 && (
        <Choice
          label={t("seek.game")}
          value={criteria.game}
          options={games.map(({ id }) => [id, gameName(id)])}
          onChange={pick}
        />
      )}
      {!fixedSize && (
        <Choice
          label={t("seek.size")}
          value={criteria.seats}
          options={sizesOf(criteria.game).map((size) => [size, String(size)])}
          onChange={(seats) => change({ seats })}
        />
      )}
      <ClockChoice value={criteria.clock} timed={timed} onChange={(clock) => change({ clock })} />
      {playerName() !== null && gameOf(criteria.game).entry.rated && !unrated && (
        <Toggle label={t("rated")} checked={criteria.rated} onChange={(rated) => change({ rated })} />
      )}
    </>
  );
}
