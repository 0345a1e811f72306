import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../shared/core/play.ts";
import { t } from "../../app/language.ts";
import { cookieToken, recall, storageRefused } from "../../app/storage.ts";
import { Question } from "../../ui/dialog.tsx";
import { Share } from "../../ui/share.tsx";
import { seatLink } from "../links.ts";
import { useTable } from "../state/table-state.ts";

/** Notices and tips, which keep off the board so that they cover no target, and the question that the table is asking. */
export function Messages(): JSX.Element {
  const { notices, session } = useTable();
  const { notice, tip, question } = notices;
  const asked = question.value;
  return (
    <>
      <div class="notices">
        <div role="status">
          {!session.online.value && <p class="offline">{t("notice.offline")}</p>}
          {notice.value && <p>{notice.value}</p>}
        </div>
        {!notice.value && tip.value && <p class="tip">{tip.value}</p>}
      </div>
      {asked && <Question {...asked} />}
    </>
  );
}

/** Warns a player whose seat would be lost with the tab. */
export function StorageWarning({ seat }: { seat: Seat }): JSX.Element | null {
  const { session } = useTable();
  const [read, setRead] = useState(false);
  if (!storageRefused.value || read || recall(session.id).tokens[seat] === cookieToken(seat)) return null;
  return (
    <details class="banner">
      <summary>{t("notice.noStorage")}</summary>
      <Share label={t("menu.seatLink")} url={seatLink(session.id, seat)} />
      <button type="button" onClick={() => setRead(true)}>
        {t("coach.finish")}
      </button>
    </details>
  );
}
