import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { PosternError } from "../../../shared/client.ts";
import type { Me } from "../../../shared/protocol/club/home.ts";
import { playerName } from "../../app/site.ts";
import { welcome } from "../../net/account.ts";
import { server } from "../../net/api.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Act, Field, Form } from "../../ui/forms.tsx";
import { Await, useLoad } from "../../ui/loading.tsx";
import { club } from "../club/words.ts";
import { canUsePasskeys, signInByPasskey } from "./passkeys.ts";

/** Set while the player is being asked to show who they are. It is told whether they did. */
const asking = signal<((shown: boolean) => void) | null>(null);

/** Does a job that needs a recent password or passkey, and asks for one if the server says so. Null if none was given. */
export async function withProof<T>(job: () => Promise<T>): Promise<T | null> {
  try {
    return await job();
  } catch (error) {
    if (!(error instanceof PosternError && error.phrase?.key === "refusal.proof")) throw error;
  }
  const shown = await new Promise<boolean>((answer) => (asking.value = answer));
  asking.value = null;
  return shown ? job() : null;
}

function Ways({ answer }: { answer: (shown: boolean) => void }): JSX.Element {
  const name = playerName() ?? "";
  const keys = useLoad(() => server().call("keys", {}), []);
  // A passkey may be another player's, who is then signed in instead.
  const done = (you: Me | null): Promise<void> | null => you && welcome(you).then(() => answer(you.name === name));
  return (
    <Await load={keys}>
      {({ password, keys: all }) => {
        const passkey = canUsePasskeys() && all.some(({ kind }) => kind === "passkey");
        return (
          <>
            <p>{club(password || passkey ? "proof.lead" : "proof.noWay")}</p>
            {passkey && <Act label={club("signIn.byPasskey")} job={() => signInByPasskey().then(done)} />}
            {password && (
              <Form
                submit={club("proof.go")}
                onSubmit={(field) =>
                  server(0)
                    .call("signIn", { name, password: field("password") })
                    .then(done)
                }
              >
                <Field
                  label={club("password")}
                  name="password"
                  type="password"
                  autocomplete="current-password"
                  required
                />
              </Form>
            )}
          </>
        );
      }}
    </Await>
  );
}

export function ProofDialog(): JSX.Element | null {
  const answer = asking.value;
  return (
    answer && (
      <Dialog title={club("proof.title")} onClose={() => answer(false)}>
        <Ways answer={answer} />
      </Dialog>
    )
  );
}
