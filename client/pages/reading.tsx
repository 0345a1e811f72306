import type { JSX } from "preact";
import { ROOT } from "../net/api.ts";
import { Page } from "../ui/frame.tsx";
import { language, t } from "../app/language.ts";
import { Await, useLoad } from "../ui/loading.tsx";
import { gameName, loadGame, noSuchGame, type LoadedGame } from "./games.tsx";

/** One of the project's own Markdown pages, turned to HTML at build time. No user's text comes through here. */
function Prose({ load }: { load: () => Promise<{ default: string }> }): JSX.Element {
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

export function Rules({ game: { entry, client, translate } }: { game: LoadedGame }): JSX.Element {
  return (
    <>
      {Object.entries(client.pages ?? {}).map(([name, { title }]) => (
        <p key={name}>
          <a class="button" href={new URL(`g/${entry.id}/${name}`, ROOT).href} target="_blank">
            {translate(title)}
          </a>
        </p>
      ))}
      <Prose load={() => client.rules()} />
    </>
  );
}

/** A game's rules, or a page of its own. */
export function GamePage({ id, name }: { id: string; name: string }): JSX.Element {
  const content = useLoad(async () => {
    const game = await loadGame(id);
    if (name === "rules") return <Rules game={game} />;
    const page = Object.entries(game.client.pages ?? {}).find(([known]) => known === name)?.[1];
    if (!page) throw noSuchGame();
    const Own = await page.load();
    return <Own text={(phrase) => game.translate(phrase)} />;
  }, [id, name]);
  return (
    <Page title={gameName(id)}>
      <Await load={content}>{(element) => element}</Await>
    </Page>
  );
}

export function Credits(): JSX.Element {
  return (
    <Page title={t("credits.title")}>
      <Prose load={() => import("../../CREDITS.md")} />
    </Page>
  );
}
