import type { JSX } from "preact";
import { useGo } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { profilePath, site } from "../../app/site.ts";
import { endSession, loadSite, setVisitor } from "../../net/account.ts";
import { server } from "../../net/api.ts";
import { Act, Field, Form } from "../../ui/forms.tsx";
import { Page } from "../../ui/frame.tsx";
import { Name } from "../../ui/people.tsx";
import { Section, SignInFirst } from "../club/parts.tsx";
import { club } from "../club/words.ts";
import { HolidaySettings } from "./holiday.tsx";
import { Keys } from "./keys.tsx";
import { NoticeSettings } from "./notices.tsx";
import { ProofDialog, withProof } from "./proof.tsx";

function Blocks({ names }: { names: string[] }): JSX.Element {
  return (
    <Section title={club("blocks.title")}>
      <ul class="rows">
        {names.map((name) => (
          <li key={name}>
            <span>
              <Name name={name} player />
            </span>
            <Act look="plain" label={club("unblock")} job={() => server().call("unblock", { name }).then(loadSite)} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Settings({ name, blocks }: { name: string; blocks: string[] }): JSX.Element {
  const go = useGo();
  const leave = (request: () => Promise<unknown>): Promise<void> => endSession(request).then(() => go(""));
  const rename = (wanted: string): Promise<string> =>
    server()
      .call("rename", { name: wanted })
      .then(setVisitor)
      .then(() => club("saved"));
  return (
    <>
      <div class="row">
        <a class="button" href={profilePath(name)}>
          {club("account.profile")}
        </a>
        <Act label={club("account.signOut")} job={() => leave(() => server().call("signOut", {}))} />
      </div>
      <div class="columns">
        <NoticeSettings />
        <HolidaySettings />
        <Section title={t("name.label")}>
          <Form submit={club("account.rename")} onSubmit={(field) => rename(field("name"))}>
            <Field label={club("account.newName")} name="name" defaultValue={name} required />
          </Form>
        </Section>
        <Keys />
        {blocks.length > 0 && <Blocks names={blocks} />}
        <Section title={club("data.title")}>
          <a class="button" href="api/me/data" download="postern-data.json">
            {club("data.download")}
          </a>
          <p class="quiet">{club("data.eraseLead")}</p>
          <Form
            submit={club("data.erase")}
            onSubmit={(field) => withProof(() => leave(() => server(0).call("erase", { name: field("name") })))}
          >
            <Field label={club("data.typeName")} name="name" autocomplete="off" required />
          </Form>
        </Section>
      </div>
      <ProofDialog />
    </>
  );
}

export function Account(): JSX.Element {
  const { you } = site.value;
  return (
    <Page title={t("nav.account")}>
      <h1>{t("nav.account")}</h1>
      {you?.name ? <Settings name={you.name} blocks={you.blocks} /> : <SignInFirst />}
    </Page>
  );
}
