import { signal } from "@preact/signals";

const KEY = "postern.tastes";

/** How many times as fast as usual. */
export const SPEEDS = { normal: 1, fast: 2, fastest: 5 };
export type Speed = keyof typeof SPEEDS;

/** How this browser likes a table to sound and move. Where storage is refused, they last as long as the page. */
export interface Tastes {
  /** From 0 to 1. */
  volume: number;
  ambience: boolean;
  speed: Speed;
  /** For new matches in which this browser is alone with bots. */
  botPaceMs?: number;
}

export const tastes = signal<Tastes>({ volume: 0.7, ambience: false, speed: "normal" });

export function loadTastes(): void {
  try {
    tastes.value = { ...tastes.peek(), ...(JSON.parse(localStorage.getItem(KEY) ?? "{}") as Partial<Tastes>) };
  } catch {
    // What the page has stays.
  }
}

export function setTastes(changes: Partial<Tastes>): void {
  tastes.value = { ...tastes.peek(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(tastes.peek()));
  } catch {
    // The table has already said that this browser keeps nothing.
  }
}
