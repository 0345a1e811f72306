import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { root } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { playerName, site } from "../../app/site.ts";
import { loadSite } from "../../net/account.ts";
import { GLYPHS, IconButton, SeatMark } from "../../ui/controls.tsx";
import { useLoad } from "../../ui/loading.tsx";
import { useFollowedVisitor } from "../../ui/visitor.ts";
import { useTable } from "../state/table-state.ts";

/** Leads to another match that waits for this player, once this one does not. */
export function NextMatch(): JSX.Element | null {
  const { id, seat, prompt, status } = useTable().session.snapshot;
  const idle = seat !== null && !prompt?.due;
  useEffect(() => void (idle && site.peek().you && loadSite()), [idle]);
  useFollowedVisitor(idle && status === "finished");
  const next = site.value.you?.matches.find((match) => match.due && match.id !== id);
  return idle && next ? (
    <a class="button offer" href={`m/${next.id}`} title={t("table.nextTip")}>
      {t("table.next")}
    </a>
  ) : null;
}

/** A notice's link may be opened in a browser where its player is not signed in. */
export function SignInToPlay(): JSX.Element | null {
  const { session, nameOf } = useTable();
  const { id, seat, seats, due } = session.snapshot;
  const [dismissed, setDismissed] = useState(false);
  const [awaited] = useState(due.find((each) => seats[each]?.player && !seats[each].online));
  const isItsPage = location.pathname.startsWith(`${root().pathname}m/`);
  if (
    dismissed ||
    seat !== null ||
    playerName() !== null ||
    !isItsPage ||
    awaited === undefined ||
    !due.includes(awaited)
  )
    return null;
  return (
    <div class="banner row">
      <span>{t("table.areYou", { who: nameOf(awaited) })}</span>
      <a class="button primary" href={`sign-in?then=m/${id}`}>
        {t("nav.signIn")}
      </a>
      <IconButton outline={GLYPHS.close} label={t("close")} onClick={() => setDismissed(true)} />
    </div>
  );
}

/** What a rated match did to each rating. */
export function RatingChanges(): JSX.Element | null {
  const { session, nameOf, look } = useTable();
  const { changes = [] } = useLoad((server) => server.call("ratingChanges", { match: session.id }), []).value ?? {};
  if (changes.length === 0) return null;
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
