import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isolate, t } from "../../app/language.ts";
import { playerName, site } from "../../app/site.ts";
import { server } from "../../net/api.ts";
import { Act, Field, Form } from "../../ui/forms.tsx";
import { Page } from "../../ui/frame.tsx";
import { Await, useLoad } from "../../ui/loading.tsx";
import { Name } from "../../ui/people.tsx";
import { Share } from "../../ui/share.tsx";
import { Section, SignInFirst } from "../club/parts.tsx";
import { when } from "../../ui/times.ts";
import { club } from "../club/words.ts";
import { LiveMatches, Reports, Sanctions, type Overview } from "./reports.tsx";

function Members({
  players,
  onSearch,
}: Pick<Overview, "players"> & { onSearch: (search: string) => void }): JSX.Element {
  return (
    <Section title={t("players")}>
      <Form submit={club("admin.search")} onSubmit={(field) => Promise.resolve(onSearch(field("search")))}>
        <Field label={club("admin.searchFor")} name="search" />
      </Form>
      <ul class="rows">
        {players.map((player) => {
          const { id, name, admin } = player;
          return (
            <li key={id}>
              <span>
                <Name name={name} player />{" "}
                {(["admin", "muted", "banned"] as const).map(
                  (mark) => player[mark] && <span class="tag">{club(`admin.is.${mark}`)}</span>,
                )}
              </span>
              {name !== playerName() && (
                <div class="row">
                  <Sanctions {...player} />
                  <Act
                    look="plain"
                    label={club(admin ? "admin.demote" : "admin.promote")}
                    question={admin ? undefined : club("admin.promoteSure", { who: isolate(name) })}
                    job={() => server().call("moderate", { id, admin: !admin })}
                  />
                </div>
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

function Guests({ guests }: Pick<Overview, "guests">): JSX.Element {
  return (
    <Section title={club("admin.guests")}>
      <ul class="rows">
        {guests.map((guest) => (
          <li key={guest.id}>
            <span>
              <bdi>{guest.name || t("name.guest")}</bdi>{" "}
              {(["muted", "banned"] as const).map(
                (mark) => guest[mark] && <span class="tag">{club(`admin.is.${mark}`)}</span>,
              )}
            </span>
            <div class="row">
              <Sanctions {...guest} />
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Invitations({ invitations }: Pick<Overview, "invitations">): JSX.Element {
  const [made, setMade] = useState<{ id: string; link: string } | null>(null);
  const invite = (uses: string, days: string): Promise<void> =>
    server()
      .call("invite", { uses: Number(uses), days: Number(days) })
      .then(setMade);
  return (
    <Section title={club("admin.invitations")}>
      <Form submit={club("admin.invite")} onSubmit={(field) => invite(field("uses"), field("days"))}>
        <div class="pair">
          <Field label={club("admin.uses")} name="uses" type="number" min={1} max={1000} defaultValue="1" required />
          <Field label={club("admin.days")} name="days" type="number" min={1} max={365} defaultValue="14" required />
        </div>
      </Form>
      <p class="quiet">{club("admin.invitationLasts")}</p>
      {made && invitations.some(({ id }) => id === made.id) && <Share label={t("gather.invite")} url={made.link} />}
      <ul class="rows">
        {invitations.map(({ id, usesLeft, expiresAt }) => (
          <li key={id}>
            <span>{club("admin.invitation", { count: usesLeft, until: when(expiresAt) })}</span>
            <Act look="plain" label={club("admin.uninvite")} job={() => server().call("uninvite", { id })} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Acts({ log }: Pick<Overview, "log">): JSX.Element {
  return (
    <Section title={club("admin.log")}>
      <ul class="rows">
        {log.map(({ at, by, act, player, match }) => (
          <li>
            <span>
              {club("admin.act", { act })} <bdi>{player}</bdi>{" "}
              {match && <a href={`m/${match}`}>{club("admin.theMatch")}</a>}
              <small>
                {isolate(by ?? club("admin.commandLine"))} · {when(at)}
              </small>
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Desk(): JSX.Element {
  const [search, setSearch] = useState("");
  const overview = useLoad((api, after) => api.call("admin", { search: search || undefined, after }), [search], true);
  const announce = (text: string): Promise<string> =>
    server()
      .call("announce", { text })
      .then(() => club("saved"));
  return (
    <Await load={overview}>
      {({ missingSettings, stuckJobs, reports, players, guests, invitations, matches, log }) => (
        <div class="columns">
          {missingSettings.length + stuckJobs.length > 0 && (
            <Section title={club("admin.settings")}>
              {missingSettings.map((name) => (
                <p class="problem">{club(`admin.missing.${name}`)}</p>
              ))}
              {stuckJobs.map((stuck) => (
                <p class="problem">{club("admin.stuck", stuck)}</p>
              ))}
            </Section>
          )}
          <Reports reports={reports} />
          <Members players={players} onSearch={setSearch} />
          {guests.length > 0 && <Guests guests={guests} />}
          <Invitations invitations={invitations} />
          <LiveMatches matches={matches} />
          <Section title={club("admin.announcement")}>
            <Form submit={club("save")} onSubmit={(field) => announce(field("text"))}>
              <Field label={club("admin.announcementText")} name="text" defaultValue={site.peek().announcement} />
            </Form>
          </Section>
          <Acts log={log} />
        </div>
      )}
    </Await>
  );
}

export function Admin(): JSX.Element {
  const { you } = site.value;
  return (
    <Page title={t("nav.admin")}>
      <h1>{t("nav.admin")}</h1>
      {you?.admin ? <Desk /> : you?.name ? <p>{club("admin.only")}</p> : <SignInFirst />}
    </Page>
  );
}
