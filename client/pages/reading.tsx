import type { JSX } from "preact";
import { t } from "../app/language.ts";
import { Rules } from "../table/help/rules.tsx";
import { Page } from "../ui/frame.tsx";
import { Await, useLoad } from "../ui/loading.tsx";
import { Prose } from "../ui/prose.tsx";
import { gameName, listGames, loadGame, noSuchGame } from "./games.ts";

/** A link from a table or a set-up names its house rules. */
async function optionsInAddress(id: string): Promise<object> {
  if (location.search === "") return {};
  const [games, { readTerms }] = await Promise.all([listGames(), import("./setup/links.ts")]);
  const game = games.find((each) => each.id === id);
  return game ? readTerms(game, new URLSearchParams(location.search)).options : {};
}

/** A game's rules, or a page of its own. */
export function GamePage({ id, name }: { id: string; name: string }): JSX.Element {
  const content = useLoad(async () => {
    const game = await loadGame(id);
    if (name === "rules") return <Rules game={game} options={await optionsInAddress(id)} />;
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
