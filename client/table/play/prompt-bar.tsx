import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { nextWords, type Path } from "../../../shared/core/offers.ts";
import { t } from "../../app/language.ts";
import { samePath, startsWith } from "../../kit/paths.ts";
import { SeatMark } from "../../ui/controls.tsx";
import { Agree } from "../../ui/dialog.tsx";
import { isNarrow } from "../../ui/screen.ts";
import { useSteadyHeight } from "../../ui/steady.ts";
import { Countdown } from "../social/time.tsx";
import { say } from "../state/events.ts";
import { useAsked, useDue, useScene, useTable } from "../state/table-state.ts";
import { Extras, useHint, type Hint } from "./extras.tsx";
import { LastLine } from "./log.tsx";
import { useFullNames } from "./targets.tsx";

function OfferButtons({ all }: { all: boolean }): JSX.Element {
  const { picking, prompt, game, text, guide } = useTable();
  const scene = useScene();
  const confirmable = scene.offers && (picking.armed.value ?? (all ? null : picking.turned.value));
  const paths = nextWords(scene.offers, scene.draft).map((word): Path => [...scene.draft, word]);
  const shown = confirmable ? [] : paths.filter((path) => all || !game.client.elsewhere(path));
  // The names bring any warning with them, so that a press need not wait to ask.
  const fullName = useFullNames(all || prompt.value?.due ? shown : []);
  const canTurn = confirmable && !picking.armed.value && paths.length > 1;
  return (
    <>
      {shown.map((path) => (
        <button
          type="button"
          class={paths.length === 1 ? "primary" : "offer"}
          key={path.join(" ")}
          data-offer={path.join(" ")}
          data-advised={guide.advice.value?.ways.some((way) => startsWith(way, path))}
          onClick={() => picking.choose(path)}
          onPointerEnter={(event) => event.pointerType !== "touch" && scene.point(path)}
          onPointerLeave={() => scene.point(null)}
        >
          {all ? (fullName(path) ?? path.at(-1)) : text(game.client.label(path, scene))}
        </button>
      ))}
      {canTurn && (
        <button type="button" class="offer" aria-keyshortcuts="R" data-repeats onClick={() => picking.turn()}>
          {text(game.client.turnLabel?.(scene.draft) ?? say("bar.turn"))}
        </button>
      )}
      {confirmable && (
        <Agree data-confirm={confirmable.join(" ")} onClick={() => picking.choose(confirmable)}>
          {t("bar.confirm")}
        </Agree>
      )}
      {scene.offers && picking.canStepBack.value && (
        <button type="button" aria-keyshortcuts="Escape" onClick={() => picking.stepBack()}>
          {t("bar.back")}
        </button>
      )}
    </>
  );
}

/** What is asked, or what the pointed path would do. */
function Asked({ hint }: { hint: Hint }): JSX.Element {
  const { picking, text, game, scene, notices } = useTable();
  const asked = useAsked();
  const detail = picking.detail.value;
  if (picking.pending.value && !notices.question.value) return <p class="asked pending">{t("bar.sending")}</p>;
  if (hint.thinking) return <p class="asked pending">{t("bar.thinking")}</p>;
  // Beside "Confirm" stands only what it would do.
  const confirming = (picking.armed.value ?? picking.turned.value) !== null;
  const caption = (confirming ? null : game.client.caption?.(scene.value)) ?? hint.reason;
  if (caption) return <p class="asked detail">{text(caption)}</p>;
  if (detail && samePath(detail.path, picking.pointed.value))
    return <p class="asked detail">{text(detail.description.phrase)}</p>;
  if (asked) return <p class="asked">{text(asked)}</p>;
  return <LastLine />;
}

/** Keeps the keyboard's place: the buttons of one choice vanish when it is made. */
function useFocusKeeper(): void {
  const { picking, playback, scene } = useTable();
  const byKeyboard = useRef(false);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      byKeyboard.current = true;
      if ((event.target as Element).closest("input, textarea, select, dialog") || event.ctrlKey || event.metaKey)
        return;
      if (event.key === "Escape" && !picking.canStepBack.peek()) playback.skip();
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
  const turning = (picking.turned.value ?? picking.armed.value) !== null;
  useEffect(() => {
    if (!offers || !byKeyboard.current || (document.activeElement !== document.body && !turning)) return;
    (
      document.querySelector<HTMLElement>("[data-confirm]") ?? document.querySelector<HTMLElement>("[data-offer]")
    )?.focus();
  }, [offers, draft.join(" "), turning]);
}

export function PromptBar({ asText, onResult }: { asText: boolean; onResult: () => void }): JSX.Element {
  const { game, playback, playable, session, nameOf, picking, look, scene } = useTable();
  const shown = playable.value.live ?? session.snapshot;
  const { Budget } = game.client;
  const due = useDue();
  const mine = shown.seat !== null && due.includes(shown.seat);
  const actor = mine ? shown.seat : (due[0] ?? null);
  const hint = useHint();
  const bar = useSteadyHeight<HTMLElement>(isNarrow() ? shown.seq : mine);
  const waiting =
    shown.status === "finished" ? t("turn.over") : t("turn.waiting", { who: due.map((seat) => nameOf(seat)) });
  const deadline = mine && shown.seat !== null ? session.snapshot.seats[shown.seat]?.deadline : null;
  useFocusKeeper();
  return (
    <section
      class={`bar ${mine ? "mine" : ""}`}
      ref={bar}
      aria-label={t("bar.label")}
      data-prompt={picking.offers.value && shown.prompt?.id}
    >
      <div class="bar-words">
        <p class="whose">
          {actor !== null && <SeatMark look={look(actor)} />}
          <strong>{mine ? t("turn.yours") : waiting}</strong>
          {Budget && shown.status === "playing" && (playback.turnBegun.value === null || picking.offers.value) && (
            <Budget scene={scene.value} />
          )}
          {deadline && shown.seat !== null && <Countdown seat={shown.seat} />}
        </p>
        <Asked hint={hint} />
      </div>
      <div class="bar-buttons">
        <OfferButtons all={asText} />
        {shown.status === "finished" && (
          <button type="button" class="primary" onClick={onResult}>
            {t("end.show")}
          </button>
        )}
      </div>
      <Extras hint={hint} />
    </section>
  );
}
