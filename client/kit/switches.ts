import { prefer, preferences } from "../app/storage.ts";

export interface Switch {
  readonly on: boolean;
  set: (on: boolean) => void;
}

/** A setting of a game's own that this browser remembers. Whatever reads `on` is drawn again when it changes. */
export function rememberedSwitch(name: string, atFirst: boolean): Switch {
  return {
    get on() {
      return preferences.value.switches[name] ?? atFirst;
    },
    set: (on) => prefer({ switches: { ...preferences.peek().switches, [name]: on } }),
  };
}
