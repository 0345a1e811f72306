import type { JSX } from "preact";
import type { Given } from "../../../shared/protocol/operation.ts";
import type { SiteOperations } from "../../../shared/protocol/routes.ts";
import { isolate, t } from "../../app/language.ts";
import { server } from "../../net/api.ts";
import { Act } from "../../ui/forms.tsx";
import { Section } from "../club/parts.tsx";
import { when } from "../../ui/times.ts";
import { club } from "../club/words.ts";
import { gameName } from "../games.ts";

export type Overview = Given<SiteOperations["admin"]>;

export function Reports({ reports }: Pick<Overview, "reports">): JSX.Element {
  return (
    <Section title={club("admin.reports")}>
      {reports.length === 0 && <p class="quiet">{club("admin.noReports")}</p>}
      <ul class="rows">
        {reports.map(({ id, at, by, reason, about, match, message }) => (
          <li key={id}>
            <span>
              {about && (
                <strong>
                  <bdi>{about.name}</bdi>:{" "}
                </strong>
              )}
              <bdi>{reason}</bdi>
              {message && (
                <q>
                  <bdi>{message.text}</bdi>
                </q>
              )}
              <small>
                {isolate(by ?? t("name.guest"))} · {when(at)}
              </small>
            </span>
            <div class="row">
              {match && (
                <a class="button plain" href={`m/${match}`}>
                  {t("list.watch")}
                </a>
              )}
              {match && message?.text && (
                <Act
                  look="plain"
                  label={club("admin.removeMessage")}
                  job={() => server().call("removeMessage", { match, message: message.id })}
                />
              )}
              {about?.id && <Sanctions {...about} id={about.id} />}
              <Act label={club("admin.closeReport")} job={() => server().call("closeReport", { id })} />
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Sanctions({
  id,
  name,
  muted,
  banned,
}: {
  id: string;
  name: string;
  muted: boolean;
  banned: boolean;
}): JSX.Element {
  return (
    <>
      <Act
        look="plain"
        label={club(muted ? "admin.unmute" : "admin.mute")}
        job={() => server().call("moderate", { id, muted: !muted })}
      />
      <Act
        look="plain"
        label={club(banned ? "admin.unban" : "admin.ban")}
        question={banned ? undefined : club("admin.banSure", { who: isolate(name) })}
        job={() => server().call("moderate", { id, banned: !banned })}
      />
    </>
  );
}

export function LiveMatches({ matches }: Pick<Overview, "matches">): JSX.Element {
  return (
    <Section title={club("admin.matches")}>
      {matches.length === 0 && <p class="quiet">{club("admin.noMatches")}</p>}
      <ul class="rows">
        {matches.map(({ id: match, game, seats }) => (
          <li key={match}>
            <span>
              <a href={`m/${match}`}>{gameName(game)}</a>
            </span>
            <div class="row">
              {seats.map(
                ({ name, kind }, seat) =>
                  kind === "human" &&
                  name !== null && (
                    <Act
                      look="plain"
                      label={club("admin.replace", { who: isolate(name) })}
                      question={club("admin.replaceSure", { who: isolate(name) })}
                      job={() => server().call("replaceSeat", { match, seat })}
                    />
                  ),
              )}
              <Act
                label={t("absence.end")}
                question={club("admin.endSure", { game: gameName(game) })}
                job={() => server().call("endMatch", { match })}
              />
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
