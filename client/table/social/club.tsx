import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Given } from "../../../shared/protocol/operation.ts";
import type { SiteOperations } from "../../../shared/protocol/routes.ts";
import { t } from "../../app/language.ts";
import { site } from "../../app/site.ts";
import { loadSite } from "../../net/account.ts";
import { server } from "../../net/api.ts";
import { SeatMark } from "../../ui/controls.tsx";
import { useLoad } from "../../ui/loading.tsx";
import { useTable } from "../state/table-state.ts";

const RATING_POLL_MS = 1500;

/** Leads to another match that waits for this player, once this one does not. */
export function NextMatch(): JSX.Element | null {
  const { id, seat, prompt } = useTable().session.snapshot;
  const idle = seat !== null && !prompt?.due;
  useEffect(() => void (idle && site.peek().you && loadSite()), [idle]);
  const next = site.value.you?.matches.find((match) => match.due && match.id !== id);
  return idle && next ? (
    <a class="button offer" href={`m/${next.id}`} title={t("table.nextTip")}>
      {t("table.next")}
    </a>
  ) : null;
}

/** What a rated match did to each rating. The server works it out a moment after the end. */
export function RatingChanges(): JSX.Element | null {
  const { session, nameOf, look } = useTable();
  const [changes, setChanges] = useState<Given<SiteOperations["ratingChanges"]>["changes"]>([]);
  const waiting = changes.length === 0;
  useLoad(
    async () => waiting && setChanges((await server().call("ratingChanges", { match: session.id })).changes),
    [waiting],
    waiting ? RATING_POLL_MS : undefined,
  );
  if (waiting) return null;
  return (
    <dl class="revealed">
      <dt>{t("nav.ratings")}</dt>
      {changes.map(({ seat, before, after }) => (
        <dd key={seat}>
          <SeatMark look={look(seat)} /> <strong>{nameOf(seat)}</strong>{" "}
          {t("end.rating", { rating: Math.round(after), change: Math.round(after) - Math.round(before) })}
        </dd>
      ))}
    </dl>
  );
}
