import type { Notice } from "../../../shared/protocol/club/notices.ts";

export interface Post {
  headers: Record<string, string>;
  body: string | Uint8Array<ArrayBuffer>;
}

const asJson = (body: object): Post => ({
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(body),
});

export const isNtfy = ({ hostname }: URL): boolean => hostname.startsWith("ntfy.");

/** A notice in the form that its service expects. Its text holds names, which must not become mentions, markup or links. */
export function webhookPost(address: URL, notice: Notice): Post {
  const [{ hostname }, { text, url }] = [address, notice];
  if (/(^|\.)discord(app)?\.com$/.test(hostname)) {
    const plain = text.replace(/[\\*_~`|<>[\]()#:@-]/g, "\\$&");
    return asJson({ content: `${plain} <${url}>`, allowed_mentions: { parse: [] } });
  }
  if (hostname === "hooks.slack.com") {
    const blocks = [
      { type: "section", text: { type: "plain_text", text, emoji: false } },
      { type: "section", text: { type: "mrkdwn", text: `<${url}>` } },
    ];
    const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
    return asJson({ text: escaped, mrkdwn: false, blocks });
  }
  if (isNtfy(address)) return { headers: { "Content-Type": "text/plain", Click: url }, body: text };
  return asJson(notice);
}
