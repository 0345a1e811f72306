import type { JSX } from "preact";
import { inkOn, type SeatLook } from "../board/seats.ts";

/** The frame's own icons, on the same 512 grid as the games'. */
export const GLYPHS = {
  close: "M130 86L256 212L382 86L426 130L300 256L426 382L382 426L256 300L130 426L86 382L212 256L86 130Z",
  menu: "M72 108H440V164H72ZM72 228H440V284H72ZM72 348H440V404H72Z",
  plus: "M226 90H286V226H422V286H286V422H226V286H90V226H226Z",
  minus: "M90 226H422V286H90Z",
  fit: "M76 76H216V126H126V216H76ZM296 76H436V216H386V126H296ZM76 296H126V386H216V436H76ZM386 296H436V436H296V386H386Z",
  play: "M150 84L420 256L150 428Z",
  pause: "M130 96H220V416H130ZM292 96H382V416H292Z",
  previous: "M316 70L364 118L226 256L364 394L316 442L130 256Z",
  next: "M196 70L148 118L286 256L148 394L196 442L382 256Z",
  skip: "M342 100H402V412H342ZM102 100V412L322 256Z",
  undo: "M200 60V150H310A145 145 0 0 1 310 440H170V380H310A85 85 0 0 0 310 210H200V300L50 180Z",
  again: "M440 60V220H280L338 162A125 125 0 1 0 376 292L434 309A185 185 0 1 1 381 119Z",
  hint: "M256 40A146 146 0 0 1 330 312V366H182V312A146 146 0 0 1 256 40ZM190 396H322V440L290 472H222L190 440Z",
  sound:
    "M40 196H130L250 90V422L130 316H40ZM300 200L332 168A124 124 0 0 1 332 344L300 312A79 79 0 0 0 300 200ZM366 134L398 102A218 218 0 0 1 398 410L366 378A173 173 0 0 0 366 134Z",
  muted:
    "M40 196H130L250 90V422L130 316H40ZM330 170L384 224L438 170L470 202L416 256L470 310L438 342L384 288L330 342L298 310L352 256L298 202Z",
  draw: "M60 452L86 340L340 86L426 172L172 426ZM364 62L398 28L484 114L450 148Z",
  ruler: "M20 170H492V342H432V250H402V342H342V280H312V342H252V250H222V342H162V280H132V342H20Z",
  lock: "M100 230H146V160A110 110 0 0 1 366 160V230H412V470H100ZM206 230H306V160A50 50 0 0 0 206 160Z",
  flag: "M100 50H146V80H430L360 180L430 280H146V462H100Z",
  crown: "M50 130L160 240L256 80L352 240L462 130L420 410H92Z",
  gate: "M70 470V50H150V110H210V50H302V110H362V50H442V470H326V310A70 70 0 0 0 186 310V470Z",
};

export function Icon({ outline }: { outline: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={outline} />
    </svg>
  );
}

export function IconButton({
  outline,
  label,
  onClick,
}: {
  outline: string;
  label: string;
  onClick: () => unknown;
}): JSX.Element {
  return (
    <button type="button" class="square" data-repeats aria-label={label} title={label} onClick={onClick}>
      <Icon outline={outline} />
    </button>
  );
}

/** A button that a small screen shows by its icon alone. */
export function ShortButton({
  outline,
  label,
  detail,
  busy,
  onClick,
}: {
  outline: string;
  label: string;
  /** The label in full, as its tip and its name. */
  detail?: string;
  busy?: boolean;
  onClick: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      class="plain short"
      aria-label={detail ?? label}
      data-tip={detail}
      disabled={busy}
      onClick={onClick}
    >
      <Icon outline={outline} />
      <span>{label}</span>
    </button>
  );
}

export function SeatMark({ look }: { look: SeatLook }): JSX.Element {
  return (
    <span class="seat-mark" style={{ background: look.colour, color: inkOn(look.colour) }}>
      <Icon outline={look.symbol} />
    </span>
  );
}

export function Toggle({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => unknown;
}): JSX.Element {
  return (
    <label class="toggle">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** A labelled choice among values of any kind, told apart by their JSON. */
export function Choice<T>({
  label,
  value,
  options,
  onChange,
}: {
  label: string;
  value: T;
  options: [T, string][];
  onChange: (value: T) => unknown;
}): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={JSON.stringify(value)} onChange={(event) => onChange(JSON.parse(event.currentTarget.value) as T)}>
        {options.map(([option, name]) => (
          <option value={JSON.stringify(option)}>{name}</option>
        ))}
      </select>
    </label>
  );
}
