import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { nextWords, type Path } from "../../../shared/core/offers.ts";
import { t } from "../../app/language.ts";
import { GLYPHS, SeatMark, ShortButton } from "../../ui/controls.tsx";
import { Countdown } from "../social/players.tsx";
import { samePath } from "../state/picking.ts";
import { useAsked, useScene, useTable } from "../state/table-state.ts";
import { LastLine } from "./log.tsx";
import { useFullNames } from "./targets.tsx";

/** The second click of a double click would land on whatever button came next. Quick taps are meant. */
function once(job: () => void): (event: MouseEvent) => void {
  return (event) => void ((event.detail === 2 && (event as PointerEvent).pointerType !== "touch") || job());
}

function OfferButtons({ all }: { all: boolean }): JSX.Element {
  const { picking, game, text } = useTable();
  const scene = useScene();
  const confirmable = scene.offers && (picking.armed.value ?? (all ? null : picking.turned.value));
  const paths = nextWords(scene.offers, scene.draft).map((word): Path => [...scene.draft, word]);
  const shown = confirmable ? [] : paths.filter((path) => all || !game.client.elsewhere(path));
  const fullName = useFullNames(all ? shown : []);
  const canTurn = confirmable && !picking.armed.value && paths.length > 1;
  return (
    <>
      {shown.map((path) => (
        <button
          type="button"
          class={paths.length === 1 ? "primary" : "offer"}
          key={path.join(" ")}
          data-offer={path.join(" ")}
          onClick={once(() => picking.choose(path))}
          onPointerEnter={(event) => event.pointerType !== "touch" && scene.point(path)}
          onPointerLeave={() => scene.point(null)}
        >
          {all ? (fullName(path) ?? path.at(-1)) : text(game.client.label(path, scene))}
        </button>
      ))}
      {canTurn && (
        <button type="button" class="offer" aria-keyshortcuts="R" onClick={() => picking.turn()}>
          {t("bar.turn")}
        </button>
      )}
      {confirmable && (
        <button
          type="button"
          class="primary"
          data-confirm={confirmable.join(" ")}
          onClick={once(() => picking.choose(confirmable))}
        >
          {t("bar.confirm")}
        </button>
      )}
      {scene.offers && picking.canStepBack.value && (
        <button type="button" aria-keyshortcuts="Escape" onClick={() => picking.stepBack()}>
          {t("bar.back")}
        </button>
      )}
    </>
  );
}

function Extras(): JSX.Element {
  const { picking, playback, session, notices } = useTable();
  const latest = session.snapshot;
  const hint = (): void => {
    session
      .ask("hint", {})
      .then(
        ({ promptId, action }) => action && promptId === session.snapshot.prompt?.id && picking.suggest(action),
        notices.fail,
      );
  };
  const settled = !picking.pending.value && !picking.canStepBack.value;
  return (
    <div class="bar-extras">
      {latest.canUndo && settled && (
        <ShortButton
          outline={GLYPHS.undo}
          label={t("bar.undo")}
          onClick={once(() => void session.ask("undo", {}).catch(notices.fail))}
        />
      )}
      {latest.settings.hints && latest.prompt?.due && picking.offers.value && settled && (
        <ShortButton outline={GLYPHS.hint} label={t("bar.hint")} onClick={hint} />
      )}
      {playback.busy.value && !picking.offers.value && (
        <ShortButton outline={GLYPHS.skip} label={t("bar.skip")} onClick={() => playback.skip()} />
      )}
    </div>
  );
}

/** What is asked, or what the pointed path would do. */
function Asked(): JSX.Element {
  const { picking, text } = useTable();
  const asked = useAsked();
  const detail = picking.detail.value;
  if (picking.pending.value) return <p class="asked pending">{t("bar.sending")}</p>;
  if (detail && samePath(detail.path, picking.pointed.value))
    return <p class="asked detail">{text(detail.description.phrase)}</p>;
  if (asked) return <p class="asked">{text(asked)}</p>;
  return <LastLine />;
}

/** Keeps the keyboard's place: the buttons of one choice vanish when it is made. */
function useFocusKeeper(): void {
  const { picking, scene } = useTable();
  const byKeyboard = useRef(false);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      byKeyboard.current = true;
      if ((event.target as Element).closest("input, textarea, select, dialog") || event.ctrlKey || event.metaKey)
        return;
      if (event.key === "Escape") picking.stepBack();
      if (event.key.toLowerCase() === "r") picking.turn();
    };
    const onPointer = (): void => void (byKeyboard.current = false);
    addEventListener("keydown", onKey);
    addEventListener("pointerdown", onPointer);
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("pointerdown", onPointer);
    };
  }, []);
  const { offers, draft } = scene.value;
  const turning = picking.turned.value !== null;
  useEffect(() => {
    if (!offers || !byKeyboard.current || (document.activeElement !== document.body && !turning)) return;
    (
      document.querySelector<HTMLElement>("[data-confirm]") ?? document.querySelector<HTMLElement>("[data-offer]")
    )?.focus();
  }, [offers, draft.join(" ")]);
}

export function PromptBar({ asText, onResult }: { asText: boolean; onResult: () => void }): JSX.Element {
  const { game, playback, session, nameOf, picking, look, scene } = useTable();
  const shown = playback.shown.value.live ?? session.snapshot;
  const { Budget } = game.client;
  // Once the viewer has played, the board is behind for a moment, and must not go on saying that it is their turn.
  const { due, prompt } = shown.prompt?.due && session.snapshot.due.length > 0 ? session.snapshot : shown;
  const mine = prompt?.due === true;
  const actor = mine ? shown.seat : (due[0] ?? null);
  const waiting = shown.status === "finished" ? t("turn.over") : t("turn.waiting", { who: due.map(nameOf) });
  const deadline = mine && shown.seat !== null ? session.snapshot.seats[shown.seat]?.deadline : null;
  useFocusKeeper();
  return (
    <section
      class={`bar ${mine ? "mine" : ""}`}
      aria-label={t("bar.label")}
      data-prompt={picking.offers.value && shown.prompt?.id}
    >
      <div class="bar-words">
        <p class="whose">
          {actor !== null && <SeatMark look={look(actor)} />}
          <strong>{mine ? t("turn.yours") : waiting}</strong>
          {Budget && shown.status === "playing" && <Budget scene={scene.value} />}
          {deadline && <Countdown deadline={deadline} />}
        </p>
        <Asked />
      </div>
      <div class="bar-buttons">
        <OfferButtons all={asText} />
        {shown.status === "finished" && (
          <button type="button" class="primary" onClick={onResult}>
            {t("end.show")}
          </button>
        )}
      </div>
      <Extras />
    </section>
  );
}
