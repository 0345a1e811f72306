import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { nth } from "../../../shared/core/lists.ts";
import type { ReplayFrame } from "../../../shared/protocol/protocol.ts";
import { outsideLink } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { site } from "../../app/site.ts";
import { Choice } from "../../ui/controls.tsx";
import { Await, Problem, useLoad } from "../../ui/loading.tsx";
import { CopyLink } from "../../ui/share.tsx";
import { positionQuery } from "../links.ts";
import { fetchFrames } from "../replay/frames.ts";
import { words } from "../review/words.ts";
import { useTable } from "../state/table-state.ts";
import { cutsIn, type Cut } from "./scenes.ts";

interface Keepsake {
  file: File;
  link: string;
  step: number;
}

function Made({ file, link, step }: Keepsake): JSX.Element {
  const url = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  const data = { files: [file], text: link };
  return (
    <figure class="keepsake">
      <img src={url} alt={words("keepsake.alt", { step })} />
      <div class="row">
        <a class="button primary" href={url} download={file.name}>
          {words("keepsake.save")}
        </a>
        {"canShare" in navigator && navigator.canShare(data) && (
          <button type="button" onClick={() => void navigator.share(data).catch(() => undefined)}>
            {t("share.send")}
          </button>
        )}
        <CopyLink url={link} />
      </div>
    </figure>
  );
}

function Maker({ frames }: { frames: ReplayFrame[] }): JSX.Element {
  const table = useTable();
  const { game, session, text } = table;
  const cuts = useMemo(() => cutsIn(game.client, session.snapshot.rulesVersion, frames), [frames]);
  const closed = useMemo(() => new AbortController(), []);
  useEffect(() => () => closed.abort(), []);
  const [chosen, setChosen] = useState(0);
  const [made, setMade] = useState<Keepsake | "working" | "failed" | null>(null);

  async function make(cut?: Cut): Promise<Keepsake> {
    const { step } = nth(frames, cut?.from ?? frames.length - 1);
    const link = outsideLink(`m/${session.id}?${new URLSearchParams(positionQuery(step, null))}`);
    const { makeClip, makePicture } = await import("./filming.ts");
    const footage = { table, frames, link };
    const blob = await (cut ? makeClip(footage, cut, closed.signal) : makePicture(footage));
    const name = `postern-${game.entry.id}-${step}.${cut ? "gif" : "jpg"}`;
    return { file: new File([blob], name, { type: blob.type }), link, step };
  }
  function start(cut?: Cut): void {
    setMade("working");
    make(cut).then(setMade, () => setMade("failed"));
  }
  const nameOf = ({ moment, to }: Cut): string =>
    moment
      ? words("keepsake.moment", { title: text(moment.title), step: nth(frames, to).step })
      : words("keepsake.turn");
  return (
    <>
      <div class="row keepsake-choices">
        <button type="button" disabled={made === "working"} onClick={() => start()}>
          {words("keepsake.picture")}
        </button>
        {cuts.length > 0 && (
          <button type="button" disabled={made === "working"} onClick={() => start(cuts[chosen])}>
            {words("keepsake.clip")}
          </button>
        )}
        {cuts.length > 1 && (
          <Choice
            label={words("keepsake.which")}
            value={chosen}
            options={cuts.map((cut, index) => [index, nameOf(cut)])}
            onChange={setChosen}
          />
        )}
      </div>
      <p class="quiet" role="status">
        {words(made === "working" ? "keepsake.working" : "keepsake.public")}
      </p>
      <Problem text={made === "failed" ? words("keepsake.noBoard") : null} />
      {made !== null && typeof made === "object" && <Made {...made} />}
    </>
  );
}

function Address({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input type="text" readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}

/** An embed shows the marks of the commentator whom this viewer follows, or is. */
function EmbedOffer(): JSX.Element | null {
  const { session, sketches } = useTable();
  const author = sketches.channel.value === "gallery" ? sketches.author.value : sketches.followed.value;
  const address = (...query: string[]): string =>
    [outsideLink(`embed/${session.id}`), [...query, ...(author ? [`follow=${author}`] : [])].join("&")]
      .filter(Boolean)
      .join("?");
  // An embed sends no cookie, so neither a site for members nor a sealed deal shows it anything.
  if (site.value.access !== "open" || session.snapshot.daily) return null;
  return (
    <details class="embed-offer">
      <summary>{words("embed.offer")}</summary>
      <Address
        label={words("embed.frame")}
        text={`<iframe src="${address()}" width="800" height="600" title="Postern"></iframe>`}
      />
      <Address label={words("embed.stream")} text={address("transparent")} />
    </details>
  );
}

/** A picture of the position on show, a clip of what led to it, and the match as an embed. */
export function Keepsakes(): JSX.Element {
  const { session, timeline } = useTable();
  const frames = useLoad(async () => {
    const through = timeline.replay.peek() ? timeline.step.peek() : Infinity;
    return (await fetchFrames(session, null)).filter(({ step }) => step <= through);
  }, []);
  return (
    <>
      <Await load={frames}>{(loaded) => <Maker frames={loaded} />}</Await>
      <EmbedOffer />
    </>
  );
}
