import type { JSX } from "preact";
import type { Catalogue } from "../../../shared/core/phrase.ts";
import { loadCatalogue } from "../../app/catalogues.ts";
import { language, t } from "../../app/language.ts";
import type { HowToPlay } from "../../kit/game.ts";
import { wordsOf, type LoadedGame } from "../../kit/loaded.tsx";
import { Icon } from "../../ui/controls.tsx";
import { Await, useLoad } from "../../ui/loading.tsx";
import type { Shots } from "./pictures.ts";

/** The caption beside it says what it shows. */
function Picture({ canvas }: { canvas: HTMLCanvasElement | undefined }): JSX.Element {
  return <span class="picture" aria-hidden="true" ref={(frame) => void (canvas && frame?.replaceChildren(canvas))} />;
}

function Sheet({ game, sheet, words }: { game: LoadedGame; sheet: HowToPlay; words: Catalogue }): JSX.Element {
  const pictures = sheet.pictures(sheet.sample.table);
  const signs = Object.entries(sheet.signs(sheet.sample.table)).filter(([, sign]) => sign !== null);
  const shots = { ...pictures, ...(Object.fromEntries(signs.filter(([, sign]) => typeof sign !== "string")) as Shots) };
  const taken = useLoad(async () => (await import("./pictures.ts")).photograph(game, sheet.sample, shots), []);
  return (
    <section class="how-to-play" aria-label={t("rules.howToPlay")} aria-busy={!taken.value && !taken.error}>
      <h2>
        {t("rules.howToPlay")} <small>{wordsOf(game.entry).name}</small>
      </h2>
      <p>{words.goal}</p>
      <ol>
        {Object.keys(pictures).map((name) => (
          <li key={name}>
            <Picture canvas={taken.value?.[name]} />
            <span>{words[name]}</span>
          </li>
        ))}
      </ol>
      <ul aria-label={t("rules.signs")}>
        {signs.map(([name, sign]) => (
          <li key={name}>
            {typeof sign === "string" ? (
              <span class="picture">
                <Icon outline={sign} />
              </span>
            ) : (
              <Picture canvas={taken.value?.[name]} />
            )}
            <span>{words[name]}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A game on one screen: its goal, three pictures and a key to its signs. */
export function HowToPlaySheet({ game }: { game: LoadedGame }): JSX.Element {
  const folder = `games/${game.entry.id}/messages/how-to-play`;
  const load = useLoad(() => Promise.all([game.client.howToPlay(), loadCatalogue(folder, language)]), []);
  return <Await load={load}>{([sheet, words]) => <Sheet game={game} sheet={sheet} words={words} />}</Await>;
}
