import type { JSX } from "preact";
import { language, t } from "../../app/language.ts";
import type { LoadedGame } from "../../kit/loaded.tsx";
import { Prose } from "../../ui/prose.tsx";
import { HouseRules } from "./house-rules.tsx";
import { HowToPlaySheet } from "./how-to-play.tsx";

/** For a match under earlier rules, the section on how its version differs comes before the rest. */
export function differencesFirst(html: string, rulesVersion: number | undefined): string {
  const sections = html.split(/(?=<h2>)/);
  const own = sections.find((section) => new RegExp(`^<h2>[^<]*version ${rulesVersion}\\b`, "i").test(section));
  if (!own) return html;
  const note = `<p><em lang="${language}">${t("rules.earlier", { version: rulesVersion ?? 0 })}</em></p>`;
  return [`<aside>${note}${own}</aside>`, ...sections.filter((section) => section !== own)].join("");
}

interface RulesProps {
  game: LoadedGame;
  /** Of the match whose rules are asked for, if there is one. */
  rulesVersion?: number;
  options: unknown;
}

export function Rules({ game, rulesVersion, options }: RulesProps): JSX.Element {
  const { entry, client, translate } = game;
  return (
    <>
      <HouseRules entry={entry} options={options} />
      <HowToPlaySheet game={game} />
      {Object.entries(client.pages ?? {}).map(([name, { title }]) => (
        <p key={name} class="prose">
          <a class="button" href={`g/${entry.id}/${name}`} target="_blank">
            {translate(title)}
          </a>
        </p>
      ))}
      <Prose load={async () => ({ default: differencesFirst((await client.rules()).default, rulesVersion) })} />
    </>
  );
}
