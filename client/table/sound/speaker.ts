import type { GameEvent } from "../../../shared/core/play.ts";
import type { Sound, Soundtrack } from "../../kit/sound.ts";
import { COMMON } from "./common.ts";
import { render, renderLoop } from "./render.ts";

/** Sounds that come together, as they do without animation, are spaced by this many seconds. */
const GAP = 0.16;
/** One that would have to wait longer than this is left out, unless it is `important`. */
const LONGEST_WAIT = 0.7;
const AMBIENCE_LEVEL = 0.2;

/** Plays one game's sounds. Each is rendered when it is first wanted. */
export class Speaker {
  private readonly sounds: Record<string, Sound>;
  private readonly rendered = new Map<Sound, Promise<AudioBuffer>>();
  private readonly master: GainNode;
  private loop: Promise<AudioBuffer> | undefined;
  private ambience: AudioBufferSourceNode | null = null;
  private freeAt = 0;

  constructor(
    private readonly context: AudioContext,
    private readonly soundtrack: Soundtrack,
  ) {
    this.sounds = { ...COMMON, ...soundtrack.sounds };
    this.master = new GainNode(context);
    // Sounds that overlap could clip together.
    const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 0, ratio: 20, attack: 0.002 });
    this.master.connect(limiter).connect(context.destination);
  }

  /** From 0 to 1. The ear hears the square as an even scale. */
  setVolume(volume: number): void {
    this.master.gain.value = 1.5 * volume ** 2;
  }

  cue(event: GameEvent, important: boolean): void {
    const name = this.soundtrack.cue(event);
    if (name) this.play(name, important);
  }

  play(name: string, important: boolean = false): void {
    const { context } = this;
    const sound = this.sounds[name];
    const at = Math.max(context.currentTime, this.freeAt);
    if (!sound || context.state !== "running" || (at > context.currentTime + LONGEST_WAIT && !important)) return;
    this.freeAt = at + GAP;
    const rendering = this.rendered.get(sound) ?? render(sound, this.soundtrack.echo);
    this.rendered.set(sound, rendering);
    rendering.then((buffer) => {
      const player = new AudioBufferSourceNode(context, { buffer });
      player.connect(this.master);
      player.start(at);
    }, console.error);
  }

  setAmbience(on: boolean): void {
    if (on === (this.ambience !== null)) return;
    this.ambience?.stop();
    this.ambience = null;
    if (!on) return;
    const player = (this.ambience = new AudioBufferSourceNode(this.context, { loop: true }));
    player.connect(new GainNode(this.context, { gain: AMBIENCE_LEVEL })).connect(this.master);
    player.start();
    this.loop ??= renderLoop(this.soundtrack.ambience, this.soundtrack.echo);
    this.loop.then((buffer) => (player.buffer = buffer), console.error);
  }

  close(): void {
    this.setAmbience(false);
    this.master.disconnect();
  }
}
