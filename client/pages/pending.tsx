import type { ComponentChildren, JSX } from "preact";
import type { Me } from "../../shared/protocol/club/home.ts";
import type { Challenge } from "../../shared/protocol/club/pairing.ts";
import { useGo } from "../app/address.ts";
import { isolate, t } from "../app/language.ts";
import { server } from "../net/api.ts";
import { takeSeat } from "../net/seats.ts";
import { ownName } from "../ui/fields.tsx";
import { Act } from "../ui/forms.tsx";
import { day, useNow, when } from "../ui/times.ts";
import { gameName } from "./games.ts";
import { criteriaInWords, termsInWords } from "./pairing/criteria.tsx";

// What the visitor has under way that is not a match yet.

const REDRAW_MS = 15_000;

function Line({
  href,
  title,
  facts,
  children,
}: {
  href: string;
  title: string;
  facts?: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <li>
      <span>
        <a href={href}>{title}</a>
        {facts && <small>{facts}</small>}
      </span>
      {children}
    </li>
  );
}

function Panel({ title, children }: { title: string; children: JSX.Element[] }): JSX.Element | null {
  if (children.length === 0) return null;
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      <ul class="rows">{children}</ul>
    </section>
  );
}

export function Challenges({ challenges }: { challenges: Challenge[] }): JSX.Element {
  const go = useGo();
  return (
    <Panel title={t("hall.challenges")}>
      {challenges.map(({ match, game, seat, from, ...terms }) => (
        <Line
          key={match}
          href={`m/${match}`}
          title={t("hall.challenge", { who: isolate(from), game: gameName(game) })}
          facts={termsInWords(terms)}
        >
          <Act
            look="primary"
            label={t("hall.accept")}
            job={() => takeSeat(match, seat, ownName()).then(() => go(`m/${match}`))}
          />
          <Act look="plain" label={t("hall.decline")} job={() => server().call("decline", { match })} />
        </Line>
      ))}
    </Panel>
  );
}

export function Pending({ you }: { you: Me }): JSX.Element {
  const now = useNow(REDRAW_MS);
  const { until } = you.holiday;
  const tournaments = you.tournaments
    .filter(({ status, checkedIn }) => status === "open" || !checkedIn)
    .map(({ id, title, startAt, status, checkedIn, checkInFrom }) => (
      <Line
        key={id}
        href={`t/${id}`}
        title={isolate(title)}
        facts={startAt && status === "open" ? t("pending.starts", { time: when(startAt) }) : undefined}
      >
        {checkedIn && <span class="tag good">{t("pending.checkedIn")}</span>}
        {!checkedIn && now >= checkInFrom && (
          <Act look="primary" label={t("pending.checkIn")} job={() => server().call("checkIn", { id })} />
        )}
      </Line>
    ));
  const sent = you.challengesSent.map(({ match, game, to, ...terms }) => (
    <Line
      key={match}
      href={`m/${match}`}
      title={t("pending.challenge", { who: isolate(to), game: gameName(game) })}
      facts={termsInWords(terms)}
    >
      <Act look="plain" label={t("challenge.cancel")} job={() => server().call("decline", { match })} />
    </Line>
  ));
  const seeks = you.seeks.map(({ id, ...criteria }) => (
    <Line
      key={id}
      href={`g/${criteria.game}/opponents`}
      title={t("pending.seek", { game: gameName(criteria.game) })}
      facts={criteriaInWords(criteria)}
    >
      <Act look="plain" label={t("pending.stop")} job={() => server().call("withdrawSeek", { id })} />
    </Line>
  ));
  const account = [
    ...(until !== null && until > now ? [t("pending.holiday", { day: day(until - 1) })] : []),
    ...(you.name === null ? [] : you.failingChannels.map((kind) => t("pending.noticeFailed", { kind }))),
  ].map((title) => <Line key={title} href="account" title={title} />);
  return <Panel title={t("pending.title")}>{[...tournaments, ...sent, ...seeks, ...account]}</Panel>;
}
