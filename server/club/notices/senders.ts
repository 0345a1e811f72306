import type { Transporter } from "nodemailer";
import type { Delivery, Notice } from "../../../shared/protocol/club/notices.ts";
import { DAY_MS } from "../../platform/clock.ts";
import type { AddressRow } from "../../store/club-tables.ts";
import type { RetryLater } from "../../store/jobs.ts";
import type { ClubParts } from "../feature.ts";
import { hostsFor, isAllowed } from "./hosts.ts";
import { Push } from "./push.ts";
import { isNtfy, webhookPost, type Post } from "./webhooks.ts";
import { say } from "./wording.ts";

const ANSWER_MS = 60_000;
/** A mail server may take ten minutes to acknowledge a mail that it has, and a shorter wait sends it twice (RFC 5321, 4.5.3.2.6). */
const SMTP_TIMEOUTS = { connectionTimeout: 30_000, greetingTimeout: 30_000, socketTimeout: 600_000 };
const PASSING_STATUS = [408, 425, 429];

/** What came of one try. `reason` is for the log, and holds no address. */
export interface Sent {
  result: Delivery;
  reason?: string;
  retryAfterMs?: number;
  holds?: RetryLater["holds"];
}

/** `Retry-After` is a number of seconds or a date. */
function waitIn(header: string | null, now: number): number | undefined {
  const ms = /^\d+(\.\d+)?$/.test(header ?? "") ? 1000 * Number(header) : Date.parse(header ?? "") - now;
  return ms > 0 ? Math.min(DAY_MS, ms) : undefined;
}

/** Sends by push, email and webhook. */
export class Senders {
  readonly push: Push;
  private mailer: Transporter | undefined;

  constructor(private readonly parts: Pick<ClubParts, "store" | "clock" | "settings">) {
    this.push = new Push(parts.store, parts.clock);
  }

  /** Where the links in a notice lead. Email needs PUBLIC_URL, so a caller's own Host header reaches only their own receivers. */
  siteFor({ site }: Pick<AddressRow, "site">): string {
    return this.parts.settings.publicUrl?.href ?? site;
  }

  /** `worthMs` is for how long it is worth showing. */
  async notice(to: AddressRow, notice: Notice, worthMs: number): Promise<Sent> {
    if (to.kind === "email") return this.mail(to, notice.text, `${notice.text}\n\n${notice.url}`);
    if (!isAllowed(to.address, hostsFor(to.kind, this.parts.settings.noticeHosts)))
      return { result: "refused", reason: "its host is no longer allowed" };
    const url = new URL(to.address);
    return this.post(
      url,
      to.kind === "push" ? await this.push.post(to, this.siteFor(to), notice, worthMs) : webhookPost(url, notice),
    );
  }

  confirmation(to: AddressRow): Promise<Sent> {
    const text = `${say(to.language, "confirm", { site: this.parts.settings.siteName })}\n\n${this.siteFor(to)}mail/${to.id}/confirm`;
    return this.mail(to, say(to.language, "confirmSubject"), text);
  }

  /** A redirect could lead to a host that is not allowed, so it counts as a refusal. */
  private async post(url: URL, post: Post): Promise<Sent> {
    const { clock } = this.parts;
    const waiting = new AbortController();
    const stopWaiting = clock.after(ANSWER_MS, () => waiting.abort());
    try {
      const { ok, status, headers, body } = await fetch(url, {
        ...post,
        method: "POST",
        redirect: "manual",
        signal: waiting.signal,
      });
      await body?.cancel().catch(() => undefined);
      if (ok) return { result: "sent" };
      const reason = `the receiver answered ${status}`;
      if (status === 404 || status === 410) return { result: "gone", reason };
      if (status < 500 && !PASSING_STATUS.includes(status)) return { result: "refused", reason };
      const retryAfterMs = waitIn(headers.get("retry-after"), clock.now()) ?? (status === 429 ? ANSWER_MS : undefined);
      // ntfy counts a whole site's messages, and the others each address's.
      return {
        result: "retrying",
        reason,
        retryAfterMs,
        holds: retryAfterMs ? (isNtfy(url) ? "group" : "subgroup") : undefined,
      };
    } catch (error) {
      // Connecting fails much sooner, so this receiver has the notice, and another try would be a second copy.
      if (waiting.signal.aborted) return { result: "unanswered" };
      return { result: "retrying", reason: (error as { cause?: NodeJS.ErrnoException }).cause?.code };
    } finally {
      stopWaiting();
    }
  }

  private async mail(to: AddressRow, subject: string, text: string): Promise<Sent> {
    const [{ id, address, language }, site] = [to, this.siteFor(to)];
    const { mail, siteName } = this.parts.settings;
    if (!mail) return { result: "refused", reason: "SMTP_URL is no longer set" };
    this.mailer ??= (await import("nodemailer")).createTransport({ url: mail.url, ...SMTP_TIMEOUTS });
    try {
      await this.mailer.sendMail({
        from: mail.from,
        to: { name: "", address },
        subject: `${siteName}: ${subject}`,
        text: `${text}\n\n${say(language, "stop", { link: `${site}mail/${id}/stop` })}\n`,
        headers: {
          "List-Unsubscribe": `<${site}api/mail/${id}/stop>`,
          "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
      });
      return { result: "sent" };
    } catch (error) {
      // Its message may quote the address. A wrong password is the host's to mend, and no fault of the recipient's.
      const { code, responseCode = 0 } = error as { code?: string; responseCode?: number };
      return {
        result: responseCode >= 500 && code !== "EAUTH" ? "refused" : "retrying",
        reason: `${code} ${responseCode}`,
      };
    }
  }
}
