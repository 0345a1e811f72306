import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { must, nth, unique } from "../../../shared/core/lists.ts";
import { hasHouseRules } from "../../../shared/core/house-rules.ts";
import { isByDays } from "../../../shared/protocol/clocks.ts";
import type { SeekCriteria } from "../../../shared/protocol/club/pairing.ts";
import type { Tournament } from "../../../shared/protocol/club/tournaments.ts";
import type { Sent } from "../../../shared/protocol/operation.ts";
import type { TimeControl } from "../../../shared/protocol/protocol.ts";
import type { SiteOperations } from "../../../shared/protocol/routes.ts";
import { BroadcastChoice } from "../../ui/broadcast.tsx";
import { Choice, Toggle } from "../../ui/controls.tsx";
import { Field, Form } from "../../ui/forms.tsx";
import { useLoad } from "../../ui/loading.tsx";
import { asInput } from "../../ui/times.ts";
import { club } from "../club/words.ts";
import { loadGame, type ListedGame } from "../games.ts";
import { GameOptions } from "../options-form.tsx";
import { defaultOptions, type Options } from "../options.ts";
import { CriteriaFields } from "../pairing/criteria.tsx";
import type { Terms } from "../setup/links.ts";
import { SavedSetups, useSavedSetups } from "../setup/saved.tsx";

type Format = Tournament["format"];

const USUAL_CLOCK: Record<Format, TimeControl> = {
  swiss: { kind: "live", seconds: 120 },
  knockout: { kind: "live", seconds: 120 },
  "round-robin": { kind: "days", days: 3 },
};

const KNOCKOUTS = [2, 4, 8, 16];

interface FormProps {
  games: ListedGame[];
  /** The tournament to edit, whose game and format stay. */
  existing?: Tournament;
  onSubmit: (settings: Sent<SiteOperations["organise"]>) => Promise<unknown>;
}

export function TournamentForm({ games, existing, onSubmit }: FormProps): JSX.Element {
  const gameOf = (id: string): ListedGame => must(games.find((each) => each.id === id));
  const {
    game = nth(games, 0).id,
    seats = 2,
    clock = USUAL_CLOCK.swiss,
    rated = false,
    startAt = null,
    fixedRounds,
  } = existing ?? {};
  const [format, setFormat] = useState<Format>(existing?.format ?? "swiss");
  const [criteria, setCriteria] = useState<SeekCriteria>({ game, seats, clock, rated });
  const [options, setOptions] = useState({ ...defaultOptions(gameOf(game)), ...(existing?.options as Options) });
  const [playersOnly, setPlayersOnly] = useState(existing?.playersOnly ?? false);
  const [holidays, setHolidays] = useState(existing?.holidays ?? true);
  const [knockout, setKnockout] = useState(existing?.knockout ?? null);
  const [broadcast, setBroadcast] = useState(existing?.broadcast ?? null);
  const translate = useLoad(async () => (await loadGame(criteria.game)).translate, [criteria.game]).value;
  const { setups } = useSavedSetups(criteria.game);
  const unrated = hasHouseRules(gameOf(criteria.game).houseRules, options);
  const start = startAt === null ? "" : asInput(startAt);

  function submit(field: (name: string) => string): Promise<unknown> {
    // With no zone given, a time is read in the organiser's own. One that is unchanged keeps its seconds.
    const time = field("start") === start ? startAt : field("start") ? new Date(field("start")).getTime() : null;
    const rounds = format === "swiss" ? Number(field("rounds")) || null : fixedRounds;
    return onSubmit({
      ...criteria,
      rated: criteria.rated && !unrated,
      format,
      options,
      playersOnly,
      holidays,
      rounds,
      knockout: format === "swiss" ? knockout : null,
      broadcast,
      title: field("title"),
      startAt: time,
    });
  }
  function pickFormat(picked: Format): void {
    setFormat(picked);
    setCriteria({ ...criteria, clock: USUAL_CLOCK[picked] });
  }
  /** A tournament must have a clock, so a set-up without one leaves the clock as it is. */
  function adopt(setup: Terms): void {
    setOptions(setup.options);
    setCriteria({ ...criteria, seats: setup.seats, clock: setup.clock.kind === "none" ? criteria.clock : setup.clock });
  }
  function pickCriteria(picked: SeekCriteria): void {
    if (picked.game !== criteria.game) setOptions(defaultOptions(gameOf(picked.game)));
    setCriteria(picked);
  }
  return (
    <Form submit={club(existing ? "save" : "organise.create")} onSubmit={submit}>
      <Field label={club("organise.title")} name="title" defaultValue={existing?.title} required />
      {!existing && (
        <Choice
          label={club("organise.format")}
          value={format}
          options={(["swiss", "round-robin", "knockout"] as const).map((each) => [each, club(`format.${each}.long`)])}
          onChange={pickFormat}
        />
      )}
      <CriteriaFields
        games={existing ? [gameOf(game)] : games}
        criteria={criteria}
        timed
        unrated={unrated}
        onChange={pickCriteria}
      />
      <SavedSetups game={gameOf(criteria.game)} setups={setups} terms={{ ...criteria, options }} onPick={adopt} />
      <GameOptions
        key={criteria.game}
        game={gameOf(criteria.game)}
        translate={translate}
        options={options}
        onChange={setOptions}
      />
      {format === "swiss" && <RoundsField rounds={fixedRounds} />}
      {format === "swiss" && (
        <Choice
          label={club("organise.knockout")}
          value={knockout}
          options={unique([null, ...KNOCKOUTS, knockout]).map((count) => [
            count,
            count ? club("knockout.best", { count }) : club("knockout.none"),
          ])}
          onChange={setKnockout}
        />
      )}
      <Field label={club("organise.start")} name="start" type="datetime-local" defaultValue={start} />
      {isByDays(criteria.clock) && (
        <Toggle label={club("organise.holidays")} checked={holidays} onChange={setHolidays} />
      )}
      <Toggle label={club("organise.playersOnly")} checked={playersOnly} onChange={setPlayersOnly} />
      {!existing && <BroadcastChoice value={broadcast} onChange={setBroadcast} />}
    </Form>
  );
}

export function RoundsField({ rounds }: { rounds?: number | null }): JSX.Element {
  return (
    <Field
      label={club("organise.rounds")}
      name="rounds"
      type="number"
      min={1}
      max={63}
      defaultValue={String(rounds ?? "")}
    />
  );
}
