import { range } from "../../shared/core/lists.ts";
import { seededRandom } from "../../shared/core/random.ts";
import type { Pitch, Sound, Voice } from "./sound.ts";

const SCALE = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];

/** The frequency of a note such as "A4" or "F#3". */
export function note(name: string): number {
  return 440 * 2 ** (Number(name.at(-1)) - 4 + (SCALE.indexOf(name.slice(0, -1)) - 9) / 12);
}

export const mix = (...sounds: Sound[]): Sound => sounds.flat();

export const after = (seconds: number, ...sounds: Sound[]): Sound =>
  sounds.flat().map((voice) => ({ ...voice, at: (voice.at ?? 0) + seconds }));

export const scaled = (level: number, ...sounds: Sound[]): Sound =>
  sounds.flat().map((voice) => ({ ...voice, level: (voice.level ?? 1) * level }));

export const repeat = (times: number, gap: number, make: (index: number) => Sound): Sound =>
  range(times).flatMap((index) => after(index * gap, make(index)));

/** Sounds at uneven times within a length, the same on every device. `make` gets a number from 0 to 1 to vary by. */
export function scatter(times: number, length: number, make: (chance: number) => Sound): Sound {
  const random = seededRandom(`scatter ${times} ${length}`);
  const chance = (): number => random.int(1000) / 1000;
  return range(times).flatMap((index) => after(((index + chance()) * length) / times, make(chance())));
}

type Instrument = (pitch: number, length: number) => Sound;

/** Plays a score such as "C4 E4 G4+C5*3", in which "+" makes a chord and "*" gives a length in beats. */
export function tune(instrument: Instrument, beat: number, score: string): Sound {
  let at = 0;
  return score.split(" ").flatMap((word) => {
    const [chord = "", beats = "1"] = word.split("*");
    const [start, length] = [at, beat * Number(beats)];
    at += length;
    return after(start, ...chord.split("+").map((name) => instrument(note(name), length)));
  });
}

function partials(pitch: number, length: number, ratios: number[]): Sound {
  return ratios.map((ratio, index) => ({
    wave: "sine",
    pitch: pitch * ratio,
    length: length / (1 + index / 3),
    level: 0.6 / (1 + index / 2),
  }));
}

export const metal: Instrument = (pitch, length) => partials(pitch, length, [1, 1.47, 2.76, 4.07, 5.4]);

export const bell: Instrument = (pitch, length) => partials(pitch, length + 1, [1, 0.5, 2, 2.38, 3, 4.2]);

export const chime: Instrument = (pitch, length) => partials(pitch, length + 0.6, [1, 2, 4.1]);

export const pluck: Instrument = (pitch, length) => [
  { wave: "sawtooth", pitch, length: length + 0.5, muffle: [pitch * 9, pitch * 1.5], level: 0.7 },
];

export const horn: Instrument = (pitch, length) =>
  [1, 1.004].map((detune) => ({
    wave: "sawtooth",
    pitch: pitch * detune,
    length,
    attack: 0.03,
    held: true,
    muffle: [pitch * 5, pitch * 3],
    level: 0.25,
  }));

export const organ: Instrument = (pitch, length) =>
  [1, 2, 3, 4].map((ratio) => ({
    wave: "triangle",
    pitch: pitch * ratio,
    length,
    attack: 0.06,
    held: true,
    level: 0.3 / ratio,
  }));

export const flute: Instrument = (pitch, length) => [
  { wave: "triangle", pitch, length, attack: 0.04, held: true, level: 0.5, vibrato: { rate: 5.5, cents: 14 } },
];

/** A rush of air, fire or gravel. */
export const hiss = (pitch: Pitch, length: number, attack: number = 0.005, narrow: number = 1): Sound => [
  { wave: "noise", pitch, length, attack, narrow, level: 1.5 },
];

/** A steady one, for an ambience. */
export const wind = (pitch: Pitch, length: number, narrow: number): Sound => [
  { wave: "noise", pitch, length, attack: length / 2, held: true, narrow, level: 1.5 },
];

/** Something heavy landing. The noise is what a phone's speaker can play of it. */
export const thud: Instrument = (pitch, length) => [
  { wave: "triangle", pitch: [pitch * 2.2, pitch], length },
  { wave: "noise", pitch: pitch * 5, length: length / 2, level: 1.6 },
];

/** Wood on wood, or a heel on stone. */
export const knock = (pitch: number): Sound => [
  { wave: "noise", pitch: pitch * 2, length: 0.09, narrow: 3, level: 2 },
  { wave: "triangle", pitch: [pitch * 1.2, pitch], length: 0.12, level: 0.6 },
];

/** Slow pulses through a hollow body: a hinge, a beam or a growl. */
export const creak = (pulses: Pitch, body: Pitch, length: number): Sound => [
  {
    wave: "sawtooth",
    pitch: pulses,
    body,
    narrow: 5,
    length,
    attack: length / 5,
    held: true,
    level: 2.5,
    vibrato: { rate: 9, cents: 90 },
  },
];

/** A whistle, a cry or a ghost. */
export const wail = (pitch: Pitch, length: number, vibrato: Voice["vibrato"]): Sound => [
  { wave: "sine", pitch, length, attack: length / 6, held: true, level: 0.5, vibrato },
];

export const chain = (length: number): Sound =>
  scatter(Math.round(length * 20), length, (chance) => scaled(0.3 + chance / 3, metal(1500 + 1400 * chance, 0.14)));

export const crackle = (length: number): Sound =>
  scatter(Math.round(length * 18), length, (chance) =>
    scaled(0.3 + chance, hiss(1500 + 3000 * chance, 0.04, 0.001, 2)),
  );

export const rubble = (length: number): Sound =>
  mix(
    hiss([420, 140], length * 1.4, 0.03),
    scatter(Math.round(length * 12), length, (chance) => scaled(0.4, knock(160 + 420 * chance))),
  );

export const card: Sound = mix(hiss([1800, 5200], 0.22, 0.08, 1.5), after(0.13, scaled(0.3, knock(900))));
