import type { GameEvent } from "../../shared/core/play.ts";

// A sound is plain data, made with the instruments beside this file. The table renders and plays it.

/** A frequency in hertz, or the two between which it slides. */
export type Pitch = number | readonly [from: number, to: number];

/** One oscillator, or one band of noise, with its envelope. Times are in seconds. */
export interface Voice {
  wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** Of noise, the middle of its band. */
  pitch: Pitch;
  length: number;
  at?: number;
  /** Against the sound's other voices. The whole is brought to one loudness afterwards. */
  level?: number;
  attack?: number;
  /** Keeps its level until near the end, as a blown note does. Otherwise it dies away like a struck one. */
  held?: boolean;
  /** Cuts off what lies above. */
  muffle?: Pitch;
  /** Lets only this band through, as a hollow body does. */
  body?: Pitch;
  /** How narrow the band of noise, or the body, is. */
  narrow?: number;
  vibrato?: { rate: number; cents: number };
}

export type Sound = readonly Voice[];

/** How long an ambience plays before it comes round again. */
export const LOOP_SECONDS = 16;

export interface Soundtrack<Event = GameEvent, Name extends string = string> {
  /** How long the place echoes, in seconds. */
  echo: number;
  sounds: Record<Name | "victory" | "defeat", Sound>;
  /** What sounds past `LOOP_SECONDS` is heard at the start of the next round. */
  ambience: Sound;
  /** Others may be in earshot, so it must not depend on anything that is secret. Dice rattle without asking. */
  cue(event: Event): NoInfer<Name> | null;
}

/** Checks that `cue` names only sounds that exist. */
export const soundtrackFor =
  <Event>() =>
  <Name extends string>(soundtrack: Soundtrack<Event, Name>): Soundtrack<Event> =>
    soundtrack;
