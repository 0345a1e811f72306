import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { unique } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { Channel } from "../../../shared/protocol/protocol.ts";
import { isolate, t } from "../../app/language.ts";
import { site } from "../../app/site.ts";
import { recall, remember } from "../../app/storage.ts";
import type { SeatLook } from "../../board/seats.ts";
import { randomId, server } from "../../net/api.ts";
import { GLYPHS, Icon, SeatMark } from "../../ui/controls.tsx";
import { LineInput, ownName } from "../../ui/fields.tsx";
import { Act } from "../../ui/forms.tsx";
import { Problem, useJob } from "../../ui/loading.tsx";
import { Name, ReportButton } from "../../ui/people.tsx";
import { speakerOf, type MatchSession, type Said } from "../state/session.ts";

interface Unsent {
  text: string;
  channel: Channel | null;
}

/** By match and seat, so that a half-typed message outlasts its tab, and the next player at this device is not shown it. */
const unsent = signal<Record<string, Unsent>>({});

export function unmutedChat(session: MatchSession): Said[] {
  const { muted } = recall(session.id);
  const blocked = site.value.you?.blocks ?? [];
  return session.chat.value.filter(
    (said) => !muted.includes(speakerOf(said)) && !(said.player && blocked.includes(said.name)),
  );
}

/** Of a seat. The server's count includes the messages of people who are muted here. */
export function unreadChat(session: MatchSession): Said[] {
  const { unread } = session.snapshot;
  const latest = unread > 0 ? session.chat.value.filter(({ seat }) => seat !== null).slice(-unread) : [];
  return unmutedChat(session).filter((said) => latest.includes(said));
}

function useMarkRead(session: MatchSession, inView: boolean): void {
  const { unread } = session.snapshot;
  useEffect(() => {
    const mark = (): void =>
      void (inView && unread > 0 && !document.hidden && session.ask("markRead", {}).catch(() => undefined));
    mark();
    document.addEventListener("visibilitychange", mark);
    return () => document.removeEventListener("visibilitychange", mark);
  }, [inView, unread]);
}

interface ChatProps {
  session: MatchSession;
  look: (seat: Seat) => SeatLook;
  /** False while a phone's drawer hides it. */
  inView: boolean;
}

/** Spectators who share a name are numbered, in the order in which they first spoke. */
function namesIn(chat: readonly Said[]): (said: Said) => string {
  const speakers = new Map<string, string[]>();
  for (const said of chat)
    if (said.seat === null) speakers.set(said.name, unique([...(speakers.get(said.name) ?? []), speakerOf(said)]));
  return (said) => {
    const namesakes = (said.seat === null && speakers.get(said.name)) || [];
    return namesakes.length > 1 ? `${said.name} ${namesakes.indexOf(speakerOf(said)) + 1}` : said.name;
  };
}

export function Chat({ session, look, inView }: ChatProps): JSX.Element {
  useMarkRead(session, inView);
  const { channels, seat, status } = session.snapshot;
  const writer = `${session.id} ${seat}`;
  const { text, channel: picked } = unsent.value[writer] ?? { text: "", channel: null };
  const keep = (changes: Partial<Unsent>): void =>
    void (unsent.value = { ...unsent.peek(), [writer]: { text, channel: picked, ...changes } });
  const [muted, setMuted] = useState(recall(session.id).muted);
  const { problem, run } = useJob();
  // The most private channel comes last, and is the default, so that a slip gives nothing away.
  const channel = picked && channels.includes(picked) ? picked : channels.at(-1);

  // What they wrote would go to the gallery, which they leave as they sit down.
  const standing = seat === null && status === "open";

  const nameShown = namesIn(session.chat.value);

  function mute(speakers: string[]): void {
    remember(session.id, (memory) => (memory.muted = speakers));
    setMuted(speakers);
  }

  function send(event: Event): void {
    event.preventDefault();
    if (text.trim() === "") return;
    run(async () => {
      remember(session.id, (memory) => (memory.sender ??= randomId()));
      await session.ask("chat", { text, channel, name: ownName(), sender: recall(session.id).sender });
      if (unsent.peek()[writer]?.text === text) keep({ text: "" });
    });
  }

  return (
    <div class="chat">
      <div class="from-end" role="group" aria-label={t("chat")} aria-live="polite" tabIndex={0}>
        <ol>
          {seat === null && status !== "finished" && (
            <li class="quiet">{t(standing ? "chat.sitFirst" : channel ? "chat.galleryNote" : "chat.galleryOff")}</li>
          )}
          {seat !== null && session.chat.value.length === 0 && <li class="quiet">{t("chat.empty")}</li>}
          {unmutedChat(session).map((said) => (
            <li key={said.seq} data-channel={said.channel}>
              {said.seat !== null && <SeatMark look={look(said.seat)} />}
              <span>
                <strong>
                  <Name name={nameShown(said)} player={said.player} apart />
                </strong>{" "}
                {said.channel !== "table" && <span class="tag">{t(`chat.${said.channel}`)}</span>}{" "}
                <bdi>{said.text}</bdi>
              </span>
              {(said.seat === null || said.seat !== seat) && (
                <button
                  type="button"
                  class="plain"
                  aria-label={t("chat.muteWho", { who: isolate(nameShown(said)) })}
                  onClick={() => mute([...muted, speakerOf(said)])}
                >
                  {t("chat.mute")}
                </button>
              )}
              {(said.seat === null || said.seat !== seat) && (
                <ReportButton
                  label={t("report.message", { who: isolate(nameShown(said)) })}
                  about={{ match: session.id, message: said.id }}
                >
                  <Icon outline={GLYPHS.flag} />
                </ReportButton>
              )}
              {site.value.you?.admin && (
                <Act
                  look="plain"
                  label={t("gather.remove")}
                  question={t("chat.removeSure", { who: isolate(said.name) })}
                  job={() => server().call("removeMessage", { match: session.id, message: said.id })}
                />
              )}
            </li>
          ))}
        </ol>
      </div>
      {muted.length > 0 && (
        <button type="button" class="plain" onClick={() => mute([])}>
          {t("chat.unmute", { count: muted.length })}
        </button>
      )}
      <Problem text={problem} />
      <form onSubmit={send}>
        {channels.length > 1 && (
          <select
            aria-label={t("chat.channel")}
            value={channel}
            onChange={(event) => keep({ channel: event.currentTarget.value as Channel })}
          >
            {channels.map((each) => (
              <option value={each}>{t(`chat.${each}`)}</option>
            ))}
          </select>
        )}
        <LineInput
          aria-label={t("chat.message")}
          placeholder={t("chat.message")}
          most={LIMITS.chatGraphemes}
          disabled={standing || !channel}
          value={text}
          onChange={(typed) => keep({ text: typed })}
        />
        <button type="submit" disabled={standing || !channel}>
          {t("chat.send")}
        </button>
      </form>
    </div>
  );
}
