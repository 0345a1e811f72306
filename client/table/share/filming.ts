import { must, nth } from "../../../shared/core/lists.ts";
import type { ReplayFrame } from "../../../shared/protocol/protocol.ts";
import { around, box, within, type Area, type Size } from "../../board/areas.ts";
import { Tempo } from "../../board/tempo.ts";
import type { Board, Scene } from "../../kit/game.ts";
import { wordsOf } from "../../kit/loaded.tsx";
import { playEffect, spotAt } from "../play/director.ts";
import { viewAt } from "../replay/frames.ts";
import { isHostEvent } from "../state/events.ts";
import type { TableState } from "../state/table-state.ts";
import { inStudio, stillScene } from "../studio.ts";
import { Mount, type Captions } from "./mount.ts";
import { FilmTempo, Reel } from "./reel.ts";
import type { Cut } from "./scenes.ts";

// Pictures and clips. They are drawn afresh from a spectator's replay, so no hand, preview or mark of the viewer's is in them.

const PIXELS = { picture: 1200, clip: 560 };
/** In the board's units. A larger board is cut down to where the clip's events are. */
const WIDEST_CLIP = 900;
const HOLD_MS = { start: 600, line: 550, end: 2000 };

export interface Footage {
  table: TableState;
  frames: ReplayFrame[];
  link: string;
}

function sceneAt({ table: { game, session, text }, frames }: Footage, index: number): Scene {
  const { rulesVersion, settings } = session.snapshot;
  const view = { table: viewAt(frames, index).table, secret: null };
  return stillScene(game.client, {
    ...view,
    seat: null,
    offers: null,
    rulesVersion,
    options: settings.options as object,
    text: (phrase) => text(phrase),
  });
}

function captionsOf({ table: { game, session, nameOf }, link }: Footage): Captions {
  const { name = "", credit = "" } = wordsOf(game.entry);
  const players = session.snapshot.seats.map((_, seat) => nameOf(seat)).join(" · ");
  return { title: name, players, link, credit: [credit, game.entry.creditLink].filter(Boolean).join(" ") };
}

const wholeOf = ({ width, height }: Size): Area => box({ x: width / 2, y: height / 2 }, width, height);

export async function makePicture(footage: Footage): Promise<Blob> {
  const { table, frames } = footage;
  const { client } = table.game;
  const kind = await client.board();
  const scene = sceneAt(footage, frames.length - 1);
  const ended = nth(frames, frames.length - 1).events.find(({ type }) => type === "ended");
  const line =
    (ended && table.playback.lineFor(ended)?.phrase) ?? client.score(scene.table, scene.rulesVersion).verdict;
  const picture = await inStudio(kind.size, PIXELS.picture / devicePixelRatio, new Tempo(), (stage) => {
    kind.create(stage, scene.text).show(scene);
    const mount = new Mount(PIXELS.picture, kind.size, captionsOf(footage));
    return mount.draw(stage.photograph(wholeOf(kind.size)), scene.text(line));
  });
  return must(await new Promise<Blob | null>((made) => picture.toBlob(made, "image/jpeg", 0.92)));
}

function areaFor({ table, frames }: Footage, { from, to }: Cut, board: Board, size: Size): Area {
  const events = frames.slice(from + 1, to + 1).flatMap((frame) => frame.events);
  const areas = events
    .flatMap((event) => table.playback.lineFor(event)?.place ?? [])
    .flatMap((place) => board.locate(place) ?? []);
  if (size.width <= WIDEST_CLIP || areas.length === 0) return wholeOf(size);
  const all = around(areas);
  const share = Math.min(
    1,
    Math.max(WIDEST_CLIP / size.width, (1.2 * all.width) / size.width, (1.2 * all.height) / size.height),
  );
  return within(box(all, share * size.width, share * size.height), size);
}

export async function makeClip(footage: Footage, cut: Cut, signal: AbortSignal): Promise<Blob> {
  const { table, frames } = footage;
  const kind = await table.game.client.board();
  const [tempo, reel] = [new FilmTempo(), new Reel()];
  return inStudio(kind.size, PIXELS.clip / devicePixelRatio, tempo, async (stage) => {
    let scene = sceneAt(footage, cut.from);
    const board = kind.create(stage, scene.text);
    const area = areaFor(footage, cut, board, kind.size);
    const mount = new Mount(PIXELS.clip, area, captionsOf(footage));
    let said = "";
    const shoot = (ms?: number): void => reel.add(mount.draw(stage.photograph(area), said), ms);

    async function act(): Promise<void> {
      for (let index = cut.from + 1; index <= cut.to; index++) {
        for (const event of nth(frames, index).events.filter((each) => !isHostEvent(each))) {
          const line = table.playback.lineFor(event);
          const isTold = line !== null && !line.heading;
          if (isTold) said = scene.text(line.phrase);
          const moment = table.game.client.moment(event, scene.table);
          const place = moment?.place ?? line?.place;
          const effect = async (): Promise<void> => {
            if (moment && place !== undefined) await playEffect(stage, spotAt(board, place), moment);
          };
          if (!moment?.onArrival) await effect();
          await board.animate(event, scene);
          if (moment?.onArrival) await effect();
          if (isTold) shoot(HOLD_MS.line);
        }
        board.show((scene = sceneAt(footage, index)));
      }
    }

    board.show(scene);
    shoot(HOLD_MS.start);
    const acting = act().then(() => true);
    // Each round lets the animation run as far as its next frame, and the page answer its user.
    while (!(await Promise.race([acting, new Promise<boolean>((rested) => setTimeout(rested, 0, false))]))) {
      signal.throwIfAborted();
      if (tempo.isWaiting) shoot();
      tempo.nextFrame();
    }
    shoot(HOLD_MS.end);
    return reel.finish();
  });
}
