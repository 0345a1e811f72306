import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { root } from "../app/address.ts";
import { language, languageNames, t } from "../app/language.ts";
import { sessionEnded, site } from "../app/site.ts";
import { prefer } from "../app/storage.ts";
import { Choice, GLYPHS, Icon } from "./controls.tsx";
import { useFollowedVisitor } from "./visitor.ts";

export function Brand(): JSX.Element {
  return (
    <a href="./" class="brand" aria-label={t("home.link", { site: site.value.name })}>
      <Icon outline={GLYPHS.gate} />
      <span>{site.value.name}</span>
    </a>
  );
}

/** The way out of a page that has nothing to show. */
export function HomeButton(): JSX.Element {
  return (
    <p>
      <a class="button" href="./">
        {t("home.link", { site: site.value.name })}
      </a>
    </p>
  );
}

export function LanguageChoice(): JSX.Element {
  const change = (chosen: string): void => {
    prefer({ language: chosen });
    location.reload();
  };
  return <Choice<string> label={t("language")} value={language} options={languageNames()} onChange={change} />;
}

function Navigation(): JSX.Element | null {
  const { you, access } = site.value;
  if (!you?.name && access === "members") return null;
  return (
    <nav>
      <a class="button plain" href="tournaments">
        {t("nav.tournaments")}
      </a>
      {you?.admin && (
        <a class="button plain" href="admin">
          {t("nav.admin")}
        </a>
      )}
      <a class="button" href={you?.name ? "account" : "sign-in"}>
        {you?.name ? <bdi>{you.name}</bdi> : t("nav.signIn")}
      </a>
    </nav>
  );
}

function SessionEnded(): JSX.Element {
  const here = location.pathname.slice(root().pathname.length);
  return (
    <p class="problem" role="alert">
      {t("account.ended")}{" "}
      {here !== "sign-in" && site.value.access === "open" && (
        <a href={`sign-in?${new URLSearchParams({ then: here })}`}>{t("nav.signIn")}</a>
      )}
    </p>
  );
}

interface PageProps {
  title?: string;
  /** Set where the page itself changes who the visitor is, and must not be told of it halfway. */
  still?: boolean;
  children: ComponentChildren;
}

/** The frame of every page but the table. */
export function Page({ title, still, children }: PageProps): JSX.Element {
  useFollowedVisitor(!still);
  const { name, announcement } = site.value;
  useEffect(() => void (document.title = title ? `${title} · ${name}` : name), [title, name]);
  return (
    <div class="page">
      <header>
        <Brand />
        <Navigation />
      </header>
      <main>
        {announcement && (
          <p class="announcement" role="note">
            <bdi>{announcement}</bdi>
          </p>
        )}
        {sessionEnded.value && <SessionEnded />}
        {children}
      </main>
      <footer>
        <p>
          {t("footer.unofficial")} <a href="credits">{t("credits.title")}</a> ·{" "}
          <a href="licences.txt" target="_blank">
            {t("credits.licences")}
          </a>
        </p>
        <LanguageChoice />
      </footer>
    </div>
  );
}
