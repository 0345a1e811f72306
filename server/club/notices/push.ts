import type { VapidKeys } from "web-push";
import type { Notice } from "../../../shared/protocol/club/notices.ts";
import type { Clock } from "../../platform/clock.ts";
import { hash } from "../../platform/tokens.ts";
import type { AddressRow } from "../../store/club-tables.ts";
import type { Store } from "../../store/store.ts";
import { siteKey } from "../site-values.ts";
import type { Post } from "./webhooks.ts";

/** A token lasts twelve hours, and Apple asks for at most one new one an hour. */
const TOKEN_MS = 6 * 3_600_000;
const TOKENS_KEPT = 100;

/** Makes Web Push requests. Its library is loaded when first needed. */
export class Push {
  private readonly tokens = new Map<string, { header: string; at: number }>();
  private known: VapidKeys | undefined;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  async keys(): Promise<VapidKeys> {
    const { generateVAPIDKeys } = await import("web-push");
    return (this.known ??= JSON.parse(
      await siteKey(this.store, "push-keys", () => JSON.stringify(generateVAPIDKeys())),
    ) as VapidKeys);
  }

  /** The service keeps it for `keepMs`, or until a later one of the same match replaces it. Throws for keys that are not a browser's. */
  async post(
    { address, keys }: Pick<AddressRow, "address" | "keys">,
    site: string,
    notice: Partial<Notice>,
    keepMs: number,
  ): Promise<Post> {
    const push = await import("web-push");
    const subscription = { endpoint: address, keys: JSON.parse(keys ?? "{}") as { p256dh: string; auth: string } };
    const options = {
      TTL: Math.max(0, Math.round(keepMs / 1000)),
      urgency: "high" as const,
      topic: hash(notice.match).slice(0, 32),
    };
    const { headers, body } = push.generateRequestDetails(subscription, JSON.stringify(notice), options);
    return {
      headers: { ...headers, Authorization: await this.token(new URL(address).origin, site) },
      body: new Uint8Array(body),
    };
  }

  private async token(service: string, site: string): Promise<string> {
    const [{ getVapidHeaders }, { publicKey, privateKey }] = [await import("web-push"), await this.keys()];
    // Push services want a way to reach the sender, and accept only HTTPS or mail.
    const subject = site.startsWith("https:") ? site : "mailto:postern@example.org";
    const kept = this.tokens.get(`${service} ${subject}`);
    if (kept && this.clock.now() - kept.at < TOKEN_MS) return kept.header;
    if (this.tokens.size >= TOKENS_KEPT) this.tokens.clear();
    const header = getVapidHeaders(service, subject, publicKey, privateKey, "aes128gcm").Authorization;
    this.tokens.set(`${service} ${subject}`, { header, at: this.clock.now() });
    return header;
  }
}
