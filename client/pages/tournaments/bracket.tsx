import type { JSX } from "preact";
import type { Tournament } from "../../../shared/protocol/club/tournaments.ts";
import { isolate } from "../../app/language.ts";
import { GLYPHS, Icon } from "../../ui/controls.tsx";
import { club } from "../club/words.ts";
import "./bracket.css";

type Stages = NonNullable<Tournament["bracket"]>;
type Tie = Stages[number][number];

function OneTie({ tie: { players, matches, decided } }: { tie: Tie }): JSX.Element {
  return (
    <div class="tie" data-playing={!decided && matches.length > 0}>
      <ul>
        {players.map((player) =>
          player ? (
            <li data-out={player.out}>
              <span class="seed" title={club("bracket.seed", { seed: player.seed })}>
                {player.seed}
              </span>
              <bdi>{player.name}</bdi>
              {decided && !player.out && <Icon outline={GLYPHS.next} />}
              {(decided || player.out) && (
                <span class="unseen">{club(player.out ? "bracket.out" : "bracket.through")}</span>
              )}
            </li>
          ) : (
            <li class="quiet">{club("bracket.toCome")}</li>
          ),
        )}
        {decided && matches.length === 0 && (
          <li class="quiet">{club(players.length > 0 ? "bracket.bye" : "bracket.nobody")}</li>
        )}
      </ul>
      {matches.map((id, index) => {
        const isOn = !decided && index === matches.length - 1;
        return <a href={`m/${id}`}>{club(isOn ? "bracket.watch" : index > 0 ? "bracket.again" : "bracket.played")}</a>;
      })}
    </div>
  );
}

/** From left to right, and on a phone from top to bottom. */
export function Bracket({ stages }: { stages: Stages }): JSX.Element {
  const [final] = stages.at(-1) ?? [];
  const champion = final?.decided ? final.players.find((player) => player && !player.out) : undefined;
  return (
    <section class="panel bracket" aria-label={club("bracket")}>
      {champion && (
        <p class="champion">
          <Icon outline={GLYPHS.crown} /> {club("bracket.champion", { who: isolate(champion.name) })}
        </p>
      )}
      <div class="stages" style={{ "--feeders": stages.at(-2)?.length ?? 1 }}>
        {stages.map((ties, index) => (
          <section>
            <h2>{club("bracket.stage", { left: stages.length - index, number: index + 1 })}</h2>
            <ol>
              {ties.map((tie) => (
                <li>
                  <OneTie tie={tie} />
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
      {!champion && <p class="quiet">{club("bracket.explained")}</p>}
    </section>
  );
}
