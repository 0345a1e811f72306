import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { language, LANGUAGES, t } from "../app/language.ts";
import { prefer } from "../app/storage.ts";
import { Choice, GLYPHS, Icon } from "./controls.tsx";

export function Brand(): JSX.Element {
  return (
    <a href="./" class="brand" aria-label={t("home.link")}>
      <Icon outline={GLYPHS.gate} />
      <span>Postern</span>
    </a>
  );
}

export function LanguageChoice(): JSX.Element {
  const change = (chosen: string): void => {
    prefer({ language: chosen });
    location.reload();
  };
  return (
    <Choice<string> label={t("language")} value={language} options={Object.entries(LANGUAGES)} onChange={change} />
  );
}

/** The frame of every page but the table. */
export function Page({ title, children }: { title?: string; children: ComponentChildren }): JSX.Element {
  useEffect(() => void (document.title = title ? `${title} · Postern` : "Postern"), [title]);
  return (
    <div class="page">
      <header>
        <Brand />
      </header>
      <main>{children}</main>
      <footer>
        <p>
          {t("footer.unofficial")} <a href="credits">{t("credits.title")}</a>
        </p>
        <LanguageChoice />
      </footer>
    </div>
  );
}
