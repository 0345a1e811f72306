import type { JSX } from "preact";
import { unique } from "../../../shared/core/lists.ts";
import { isOffered, type Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { EQUIPMENT, keysOf, OPPORTUNITY, PAPERS, type Ware } from "../../../shared/games/colditz/cards.ts";
import { houseRule } from "../../../shared/games/colditz/house-rules.ts";
import { say, wareName, wareNames } from "../../../shared/games/colditz/words.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import { GERMAN, offerWord, type Offer } from "../../../shared/games/colditz/view.ts";
import { Icon, Toggle } from "../../ui/controls.tsx";
import { iconOf } from "./faces.ts";
import type { ColditzScene } from "./scene.ts";

type Props = { scene: ColditzScene };

export function tradeTitle({ seat, table, secret }: ColditzScene): Phrase | null {
  if (seat === null || seat === GERMAN || table.teams.length < 2 || table.teams[seat - 1]?.out) return null;
  return say("trade.title", { count: secret?.offers.filter(({ to, waiting }) => to === seat && !waiting).length ?? 0 });
}

const offerOf = (scene: ColditzScene, path: Path): string | undefined =>
  isOffered(scene.offers, path) ? path.join(" ") : undefined;

/** It stays pressable when it is not offered, so that the player can hear why not. */
function Act({ scene, path, phrase, primary }: Props & { path: Path; phrase: Phrase; primary?: boolean }): JSX.Element {
  const offered = isOffered(scene.offers, path);
  return (
    <button
      type="button"
      class={primary && offered ? "primary" : ""}
      aria-disabled={!offered}
      data-offer={offerOf(scene, path)}
      onClick={() => scene.choose(path)}
    >
      {scene.text(phrase)}
    </button>
  );
}

function WareButton({ scene, change, ware }: Props & { change: "give" | "keep" | "waive"; ware: Ware }): JSX.Element {
  const path = ["draft", change, ware];
  return (
    <button
      type="button"
      class="colditz-ware"
      aria-pressed={change !== "give"}
      data-offer={offerOf(scene, path)}
      onClick={() => scene.choose(path)}
    >
      <Icon outline={iconOf(ware)} /> {scene.text(wareName(ware))}
    </button>
  );
}

function OpenOffer({ scene, offer }: Props & { offer: Offer }): JSX.Element {
  const { from, to, give, want, waiting } = offer;
  const terms = { from: { seat: from }, to: { seat: to }, give: wareNames(give), want: wareNames(want) };
  return (
    <div class="colditz-offer">
      <p>{scene.text(say(from === scene.seat ? "trade.sent" : "trade.received", terms))}</p>
      {waiting && <p class="quiet">{scene.text(say("trade.waiting"))}</p>}
      {!waiting && from === scene.seat && (
        <Act scene={scene} path={["retract", String(to)]} phrase={say("trade.retract")} />
      )}
      {!waiting && to === scene.seat && (
        <div class="row">
          <Act scene={scene} path={["accept", offerWord(offer)]} phrase={say("verb.accept")} primary />
          <Act scene={scene} path={["decline", offerWord(offer)]} phrase={say("verb.decline")} />
        </div>
      )}
    </div>
  );
}

/** An offer that awaits an answer is shown above the board, since the tab may be shut. */
export function Banner({ scene }: Props): JSX.Element | null {
  const offer = scene.secret?.offers.find(({ to, waiting }) => to === scene.seat && !waiting);
  return offer && !scene.table.revealed ? (
    <div class="colditz-incoming">
      <OpenOffer scene={scene} offer={offer} />
    </div>
  ) : null;
}

export function TradePanel({ scene }: Props): JSX.Element | null {
  const { table, secret, seat, text } = scene;
  const team = table.teams[(seat ?? GERMAN) - 1];
  if (!secret || !team) return null;
  const { give, want } = secret.draft;
  const papers = rulings(scene).papersTraded ? PAPERS : [];
  const owned = [
    ...EQUIPMENT.flatMap((item) => Array<Ware>(team.equipment[item]).fill(item)),
    ...papers.filter((paper) => (paper === "kit" ? team.kit : team.doOrDie)),
    ...(secret.hand as Ware[]),
  ];
  const copies = (list: Ware[], ware: Ware): number => list.filter((each) => each === ware).length;
  const spare = unique(owned).filter((ware) => copies(owned, ware) > copies(give, ware));
  const lenders = secret.permits.filter((other) => other !== seat).map((other) => ({ seat: other }));
  const ask = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    scene.choose(["draft", "want", currentTarget.value]);
    currentTarget.value = "";
  };
  return (
    <div class="colditz-trade">
      {secret.offers.map((offer) => (
        <OpenOffer scene={scene} offer={offer} />
      ))}
      <h2>{text(say("trade.give"))}</h2>
      <div class="row">
        {give.map((ware) => (
          <WareButton scene={scene} change="keep" ware={ware} />
        ))}
        {spare.map((ware) => (
          <WareButton scene={scene} change="give" ware={ware} />
        ))}
        {owned.length === 0 && <p class="quiet">{text(say("trade.empty"))}</p>}
      </div>
      <h2>{text(say("trade.want"))}</h2>
      <div class="row">
        {want.map((ware) => (
          <WareButton scene={scene} change="waive" ware={ware} />
        ))}
        <select aria-label={text(say("trade.ask"))} onChange={ask}>
          <option value="">{text(say("trade.ask"))}</option>
          {[...EQUIPMENT, ...papers, ...keysOf(OPPORTUNITY)].map((ware) => (
            <option value={ware}>{text(wareName(ware))}</option>
          ))}
        </select>
      </div>
      <div class="row">
        {table.teams
          .filter((other) => other !== team && !other.out)
          .map((other) => (
            <Act
              scene={scene}
              path={["offer", String(other.seat)]}
              phrase={say("do.offer", { to: { seat: other.seat } })}
              primary
            />
          ))}
      </div>
      <Toggle
        label={text(say("do.permit.on"))}
        checked={secret.permits.includes(team.seat)}
        onChange={(on) => scene.choose(["permit", on ? "on" : "off"])}
      />
      {lenders.length > 0 && <p>{text(say("trade.lenders", { who: lenders }))}</p>}
      <p class="quiet">{text(say(houseRule(scene, "secretSwaps") ? "trade.secretSwaps" : "trade.secrecy"))}</p>
    </div>
  );
}
