import type { JSX } from "preact";
import { language, t } from "../app/language.ts";
import { Await, useLoad } from "./loading.tsx";

/** One of the project's own Markdown pages, turned to HTML at build time. No user's text comes through here. */
export function Prose({ load }: { load: () => Promise<{ default: string }> }): JSX.Element {
  const page = useLoad(load, []);
  return (
    <>
      {language !== "en" && <p class="quiet">{t("rules.inEnglish")}</p>}
      <Await load={page}>
        {(html) => <article class="prose" lang="en" tabIndex={0} dangerouslySetInnerHTML={{ __html: html.default }} />}
      </Await>
    </>
  );
}
