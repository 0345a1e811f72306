import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { nth } from "../../../shared/core/lists.ts";
import type { Mark, Sketch } from "../../../shared/protocol/planning.ts";
import { outsideLink } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { Choice, GLYPHS, Icon, SeatMark } from "../../ui/controls.tsx";
import { NameField } from "../../ui/fields.tsx";
import { CopyLink } from "../../ui/share.tsx";
import { useTable } from "../state/table-state.ts";
import { Notes } from "./notes.tsx";
import type { Tool } from "./tools.ts";

/** Where the board is text, a place is picked from a list. */
function PlaceList(): JSX.Element {
  const { game, tools, text } = useTable();
  const { places } = game.client;
  const [place, setPlace] = useState(nth(places.all, 0));
  return (
    <div class="row">
      <Choice
        label={t("plan.place")}
        value={place}
        options={places.all.map((each) => [each, text(places.name(each))])}
        onChange={setPlace}
      />
      <button type="button" onClick={() => tools.pick(place)}>
        {t("plan.pick")}
      </button>
    </div>
  );
}

function Instruction(): JSX.Element {
  const { tools, text } = useTable();
  const [tool, measure, count] = [tools.tool.value, tools.measure.value, tools.picked.value.length];
  const step = tool === null ? "none" : tool === "ruler" ? "ruler" : count === 0 ? "from" : "to";
  return (
    <p class={measure ? "measure" : "quiet"} role="status">
      {measure ? text(measure.phrase) : t(`plan.how.${step}`)}
    </p>
  );
}

function MarkList(): JSX.Element | null {
  const { game, sketches, session, text, look, nameOf } = useTable();
  const { places } = game.client;
  const isOnBoard = ({ from, to = from }: Mark): boolean => places.all.includes(from) && places.all.includes(to);
  const rows = sketches.shown.value.flatMap((sketch) =>
    sketch.marks.filter(isOnBoard).map((mark) => ({ sketch, mark })),
  );
  const isOwn = ({ seat, commentator }: Sketch): boolean => !commentator && seat === session.snapshot.seat;
  const said = ({ from, to = from }: Mark): string =>
    t(to === from ? "marks.pin" : "marks.arrow", { from: text(places.name(from)), to: text(places.name(to)) });
  if (rows.length === 0) return null;
  return (
    <details>
      <summary>{t("marks.list", { count: rows.length })}</summary>
      <ul class="mark-list">
        {rows.map(({ sketch, mark }) => (
          <li>
            {sketch.seat !== null && <SeatMark look={look(sketch.seat)} />}
            <span>
              {said(mark)}{" "}
              <span class="quiet">
                {!isOwn(sketch) && <bdi>{sketch.commentator?.name ?? nameOf(sketch.seat ?? 0)} · </bdi>}
                {t(`marks.for.${sketch.channel}`)}
              </span>
            </span>
            {isOwn(sketch) && (
              <button type="button" class="plain" onClick={() => sketches.toggle(mark, sketch.channel)}>
                {t("gather.remove")}
              </button>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}

function Commentating(): JSX.Element {
  const { session, sketches } = useTable();
  const author = sketches.author.value;
  return (
    <>
      <p class="quiet">{t("plan.commentating")}</p>
      <NameField />
      {author && <CopyLink url={outsideLink(`m/${session.id}?follow=${author}`)} />}
    </>
  );
}

/** The tab with the pencil, the ruler and the notepad. A tool is put down when the tab goes out of view. */
export function PlanPanel({ inView, asText }: { inView: boolean; asText: boolean }): JSX.Element {
  const { session, sketches, tools } = useTable();
  const [inHand, channel, channels] = [tools.tool.value, sketches.channel.value, sketches.channels.value];
  useEffect(() => () => tools.take(null), [inView]);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape" || !inHand) return;
      event.stopPropagation();
      tools.stepBack();
      if (!tools.tool.peek()) document.querySelector<HTMLElement>(`[data-tool="${inHand}"]`)?.focus();
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, [inHand]);
  const button = (tool: Tool): JSX.Element => (
    <button
      type="button"
      data-tool={tool}
      aria-pressed={inHand === tool}
      onClick={() => tools.take(inHand === tool ? null : tool)}
    >
      <Icon outline={GLYPHS[tool]} /> {t(`plan.${tool}`)}
    </button>
  );
  return (
    <div class="own-tab plan">
      <div class="row">
        {button("draw")}
        {button("ruler")}
        {channels.some((each) => sketches.own(each).length > 0) && (
          <button type="button" class="plain" onClick={() => sketches.clear()}>
            {t("plan.clear")}
          </button>
        )}
      </div>
      <Instruction />
      {asText && inHand && <PlaceList />}
      <Choice
        label={t("plan.channel")}
        value={channel}
        options={channels.map((each) => [each, t(`marks.for.${each}`)])}
        onChange={(chosen) => sketches.drawFor(chosen)}
      />
      {channel === "gallery" && <Commentating />}
      <MarkList />
      {session.snapshot.seat !== null && <Notes />}
    </div>
  );
}
