import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/language.ts";
import { profilePath } from "../app/site.ts";
import { server } from "../net/api.ts";
import { Icon } from "./controls.tsx";
import { Dialog } from "./dialog.tsx";
import { Field, Form } from "./forms.tsx";

const TICK = "M200 400L60 260L116 204L200 288L396 92L452 148Z";

/** A picture, which no name can imitate. */
export function PlayerMark(): JSX.Element {
  return (
    <span class="player-mark">
      <Icon outline={TICK} />
    </span>
  );
}

/** Someone's name. A player's is marked, so that no guest can pass for them, and leads to their profile. */
export function Name({ name, player, apart }: { name: string | null; player?: boolean; apart?: boolean }): JSX.Element {
  if (!player || name === null) return <bdi>{name}</bdi>;
  return (
    <a class="player-name" href={profilePath(name)} target={apart ? "_blank" : undefined} title={t("name.player")}>
      <bdi>{name}</bdi>
      <PlayerMark />
    </a>
  );
}

interface ReportProps {
  label: string;
  about: { name?: string; match?: string; message?: string };
  /** Shown in place of the label, which is then only the button's name. */
  children?: ComponentChildren;
}

/** Tells the admins of a player, a match or a message. */
export function ReportButton({ label, about, children }: ReportProps): JSX.Element {
  const [step, setStep] = useState<"closed" | "writing" | "sent">("closed");
  const send = (reason: string): Promise<void> =>
    server()
      .call("report", { ...about, reason })
      .then(() => setStep("sent"));
  return (
    <>
      <button type="button" class="plain" aria-label={label} onClick={() => setStep("writing")}>
        {children ?? label}
      </button>
      {step !== "closed" && (
        <Dialog title={label} onClose={() => setStep("closed")}>
          {step === "sent" ? (
            <p role="status">{t("report.sent")}</p>
          ) : (
            <Form submit={t("report.send")} onSubmit={(field) => send(field("reason"))}>
              <Field label={t("report.reason")} name="reason" required />
            </Form>
          )}
        </Dialog>
      )}
    </>
  );
}
