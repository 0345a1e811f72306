import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { range } from "../../shared/core/lists.ts";
import { clipped, tidy } from "../../shared/core/text.ts";
import { changedRules, hasHouseRules } from "../../shared/core/house-rules.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { SeatKind, Settings } from "../../shared/protocol/protocol.ts";
import { useGo } from "../app/address.ts";
import { isolate, t } from "../app/language.ts";
import { playerName } from "../app/site.ts";
import { seatLook } from "../board/seats.ts";
import { wordsOf, type LoadedGame } from "../kit/loaded.tsx";
import { HouseRules } from "../table/help/house-rules.tsx";
import { openMatch } from "../table/start.ts";
import { OPPONENT_LEVELS } from "../ui/bots.ts";
import { BroadcastChoice } from "../ui/broadcast.tsx";
import { Choice, SeatMark, Toggle } from "../ui/controls.tsx";
import { LineInput, NameField, ownName } from "../ui/fields.tsx";
import { Page } from "../ui/frame.tsx";
import { Await, Problem, useJob, useLoad } from "../ui/loading.tsx";
import { ClockChoice } from "./clocks.tsx";
import { club } from "./club/words.ts";
import { gameName, listGames, loadGame, noSuchGame, type ListedGame } from "./games.ts";
import { GameIntro } from "./game-intro.tsx";
import { GameOptions } from "./options-form.tsx";
import { Balance } from "./setup/balance.tsx";
import { namesASetup, readTerms, rulesPath, type Reading } from "./setup/links.ts";
import { SaveAndShare, SavedSetups, useSavedSetups } from "./setup/saved.tsx";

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
  const query = new URLSearchParams(location.search);
  const [linked] = useState(() => readTerms(game, query));
  const [linkedName] = useState(clipped(tidy(query.get("name") ?? ""), LIMITS.nameGraphemes));
  const [isLinked, setLinked] = useState(namesASetup(game, query));
  const [isWhole, setWhole] = useState(linked.whole);
  const [title, setTitle] = useState(linkedName);
  const saved = useSavedSetups(game.id);
  const [count, setCount] = useState(linked.seats);
  const [sitters, setSitters] = useState<Sitter[]>(range(seats.max).map((seat) => (seat === 0 ? "me" : "human")));
  const [names, setNames] = useState<string[]>(range(seats.max).map(() => ""));
  const [options, setOptions] = useState(linked.options);
  const [hidden, setHidden] = useState(client.hiddenOptions?.(options) ?? []);
  const [clock, setClock] = useState(linked.clock);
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

  const terms = { seats: count, options, clock };
  function changeCount(other: number): void {
    setCount(other);
    setSitters(keepingMe(sitters, other));
  }
  function adopt(reading: Reading, name: string): void {
    changeCount(reading.seats);
    setOptions(reading.options);
    setHidden(client.hiddenOptions?.(reading.options) ?? []);
    setClock(reading.clock);
    setTitle(name);
    setWhole(reading.whole);
    setLinked(false);
  }

  const canRate =
    entry.rated &&
    !hasHouseRules(entry.houseRules, options) &&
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
      <GameIntro game={game} rules={rulesPath(game.id, changedRules(entry.houseRules, options))} />
      <form class="panel" onSubmit={submit}>
        <h2>{isLinked && linkedName ? club("setups.shared", { name: isolate(linkedName) }) : t("game.setUp")}</h2>
        {!isWhole && <Problem text={club("setups.partly")} />}
        {isLinked && <HouseRules entry={entry} options={options} />}
        <SavedSetups game={game} setups={saved.setups} terms={terms} onPick={adopt} />
        <div class="pair">
          <NameField />
          {seats.max > seats.min && (
            <Choice
              label={t("setup.count")}
              value={count}
              options={range(seats.max + 1)
                .slice(seats.min)
                .map((each) => [each, String(each)])}
              onChange={changeCount}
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
        <GameOptions
          game={game}
          translate={translate}
          options={options}
          hidden={hidden}
          onChange={setOptions}
          onPreset={(preset) => setHidden(client.hiddenOptions?.(preset) ?? [])}
        />
        <SaveAndShare game={game} saved={saved} terms={terms} name={title} onName={setTitle} />
        <Balance key={JSON.stringify([count, options])} game={game} seats={count} options={options} />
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
