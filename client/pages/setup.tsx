import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { range } from "../../shared/core/lists.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { TimeControl, SeatKind, Settings } from "../../shared/protocol/protocol.ts";
import { useGo } from "../app/address.ts";
import { t } from "../app/language.ts";
import { playerName } from "../app/site.ts";
import { seatLook } from "../board/seats.ts";
import { wordsOf, type LoadedGame } from "../kit/loaded.tsx";
import { openMatch } from "../table/start.ts";
import { OPPONENT_LEVELS } from "../ui/bots.ts";
import { BroadcastChoice } from "../ui/broadcast.tsx";
import { Choice, SeatMark, Toggle } from "../ui/controls.tsx";
import { LineInput, NameField, ownName } from "../ui/fields.tsx";
import { Page } from "../ui/frame.tsx";
import { Await, Problem, useJob, useLoad } from "../ui/loading.tsx";
import { ClockChoice } from "./clocks.tsx";
import { gameName, listGames, loadGame, noSuchGame, type ListedGame } from "./games.ts";
import { GameIntro } from "./game-intro.tsx";
import { defaultOptions, OptionField, optionsInWords, Presets } from "./options-form.tsx";

/** "me" and "here" are humans who sit down at once, on this device. */
type Sitter = "me" | "here" | SeatKind;

/** When their own seat goes, the host moves to the last one that waits for a friend, or else to the last of all. */
export function keepingMe(sitters: Sitter[], count: number): Sitter[] {
  const mine = sitters.indexOf("me");
  if (mine < count) return sitters;
  const free = sitters.slice(0, count).lastIndexOf("human");
  return sitters.with(mine, "human").with(free < 0 ? count - 1 : free, "me");
}

function SetupForm({ game, loaded: { client, translate } }: { game: ListedGame; loaded: LoadedGame }): JSX.Element {
  const { entry, seats } = game;
  const words = wordsOf(entry);
  const solo = seats.max === 1;
  const [count, setCount] = useState(Math.max(seats.min, Math.min(2, seats.max)));
  const [sitters, setSitters] = useState<Sitter[]>(range(seats.max).map((seat) => (seat === 0 ? "me" : "human")));
  const [names, setNames] = useState<string[]>(range(seats.max).map(() => ""));
  const [options, setOptions] = useState(defaultOptions(game));
  // A number field keeps what was typed in it, so a preset makes the fields anew.
  const [presetsPicked, setPresetsPicked] = useState(0);
  const [hidden, setHidden] = useState(client.hiddenOptions?.(options) ?? []);
  const schemas = Object.entries(game.options.properties ?? {}).filter(([name]) => !hidden.includes(name));
  const [clock, setClock] = useState<TimeControl>({ kind: "none" });
  const [listed, setListed] = useState(true);
  const [rated, setRated] = useState(false);
  const [invitedOnly, setInvitedOnly] = useState(false);
  const [playersOnly, setPlayersOnly] = useState(false);
  const [spectatorChat, setSpectatorChat] = useState(true);
  const [broadcast, setBroadcast] = useState<Settings["broadcast"]>(null);
  const [hints, setHints] = useState(false);
  const { busy, problem, run } = useJob();
  const go = useGo();

  const choices: [Sitter, string][] = [
    ["me", t("setup.me")],
    ["human", t("setup.friend")],
    ["here", t("setup.here")],
    ...OPPONENT_LEVELS.map((level): [Sitter, string] => [`bot:${level}`, t(`bot.${level}`)]),
  ];
  const place = (seat: number, sitter: Sitter): void =>
    setSitters(sitters.map((old, each) => (each === seat ? sitter : sitter === "me" && old === "me" ? "human" : old)));
  const guestName = (seat: number): string => t("setup.player", { number: seat + 1 });

  const canRate =
    entry.rated &&
    playerName() !== null &&
    sitters.slice(0, count).every((sitter) => sitter === "me" || sitter === "human");
  const isRated = canRate && rated;

  function submit(event: Event): void {
    event.preventDefault();
    const chosen = sitters.slice(0, count);
    const locals = chosen.flatMap((sitter, seat) => {
      if (sitter === "me") return { seat, name: ownName() };
      return sitter === "here" ? { seat, name: names[seat]?.trim() || guestName(seat), friend: true } : [];
    });
    const kinds = chosen.map((sitter) => (sitter === "me" || sitter === "here" ? "human" : sitter));
    run(() =>
      openMatch(
        {
          game: game.id,
          seats: kinds,
          options,
          clock,
          hints: hints && !isRated,
          rated: isRated,
          invitedOnly,
          playersOnly,
          spectatorChat,
          broadcast,
          visibility: listed ? "public" : "unlisted",
        },
        locals,
      ).then(go),
    );
  }

  return (
    <div class="split">
      <GameIntro game={game} />
      <form class="panel" onSubmit={submit}>
        <h2>{t("game.setUp")}</h2>
        <div class="pair">
          <NameField />
          {seats.max > seats.min && (
            <Choice
              label={t("setup.count")}
              value={count}
              options={range(seats.max + 1)
                .slice(seats.min)
                .map((each) => [each, String(each)])}
              onChange={(fewer) => {
                setCount(fewer);
                setSitters(keepingMe(sitters, fewer));
              }}
            />
          )}
        </div>
        {sitters.slice(0, count).map((sitter, seat) => (
          <div class="seat-row" key={seat}>
            <SeatMark look={seatLook(seat)} />
            <Choice
              label={words[`seat.${seat}`] ?? t("seat.number", { number: seat + 1 })}
              value={sitter}
              options={choices}
              onChange={(chosen) => place(seat, chosen)}
            />
            {sitter === "here" && (
              <LineInput
                aria-label={t("setup.nameOf", { number: seat + 1 })}
                placeholder={guestName(seat)}
                most={LIMITS.nameGraphemes}
                value={names[seat] ?? ""}
                onChange={(name) => setNames(names.with(seat, name))}
              />
            )}
          </div>
        ))}
        {!solo && <ClockChoice value={clock} onChange={setClock} />}
        <Presets
          game={game}
          translate={translate}
          options={options}
          onPick={(preset) => {
            setOptions(preset);
            setHidden(client.hiddenOptions?.(preset) ?? []);
            setPresetsPicked(presetsPicked + 1);
          }}
        />
        {schemas.length > 0 && (
          // A browser cannot point out a wrong entry that is folded away.
          <details class="options" onInvalidCapture={(event) => (event.currentTarget.open = true)}>
            <summary>
              {t("setup.options")} <span class="quiet">{optionsInWords(options, words)}</span>
            </summary>
            <div class="pair">
              {schemas.map(([name, schema]) => (
                <OptionField
                  key={`${name} ${presetsPicked}`}
                  name={name}
                  schema={schema}
                  words={words}
                  value={options[name]}
                  onChange={(value) => setOptions({ ...options, [name]: value })}
                />
              ))}
            </div>
          </details>
        )}
        <Toggle label={t("setup.listed")} checked={listed} onChange={setListed} />
        {!solo && <Toggle label={t("setup.invitedOnly")} checked={invitedOnly} onChange={setInvitedOnly} />}
        {!solo && playerName() !== null && (
          <Toggle label={t("setup.playersOnly")} checked={playersOnly} onChange={setPlayersOnly} />
        )}
        <Toggle label={t("setup.spectatorChat")} checked={spectatorChat} onChange={setSpectatorChat} />
        {canRate && <Toggle label={t("rated")} checked={rated} onChange={setRated} />}
        {!isRated && !solo && <Toggle label={t("setup.hints")} checked={hints} onChange={setHints} />}
        {!solo && <BroadcastChoice value={broadcast} onChange={setBroadcast} />}
        <Problem text={problem} />
        <button type="submit" class="primary" disabled={busy}>
          {t("setup.create")}
        </button>
      </form>
    </div>
  );
}

export function Setup({ id }: { id: string }): JSX.Element {
  const game = useLoad(async () => {
    const [games, loaded] = await Promise.all([listGames(), loadGame(id)]);
    const listed = games.find((each) => each.id === id);
    if (!listed) throw noSuchGame();
    return { game: listed, loaded };
  }, [id]);
  return (
    <Page title={gameName(id)}>
      <Await load={game}>{(found) => <SetupForm key={id} {...found} />}</Await>
    </Page>
  );
}
