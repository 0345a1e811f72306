import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/language.ts";
import { prefer, preferences } from "../app/storage.ts";
import { ensureCookie } from "../net/account.ts";
import { canPush, pushFailed, startPush, stopPush } from "../net/push.ts";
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
    pushFailed.value = !pushed;
  }
  // The browser's own permission can be taken back at any time.
  const isOn = preferences.value.notify && Notification.permission === "granted";
  const said = remark ?? (isOn && pushFailed.value ? t("notify.pageOnly") : null);
  return (
    <>
      <Toggle label={t("menu.notify")} checked={isOn} onChange={(on) => run(() => change(on))} />
      {said && (
        <p class="quiet" role="status">
          {said}
        </p>
      )}
      <Problem text={problem} />
    </>
  );
}
