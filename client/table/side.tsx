import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../app/language.ts";
import { Credit } from "../kit/loaded.tsx";
import { GLYPHS, IconButton } from "../ui/controls.tsx";
import { isNarrow } from "../ui/screen.ts";
import { PlanPanel } from "./plan/panel.tsx";
import { Log } from "./play/log.tsx";
import { Chat, unmutedChat, unreadChat } from "./social/chat.tsx";
import { Players } from "./social/players.tsx";
import { useScene, useTable } from "./state/table-state.ts";
import { AiredChances } from "./watching/broadcast.tsx";

type Tab = "log" | "chat" | "players" | "plan" | "own";

/** The log, the chat, the plan and the game's own tab. On a phone they are a drawer that opens below the prompt. */
export function Side({ asText }: { asText: boolean }): JSX.Element {
  const { game, session, text, look } = useTable();
  const { client, entry } = game;
  const scene = useScene();
  const [picked, setPicked] = useState<Tab>("log");
  const [drawn, setDrawn] = useState(false);
  const ownTitle = client.tab?.title(scene);
  const gone = (picked === "own" && !ownTitle) || (picked === "players" && !(drawn && isNarrow()));
  const tab = gone ? "log" : picked;
  const { seat, seats } = session.snapshot;

  const chat = unmutedChat(session);
  const read = useRef(chat.at(-1)?.seq ?? 0);
  const inView = tab === "chat" && (drawn || !isNarrow());
  if (inView) read.current = chat.at(-1)?.seq ?? 0;
  // The server counts for a seat, also what came while its player was away.
  const unread = (seat === null ? chat.filter(({ seq }) => seq > read.current) : unreadChat(session)).length;

  // Someone who plays alone has nobody to talk to until a spectator comes.
  const hasCompany =
    (seats.length > 1 && !session.snapshot.puzzle) ||
    seat === null ||
    session.snapshot.spectators > 0 ||
    chat.length > 0;

  const button = (each: Tab, title: string): JSX.Element => {
    const open = (): void => {
      setDrawn(each !== tab || !drawn);
      setPicked(each);
    };
    return (
      <button type="button" data-tab={each} aria-pressed={each === tab} onClick={open}>
        {title} {each === "chat" && !inView && unread > 0 && <span class="tag gold">{unread}</span>}
      </button>
    );
  };
  return (
    <aside class={`side ${drawn ? "drawn" : ""}`}>
      <div class="tabs">
        {button("log", t("log"))}
        {(hasCompany || tab === "chat") && button("chat", t("chat"))}
        {seats.length > 1 && button("players", t("players"))}
        {button("plan", t("plan"))}
        {ownTitle && button("own", text(ownTitle))}
        {drawn && <IconButton outline={GLYPHS.close} label={t("close")} onClick={() => setDrawn(false)} />}
      </div>
      <div class="side-body">
        {tab === "log" && session.airing.manner.value === "delayed" && <AiredChances />}
        {tab === "log" && <Log />}
        {tab === "plan" && <PlanPanel inView={drawn || !isNarrow()} asText={asText} />}
        {tab === "chat" && <Chat session={session} look={look} inView={inView} />}
        {tab === "players" && <Players />}
        {tab === "own" && client.tab && (
          <div class="own-tab">
            <client.tab.Panel scene={scene} />
          </div>
        )}
      </div>
      {entry.creditLink && <Credit entry={entry} />}
    </aside>
  );
}
