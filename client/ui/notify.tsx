import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/language.ts";
import { prefer, preferences } from "../app/storage.ts";
import { ensureCookie } from "../net/account.ts";
import { canPush, startPush, stopPush } from "../net/push.ts";
import { Toggle } from "./controls.tsx";
import { Problem, useJob } from "./loading.tsx";

/** Notices on this device: pushed where the browser can, and otherwise shown by an open page. */
export function NotifyToggle(): JSX.Element | null {
  const { problem, run } = useJob();
  const [remark, setRemark] = useState<string | null>(null);
  if (!("Notification" in window) || !isSecureContext) return null;
  async function change(wanted: boolean): Promise<void> {
    const allowed = wanted && (await Notification.requestPermission()) === "granted";
    prefer({ notify: allowed });
    setRemark(wanted && !allowed ? t("notify.denied") : null);
    if (!allowed) return stopPush();
    await ensureCookie();
    const pushed =
      canPush() &&
      (await startPush().then(
        () => true,
        () => false,
      ));
    if (!pushed) setRemark(t("notify.pageOnly"));
  }
  return (
    <>
      <Toggle label={t("menu.notify")} checked={preferences.value.notify} onChange={(on) => run(() => change(on))} />
      {remark && (
        <p class="quiet" role="status">
          {remark}
        </p>
      )}
      <Problem text={problem} />
    </>
  );
}
