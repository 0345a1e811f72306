import type { Transporter } from "nodemailer";
import type { RequestOptions, VapidKeys } from "web-push";
import type { Notice } from "../../../shared/protocol/club/notices.ts";
import { Unavailable } from "../../platform/errors.ts";
import type { AddressRow } from "../../store/club-tables.ts";
import type { Store } from "../../store/store.ts";
import type { ClubSettings } from "../parts.ts";
import { siteKey } from "../site-values.ts";
import { isAllowed } from "./hosts.ts";
import { webhookPost, type Post } from "./webhooks.ts";
import { say } from "./wording.ts";

const TIMEOUT_MS = 10_000;
/** The outbox runs many more jobs at once, so a slow receiver cannot take up all of it. */
const AT_ONCE_PER_HOST = 8;
const AT_ONCE_PER_ADDRESS = 2;
const PUSH_SECONDS = 3 * 86_400;

/** A `dead` address will never work again. Any other failure is thrown, and worth another try. */
export type Sent = "sent" | "dead";

/** Sends by push, email and webhook. Their libraries are loaded when first needed. */
export class Senders {
  private readonly underWay = new Map<string, number>();
  private mailer: Transporter | undefined;

  constructor(
    private readonly store: Store,
    private readonly settings: ClubSettings,
  ) {}

  async pushKeys(): Promise<VapidKeys> {
    const push = await import("web-push");
    return JSON.parse(
      await siteKey(this.store, "push-keys", () => JSON.stringify(push.generateVAPIDKeys())),
    ) as VapidKeys;
  }

  /** Where the links in a notice lead. Email needs PUBLIC_URL, so a caller's own Host header reaches only their own receivers. */
  siteFor({ site }: Pick<AddressRow, "site">): string {
    return this.settings.publicUrl?.href ?? site;
  }

  notice(to: AddressRow, notice: Notice): Promise<Sent> {
    return this.limited(to, async () => {
      if (to.kind === "email") return this.mail(to, notice.text, `${notice.text}\n\n${notice.url}`);
      return this.post(
        to.address,
        to.kind === "push" ? await this.pushPost(to, notice) : webhookPost(new URL(to.address), notice),
      );
    });
  }

  confirmation(to: AddressRow): Promise<Sent> {
    const text = `${say(to.language, "confirm", { site: this.settings.siteName })}\n\n${this.siteFor(to)}mail/${to.id}/confirm`;
    return this.limited(to, () => this.mail(to, say(to.language, "confirmSubject"), text));
  }

  /** Throws for keys that are not a browser's. */
  async pushPost(to: Pick<AddressRow, "address" | "keys" | "site">, notice: object): Promise<Post> {
    const [{ address, keys }, site] = [to, this.siteFor(to)];
    const push = await import("web-push");
    // Push services want a way to reach the sender, and accept only HTTPS or mail.
    const subject = site.startsWith("https:") ? site : "mailto:postern@example.org";
    const options: RequestOptions = {
      vapidDetails: { subject, ...(await this.pushKeys()) },
      TTL: PUSH_SECONDS,
      urgency: "high",
    };
    const subscription = { endpoint: address, keys: JSON.parse(keys ?? "{}") as { p256dh: string; auth: string } };
    const { headers, body } = push.generateRequestDetails(subscription, JSON.stringify(notice), options);
    return { headers, body: new Uint8Array(body) };
  }

  private async limited({ id, kind, address }: AddressRow, send: () => Promise<Sent>): Promise<Sent> {
    const host = kind === "email" ? "mail" : new URL(address).host;
    const count = (change: number): void => {
      for (const key of [host, id]) {
        const now = (this.underWay.get(key) ?? 0) + change;
        if (now > 0) this.underWay.set(key, now);
        else this.underWay.delete(key);
      }
    };
    if ((this.underWay.get(host) ?? 0) >= AT_ONCE_PER_HOST || (this.underWay.get(id) ?? 0) >= AT_ONCE_PER_ADDRESS)
      throw new Unavailable("The receiver is busy.");
    count(1);
    return send().finally(() => count(-1));
  }

  /** A redirect could lead to a host that is not allowed, so it counts as a failure. */
  private async post(address: string, post: Post): Promise<Sent> {
    if (!isAllowed(address, this.settings.noticeHosts)) throw new Error("its host is no longer allowed");
    const response = await fetch(address, {
      ...post,
      method: "POST",
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    if (response.status === 404 || response.status === 410) return "dead";
    if (!response.ok) throw new Error(`the receiver answered ${response.status}`);
    return "sent";
  }

  private async mail(to: AddressRow, subject: string, text: string): Promise<Sent> {
    const [{ id, address, language }, site] = [to, this.siteFor(to)];
    const { mail, siteName } = this.settings;
    if (!mail) throw new Error("SMTP_URL is no longer set");
    const timeouts = { connectionTimeout: TIMEOUT_MS, greetingTimeout: TIMEOUT_MS, socketTimeout: TIMEOUT_MS };
    this.mailer ??= (await import("nodemailer")).createTransport({ url: mail.url, ...timeouts });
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
    return "sent";
  }
}
