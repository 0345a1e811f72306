import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Given } from "../../../shared/protocol/operation.ts";
import type { SiteOperations } from "../../../shared/protocol/routes.ts";
import { idIn } from "../../app/address.ts";
import { language } from "../../app/language.ts";
import { site } from "../../app/site.ts";
import { server } from "../../net/api.ts";
import { Act, Field, Form } from "../../ui/forms.tsx";
import { Page } from "../../ui/frame.tsx";
import { Await, useLoad } from "../../ui/loading.tsx";
import { NotifyToggle } from "../../ui/notify.tsx";
import { when } from "../../ui/times.ts";
import { Section } from "../club/parts.tsx";
import { club } from "../club/words.ts";

/** What came of the last notice by each channel, and a way to try it. */
function Channels({ channels, emailConfirmed }: Given<SiteOperations["notices"]>): JSX.Element {
  return (
    <ul class="rows" aria-live="polite">
      {channels.map(({ kind, last, stopped }) => (
        <li key={kind}>
          <span>
            <strong>{club(`channel.${kind}`)}</strong> {club(`delivery.${last?.result ?? "none"}`)}{" "}
            {stopped && club("delivery.stopped")}
            {last && <small>{when(last.at)}</small>}
          </span>
          {(kind !== "email" || emailConfirmed) && (
            <Act look="plain" label={club("notices.test")} job={() => server().call("testNotice", { kind })} />
          )}
        </li>
      ))}
    </ul>
  );
}

export function NoticeSettings(): JSX.Element {
  const settings = useLoad((api, after) => api.call("notices", { after }), [], true);
  const canMail = site.value.email;
  function save(webhook: string, email: string): Promise<string> {
    const changed = canMail && email !== (settings.value?.email ?? "");
    const saving = server().call("setNotices", {
      webhook: webhook || null,
      email: changed ? email || null : undefined,
      language,
    });
    return saving.then(() => club("saved"));
  }
  return (
    <Section title={club("notices.title")}>
      <p class="quiet">{club("notices.lead")}</p>
      <NotifyToggle />
      <Await load={settings}>
        {({ webhook, email, emailConfirmed }) => (
          <Form submit={club("save")} onSubmit={(field) => save(field("webhook"), field("email"))}>
            {canMail && <Field label={club("notices.email")} name="email" type="email" defaultValue={email ?? ""} />}
            {email && !emailConfirmed && <p class="quiet">{club("notices.unconfirmed")}</p>}
            <Field label={club("notices.webhook")} name="webhook" type="url" defaultValue={webhook ?? ""} />
          </Form>
        )}
      </Await>
      {settings.value && <Channels {...settings.value} />}
    </Section>
  );
}

/** Where a link in an email leads. It waits for a press, since mail scanners open links unasked. */
export function MailPage({ code, act }: { code: string; act: string }): JSX.Element {
  const job = idIn(act) === "confirm" ? "confirm" : "stop";
  const [done, setDone] = useState(false);
  const send = (): Promise<void> =>
    server()
      .call(`${job}Email`, { code })
      .then(() => setDone(true));
  return (
    <Page title={club("notices.title")}>
      <h1>{club("notices.title")}</h1>
      <div class="row">
        {done ? (
          <p role="status">{club(`mail.${job}.done`)}</p>
        ) : (
          <Act look="primary" label={club(`mail.${job}`)} job={send} />
        )}
      </div>
    </Page>
  );
}
