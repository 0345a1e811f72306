import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { server } from "../../net/api.ts";
import { Act, Field, Form } from "../../ui/forms.tsx";
import { Await, useLoad } from "../../ui/loading.tsx";
import { Share } from "../../ui/share.tsx";
import { Section } from "../club/parts.tsx";
import { when } from "../../ui/times.ts";
import { club } from "../club/words.ts";
import { NewPassword } from "./new-password.tsx";
import { addPasskey, canUsePasskeys } from "./passkeys.ts";
import { withProof } from "./proof.tsx";

/** A browser and its system, as far as a user agent gives them away. */
export function deviceName(userAgent: string): string {
  const browsers = [
    ["Edg", "Edge"],
    ["Firefox|FxiOS", "Firefox"],
    ["Chrom|CriOS", "Chrome"],
    ["Safari", "Safari"],
  ] as const;
  const systems = ["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"];
  const known = [
    browsers.find(([sign]) => new RegExp(sign).test(userAgent))?.[1],
    systems.find((system) => userAgent.includes(system)),
  ];
  return known.filter(Boolean).join(", ") || userAgent;
}

interface PasswordProps {
  /** Whether changing it takes the current one. */
  guarded: boolean;
  after: (job: Promise<unknown>) => Promise<void>;
}

function Password({ guarded, after }: PasswordProps): JSX.Element {
  async function change(password: string, current: string): Promise<string | null> {
    // The page is loaded again after a refusal too, since the time for doing without the current one may have run out.
    const saved = await withProof(() =>
      server(0).call("setPassword", { password, current: current || undefined }),
    ).finally(() => after(Promise.resolve()));
    return saved && club("password.saved");
  }
  return (
    <Section title={club("password")}>
      <Form submit={club("password.set")} onSubmit={(field) => change(field("password"), field("current"))}>
        {guarded && (
          <Field
            label={club("password.current")}
            name="current"
            type="password"
            autocomplete="current-password"
            required
          />
        )}
        <NewPassword />
      </Form>
      {guarded && <p class="quiet">{club("password.forgotten")}</p>}
    </Section>
  );
}

/** The ways into an account: its password, sessions, passkeys and tokens. */
export function Keys(): JSX.Element {
  const keys = useLoad((api) => api.call("keys", {}), []);
  const after = (job: Promise<unknown>): Promise<void> => job.then(() => keys.reload());
  const [link, setLink] = useState<string | null>(null);
  const [token, setToken] = useState<string | null>(null);
  const makeToken = (label: string): Promise<void> =>
    after(withProof(() => server().call("makeToken", { label })).then((made) => made && setToken(made.token)));
  const makeLink = (): Promise<void> =>
    after(withProof(() => server(0).call("signInLink", {})).then((made) => made && setLink(made.link)));
  return (
    <Await load={keys}>
      {({ password, mayResetPassword, keys: all }) => (
        <>
          <Section title={club("keys.title")}>
            {!password && !all.some(({ kind }) => kind === "passkey") && <p class="problem">{club("keys.none")}</p>}
            <ul class="rows">
              {all.map(({ id, kind, label, createdAt, current }) => (
                <li key={id}>
                  <span>
                    <strong>{club(`keys.kind.${kind}`)}</strong>{" "}
                    <bdi>{kind === "session" ? deviceName(label) : label}</bdi>
                    <small>{when(createdAt)}</small>
                  </span>
                  {current ? (
                    <span class="tag">{club("keys.current")}</span>
                  ) : (
                    <Act
                      look="plain"
                      label={club("keys.revoke")}
                      question={club(`keys.revoke.${kind}`)}
                      job={() => after(withProof(() => server().call("revoke", { id })))}
                    />
                  )}
                </li>
              ))}
            </ul>
            <div class="row">
              <Act label={club("keys.link")} job={makeLink} />
              {canUsePasskeys() && <Act label={club("keys.addPasskey")} job={() => after(withProof(addPasskey))} />}
            </div>
            {link && all.some(({ kind }) => kind === "link") && <Share label={club("keys.linkLabel")} url={link} />}
          </Section>
          <Password guarded={password && !mayResetPassword} after={after} />
          <Section title={club("token.title")}>
            <Form submit={club("token.make")} onSubmit={(field) => makeToken(field("label"))}>
              <Field label={club("token.label")} name="label" required />
            </Form>
            {token && (
              <label class="field">
                <span>{club("token.once")}</span>
                <input type="text" readOnly value={token} onFocus={(event) => event.currentTarget.select()} />
              </label>
            )}
          </Section>
        </>
      )}
    </Await>
  );
}
