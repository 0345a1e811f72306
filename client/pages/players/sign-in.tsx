import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Me } from "../../../shared/protocol/club/home.ts";
import { idIn, root } from "../../app/address.ts";
import { isolate, t } from "../../app/language.ts";
import { playerName, site } from "../../app/site.ts";
import { matchesByToken, preferences } from "../../app/storage.ts";
import { loadSite, welcome } from "../../net/account.ts";
import { explain, server } from "../../net/api.ts";
import { Act, Field, Form } from "../../ui/forms.tsx";
import { Page } from "../../ui/frame.tsx";
import { Problem, useLoad } from "../../ui/loading.tsx";
import { Section } from "../club/parts.tsx";
import { club } from "../club/words.ts";
import { NewPassword } from "./new-password.tsx";
import { addPasskey, canUsePasskeys, signInByPasskey } from "./passkeys.ts";

type Done = (you: Me) => Promise<void>;

/**
 * A guest's cookie comes first, and becomes the player's with their name. So even if the answer is lost, someone
 * who has no password yet is signed in.
 */
async function register(name: string, password: string | undefined, invitation: string | undefined): Promise<Me> {
  await server(0).call("guest", { invitation });
  try {
    return await server(0).call("register", { name, invitation, password });
  } catch (error) {
    const { you } = await server().call("site", {});
    if (you?.name) return you;
    throw error;
  }
}

function Join({ invitation, onDone }: { invitation?: string; onDone: Done }): JSX.Element {
  const [byPasskey, setByPasskey] = useState(canUsePasskeys());
  /** Someone who has a name, and as yet no way to sign in with it. */
  const [keyless, setKeyless] = useState<Me | null>(null);
  async function join(name: string, password: string): Promise<void> {
    if (keyless)
      return server()
        .call("setPassword", { password })
        .then(() => onDone(keyless));
    const you = await register(name, byPasskey ? undefined : password, invitation);
    if (!byPasskey || (await addPasskey().catch(() => false))) return onDone(you);
    setKeyless(you);
    setByPasskey(false);
  }
  return (
    <Section title={club("join.title")}>
      <p class="quiet">{club(keyless ? "join.noPasskey" : "join.lead")}</p>
      <Form
        submit={club(keyless ? "password.set" : byPasskey ? "join.byPasskey" : "join.title")}
        onSubmit={(field) => join(field("name"), field("password"))}
      >
        {!keyless && (
          <Field
            label={t("name.label")}
            name="name"
            autocomplete="username"
            defaultValue={preferences.peek().name}
            required
          />
        )}
        {!byPasskey && <NewPassword />}
      </Form>
      {canUsePasskeys() && !keyless && (
        <button type="button" class="plain" onClick={() => setByPasskey(!byPasskey)}>
          {club(byPasskey ? "join.usePassword" : "join.usePasskey")}
        </button>
      )}
    </Section>
  );
}

function Return({ onDone }: { onDone: Done }): JSX.Element {
  const signIn = (name: string, password: string): Promise<void> =>
    server(0).call("signIn", { name, password }).then(onDone);
  return (
    <Section title={t("nav.signIn")}>
      {canUsePasskeys() && (
        <Act label={club("signIn.byPasskey")} job={() => signInByPasskey().then((you) => you && onDone(you))} />
      )}
      <Form submit={t("nav.signIn")} onSubmit={(field) => signIn(field("name"), field("password"))}>
        <Field label={t("name.label")} name="name" autocomplete="username" required />
        <Field label={club("password")} name="password" type="password" autocomplete="current-password" required />
      </Form>
      <p class="quiet">{club("signIn.lockedOut")}</p>
    </Section>
  );
}

/** On a server for members it stands in for every other page, which shows once the visitor has signed in. */
export function SignIn(): JSX.Element {
  const { query, path, route } = useLocation();
  const secrets = useMemo(() => new URLSearchParams(location.hash.slice(1)), []);
  const secret = (field: string): string | undefined => idIn(secrets.get(field) ?? "") || undefined;
  const [code, invitation] = [secret("code"), secret("invitation")];
  const takeInvitation = (): Promise<Me> => server(0).call("register", { name: playerName() ?? "", invitation });
  async function done(you: Me): Promise<void> {
    await welcome(you);
    // Only a path below our own root can be asked for.
    if (path.endsWith("/sign-in")) route(root().pathname + (query.then ?? "").replace(/^[/\\\s]+/, ""), true);
    await loadSite();
  }
  const signInByLink = (): Promise<void> =>
    server(0)
      .call("signInByLink", { code: code ?? "" })
      .then(done);
  // Someone else's link would take this browser's seats into their account, so with seats at stake it waits for a press.
  const asksFirst = useMemo(() => matchesByToken().length > 0 || site.peek().you !== null, []);
  const byLink = useLoad(async () => code !== undefined && !asksFirst && signInByLink(), []);
  const closed = site.value.access === "members" && invitation === undefined;
  // A player needs no invitation to join, so theirs can only be the one that makes an admin.
  const invited = invitation !== undefined && playerName() !== null;
  return (
    <Page title={t("nav.signIn")} still>
      <h1>{closed ? club("signIn.members", { site: isolate(site.value.name) }) : club("signIn.title")}</h1>
      {byLink.error !== undefined && <Problem text={explain(byLink.error)} />}
      {code !== undefined && asksFirst && (
        <div class="panel narrow">
          <p>{club("signIn.linkSure")}</p>
          <Act look="primary" label={club("signIn.byLink")} job={signInByLink} />
        </div>
      )}
      {invited && (
        <div class="panel narrow">
          <p>{club("signIn.adminLink", { who: isolate(playerName() ?? "") })}</p>
          <Act look="primary" label={club("signIn.beAdmin")} job={() => takeInvitation().then(done)} />
        </div>
      )}
      {!invited && (code === undefined || byLink.error !== undefined) && (
        <div class="split">
          {!closed && <Join invitation={invitation} onDone={done} />}
          <Return onDone={invitation === undefined ? done : welcome} />
        </div>
      )}
    </Page>
  );
}
