import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../app/language.ts";

function QrCode({ text }: { text: string }): JSX.Element {
  const { data, size } = encode(text, { border: 3 });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("share.qr")} shape-rendering="crispEdges">
      <path d={modules} />
    </svg>
  );
}

/** Browsers withhold the clipboard API on plain HTTP, where only the old command works, on a field's selection. */
async function copy(text: string, beside: HTMLElement): Promise<boolean> {
  if (isSecureContext)
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  beside.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  beside.focus();
  return copied;
}

/** It says "Copied" only while `url` is the link that it copied. */
export function CopyLink({ url, label = t("share.copy") }: { url: string; label?: string }): JSX.Element {
  const [copied, setCopied] = useState<string | null>(null);
  return (
    <button
      type="button"
      onClick={({ currentTarget }) => void copy(url, currentTarget).then((done) => setCopied(done ? url : null))}
    >
      {copied === url ? t("share.copied") : label}
    </button>
  );
}

/** A link to copy or scan. */
export function Share({ label, url }: { label: string; url: string }): JSX.Element {
  return (
    <div class="share">
      <div>
        <label class="field">
          <span>{label}</span>
          <input type="text" readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <CopyLink url={url} />
        {"share" in navigator && (
          <button type="button" onClick={() => void navigator.share({ url }).catch(() => undefined)}>
            {t("share.send")}
          </button>
        )}
      </div>
      <QrCode text={url} />
    </div>
  );
}
