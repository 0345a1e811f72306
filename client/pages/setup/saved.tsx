import type { JSX } from "preact";
import type { SavedSetup } from "../../../shared/protocol/club/setups.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { GameInfo } from "../../../shared/protocol/protocol.ts";
import { outsideLink } from "../../app/address.ts";
import { isolate } from "../../app/language.ts";
import { playerName, site } from "../../app/site.ts";
import { ensureCookie } from "../../net/account.ts";
import { LineInput } from "../../ui/fields.tsx";
import { Act } from "../../ui/forms.tsx";
import { Problem, useJob, useLoad } from "../../ui/loading.tsx";
import { CopyLink } from "../../ui/share.tsx";
import { club } from "../club/words.ts";
import { readSaved, setupPath, type Reading, type Terms } from "./links.ts";

export interface Saved {
  setups: SavedSetup[];
  save: (name: string, terms: Terms) => Promise<void>;
  remove: (id: string) => Promise<void>;
}

/** The visitor's set-ups for one game. Someone with no cookie has none, and gets a guest's with the first. */
export function useSavedSetups(game: string): Saved {
  const { value, reload } = useLoad(
    (client) => (site.peek().you ? client.call("setups", {}) : Promise.resolve({ setups: [] })),
    [playerName()],
  );
  return {
    setups: (value?.setups ?? []).filter((setup) => setup.game === game),
    async save(name, terms) {
      await ensureCookie();
      await reload((client) => client.call("saveSetup", { ...terms, name, game }));
    },
    remove: (setup) => reload((client) => client.call("deleteSetup", { setup })),
  };
}

interface PickProps {
  game: GameInfo;
  setups: SavedSetup[];
  /** The terms in the form. A set-up with these seats and options is shown as the one in use. */
  terms: Terms;
  onPick: (terms: Reading, name: string) => void;
}

export function SavedSetups({ game, setups, terms, onPick }: PickProps): JSX.Element | null {
  if (setups.length === 0) return null;
  const linkOf = (each: Terms): string => setupPath(game, "", { ...each, clock: terms.clock });
  return (
    <div class="row saved-setups" role="group" aria-label={club("setups.yours")}>
      <span class="quiet">{club("setups.yours")}</span>
      {setups.map((setup) => (
        <button
          type="button"
          key={setup.id}
          aria-pressed={linkOf(readSaved(game, setup)) === linkOf(terms)}
          onClick={() => onPick(readSaved(game, setup), setup.name)}
        >
          <bdi>{setup.name}</bdi>
        </button>
      ))}
    </div>
  );
}

interface SaveProps {
  game: GameInfo;
  saved: Saved;
  terms: Terms;
  name: string;
  onName: (name: string) => void;
}

/** Saves the form's terms under a name, and gives their link. */
export function SaveAndShare({ game, saved, terms, name, onName }: SaveProps): JSX.Element {
  const { busy, problem, run } = useJob();
  const title = name.trim();
  const path = setupPath(game, title, terms);
  const namesake = saved.setups.find((setup) => setup.name === title);
  const isSaved = namesake !== undefined && setupPath(game, title, readSaved(game, namesake)) === path;
  const save = (): void => run(() => saved.save(title, terms));
  /** Enter in this field must not make the match. */
  function saveOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (title !== "") save();
  }
  return (
    <details class="options">
      <summary>{club("setups.saveAndShare")}</summary>
      <div class="form">
        <p class="quiet">{club("setups.holds")}</p>
        <label class="field" onKeyDown={saveOnEnter}>
          <span>{club("setups.name")}</span>
          <LineInput placeholder={club("setups.example")} most={LIMITS.nameGraphemes} value={name} onChange={onName} />
        </label>
        <div class="row">
          <button type="button" disabled={busy || title === "" || isSaved} onClick={save}>
            {club(isSaved ? "setups.saved" : namesake ? "setups.replace" : "save")}
          </button>
          <CopyLink url={outsideLink(path)} />
          {namesake && (
            <Act
              look="plain"
              label={club("setups.delete")}
              question={club("setups.deleteSure", { name: isolate(namesake.name) })}
              job={() => saved.remove(namesake.id)}
            />
          )}
        </div>
        <Problem text={problem} />
        <label class="field">
          <span>{club("setups.link")}</span>
          <input type="text" readOnly value={outsideLink(path)} onFocus={(event) => event.currentTarget.select()} />
        </label>
      </div>
    </details>
  );
}
