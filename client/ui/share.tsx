import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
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

/** A link to copy or scan. */
export function Share({ label, url }: { label: string; url: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  function copy(): void {
    field.current?.select();
    // Browsers withhold the clipboard API on plain HTTP, where only the old command works.
    if (isSecureContext)
      navigator.clipboard.writeText(url).then(
        () => setCopied(true),
        () => undefined,
      );
    else setCopied(document.execCommand("copy"));
  }
  return (
    <div class="share">
      <div>
        <label class="field">
          <span>{label}</span>
          <input ref={field} type="text" readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <button type="button" onClick={copy}>
          {t(copied ? "share.copied" : "share.copy")}
        </button>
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
