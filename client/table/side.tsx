import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../app/language.ts";
import { Credit } from "../kit/loaded.tsx";
import { GLYPHS, IconButton } from "../ui/controls.tsx";
import { Log } from "./play/log.tsx";
import { Chat, unmutedChat } from "./social/chat.tsx";
import { useScene, useTable } from "./state/table-state.ts";

type Tab = "log" | "chat" | "own";

/** The log, the chat and the game's own tab. On a phone they are a drawer that opens below the prompt. */
export function Side(): JSX.Element {
  const { game, session, text, look } = useTable();
  const { client, entry } = game;
  const scene = useScene();
  const [picked, setPicked] = useState<Tab>("log");
  const [drawn, setDrawn] = useState(false);
  const ownTitle = client.tab?.title(scene);
  const tab = picked === "own" && !ownTitle ? "log" : picked;

  const chat = unmutedChat(session);
  const read = useRef(chat.at(-1)?.seq ?? 0);
  if (tab === "chat" && (drawn || matchMedia("(width > 56.25em)").matches)) read.current = chat.at(-1)?.seq ?? 0;
  const unread = chat.filter(({ seq }) => seq > read.current).length;

  const button = (each: Tab, title: string): JSX.Element => {
    const open = (): void => {
      setDrawn(each !== tab || !drawn);
      setPicked(each);
    };
    return (
      <button type="button" aria-pressed={each === tab} onClick={open}>
        {title} {each === "chat" && unread > 0 && <span class="tag gold">{unread}</span>}
      </button>
    );
  };
  return (
    <aside class={`side ${drawn ? "drawn" : ""}`}>
      <div class="tabs">
        {button("log", t("log"))}
        {button("chat", t("chat"))}
        {ownTitle && button("own", text(ownTitle))}
        {drawn && <IconButton outline={GLYPHS.close} label={t("close")} onClick={() => setDrawn(false)} />}
      </div>
      <div class="side-body">
        {tab === "log" && <Log />}
        {tab === "chat" && <Chat session={session} look={look} />}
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
