import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { unique } from "../../shared/core/lists.ts";
import type { Seat } from "../../shared/core/play.ts";
import { changedRules } from "../../shared/core/house-rules.ts";
import type { SeatKind } from "../../shared/protocol/protocol.ts";
import { isolate, t } from "../app/language.ts";
import { playerName } from "../app/site.ts";
import { recall, seatsHeld } from "../app/storage.ts";
import { seatLook } from "../board/seats.ts";
import { Credit, wordsOf, type LoadedGame } from "../kit/loaded.tsx";
import { loadSite } from "../net/account.ts";
import { server } from "../net/api.ts";
import { takeSeat } from "../net/seats.ts";
import { HouseRules } from "../table/help/house-rules.tsx";
import { tableLink } from "../table/links.ts";
import { Chat } from "../table/social/chat.tsx";
import { kindName } from "../table/social/players.tsx";
import type { MatchSession } from "../table/state/session.ts";
import { OPPONENT_LEVELS } from "../ui/bots.ts";
import { BroadcastWarning } from "../ui/broadcast.tsx";
import { SeatMark } from "../ui/controls.tsx";
import { NameField, ownName } from "../ui/fields.tsx";
import { Act } from "../ui/forms.tsx";
import { Page } from "../ui/frame.tsx";
import { Problem, useJob } from "../ui/loading.tsx";
import { Name } from "../ui/people.tsx";
import { Share } from "../ui/share.tsx";
import { clockName } from "./clocks.tsx";
import { optionsInWords } from "./options.ts";
import { ChallengeNote, openChallenge } from "./pairing/challenge.tsx";
import { rulesPath } from "./setup/links.ts";

/** A match before its start: the invitation, the seats and the chat. */
export function Lobby({ session, game: { entry } }: { session: MatchSession; game: LoadedGame }): JSX.Element {
  const { id, seats, seat: mine, settings, hostAway, tournament } = session.snapshot;
  const [{ tokens }, { hostToken }] = [recall(id), session];
  const words = wordsOf(entry);
  const { busy, problem, run } = useJob();
  const empty = seats.flatMap(({ name }, seat) => (name === null ? seat : []));
  // A full table only waits for its deal, and its seats are fixed.
  const isFull = empty.length === 0;
  const challenge = isFull ? undefined : openChallenge(id);
  const arranger =
    isFull || challenge ? undefined : (hostToken ?? (hostAway && mine !== null ? tokens[mine] : undefined));

  // Another tab of this browser may take a seat.
  useEffect(() => {
    const isStanding = (): boolean => session.snapshot.seat === null;
    const follow = ({ key }: StorageEvent): void => {
      if (!key?.endsWith(id) || !isStanding()) return;
      void loadSite().then(() => isStanding() && seatsHeld(id).length > 0 && session.connect());
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);

  /** Two people who gave no name would both be "Guest". */
  function nameAt(seat: Seat): string {
    const taken = seats.some(({ name }, each) => each !== mine && name === ownName());
    return taken && ownName() === t("name.guest") ? `${ownName()} ${seat + 1}` : ownName();
  }

  /** Moving frees the old seat first, since taking the last empty one would start the match. */
  async function sit(seat: Seat): Promise<void> {
    if (mine === null && seatsHeld(id).length > 0) return session.connect();
    if (mine !== null) await session.free(mine);
    await takeSeat(id, seat, nameAt(seat));
    session.connect(seat);
  }

  function arrange(chosen: Seat[], kind: SeatKind): void {
    run(async () => {
      for (const seat of chosen) await server().match(id, arranger).ask("arrange", { seat, kind });
    });
  }

  const kinds: SeatKind[] = ["human", ...OPPONENT_LEVELS.map((level) => `bot:${level}` as const)];
  return (
    <Page title={words.name}>
      <div class="split">
        <section class="panel" aria-label={t("players")}>
          <h1>{words.name}</h1>
          <p class="facts">
            {isFull ? t("gather.dealing") : t("gather.waiting", { count: empty.length })} · {clockName(settings.clock)}
            {settings.rated && ` · ${t("rated")}`}
          </p>
          <p class="quiet">{optionsInWords(settings.options, entry)}</p>
          <HouseRules entry={entry} options={settings.options} />
          {tournament && (
            <p>
              <a href={`t/${tournament}`}>{t("nav.tournament")}</a>
            </p>
          )}
          {mine === null && settings.invitedOnly && !recall(id).invitation && <p>{t("gather.invitedOnly")}</p>}
          {mine === null && (settings.rated || settings.playersOnly) && playerName() === null && (
            <p>
              {t(settings.rated ? "gather.playersOnly" : "gather.signInFirst")}{" "}
              <a href={`sign-in?then=m/${id}`}>{t("nav.signIn")}</a>
            </p>
          )}
          <BroadcastWarning broadcast={settings.broadcast} />
          {mine === null && !isFull && <NameField />}
          {session.unseated.value && mine === null && <Problem text={t("seat.lost")} />}
          <ul class="seats">
            {seats.map(({ name, kind, player }, seat) => {
              const role = words[`seat.${seat}`] ?? t("seat.number", { number: seat + 1 });
              const taken = kind === "human" && name !== null;
              return (
                <li key={seat} class="seat-row">
                  <SeatMark look={seatLook(seat)} />
                  <span class="who">
                    <Name name={name ?? challenge?.to ?? t("gather.empty")} player={player} apart />
                    <span class="standing">
                      {[role, seat === mine ? t("seat.you") : kindName(kind)].filter(Boolean).join(" · ")}
                    </span>
                  </span>
                  {!taken && arranger && !settings.rated && (
                    <select
                      aria-label={t("gather.kindOf", { seat: role })}
                      value={kind}
                      onChange={(event) => arrange([seat], event.currentTarget.value as SeatKind)}
                    >
                      {unique([...kinds, kind]).map((each) => (
                        <option value={each}>{kindName(each) || t("gather.person")}</option>
                      ))}
                    </select>
                  )}
                  {name === null && !(challenge && mine !== null) && (
                    <button
                      type="button"
                      class={mine === null ? "primary" : ""}
                      disabled={busy}
                      onClick={() => run(() => sit(seat))}
                    >
                      {t(challenge ? "hall.accept" : mine === null ? "gather.sit" : "gather.move")}
                    </button>
                  )}
                  {taken && !isFull && !challenge && (hostToken ?? seatsHeld(id).includes(seat)) && (
                    <button type="button" class="plain" disabled={busy} onClick={() => run(() => session.free(seat))}>
                      {t(seat === mine ? "gather.standUp" : "gather.remove")}
                    </button>
                  )}
                  {taken && !isFull && hostToken && !seatsHeld(id).includes(seat) && (
                    <Act
                      look="plain"
                      label={t("gather.bar")}
                      question={t("gather.barSure", { who: isolate(name) })}
                      job={() => session.free(seat, true)}
                    />
                  )}
                </li>
              );
            })}
          </ul>
          <Problem text={problem} />
          {challenge && <ChallengeNote challenge={challenge} />}
          {!isFull && !challenge && <Share label={t("gather.invite")} url={tableLink(id)} />}
          {arranger && !settings.rated && (
            <button type="button" disabled={busy} onClick={() => arrange(empty, "bot:normal")}>
              {t("gather.fill")}
            </button>
          )}
        </section>
        <div class="game-intro">
          <img src={entry.cover} alt="" width={400} height={240} />
          <p>
            {words.blurb}{" "}
            <a href={rulesPath(entry.id, changedRules(entry.houseRules, settings.options))}>{t("rules")}</a>
          </p>
          <section class="panel lobby-chat" aria-label={t("chat")}>
            <Chat session={session} look={seatLook} inView />
          </section>
          <Credit entry={entry} />
        </div>
      </div>
    </Page>
  );
}
