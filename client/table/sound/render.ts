import { seededRandom } from "../../../shared/core/random.ts";
import { LOOP_SECONDS, type Pitch, type Sound, type Voice } from "../../kit/sound.ts";

const RATE = 32_000;
const SILENT = 0.001;
/** Every sound is brought to this level, measured over its loudest fifth of a second, unless it would then clip. */
const LOUDNESS = 0.1;
const LOUDEST_PEAK = 0.85;
const ECHO_LEVEL = 0.35;

let noise: AudioBuffer | undefined;

function whiteNoise(): AudioBuffer {
  const buffer = new AudioBuffer({ length: RATE, sampleRate: RATE });
  const random = seededRandom("noise");
  buffer.copyToChannel(
    Float32Array.from({ length: RATE }, () => random.int(2001) / 1000 - 1),
    0,
  );
  return buffer;
}

function slide(frequency: AudioParam, pitch: Pitch, { at = 0, length }: Voice): void {
  const [from, to] = typeof pitch === "number" ? [pitch, pitch] : pitch;
  const playable = (hertz: number): number => Math.min(hertz, 0.45 * RATE);
  frequency.value = playable(from);
  if (to !== from) frequency.setValueAtTime(playable(from), at).exponentialRampToValueAtTime(playable(to), at + length);
}

function filter(context: BaseAudioContext, type: BiquadFilterType, pitch: Pitch, voice: Voice): AudioNode {
  const node = new BiquadFilterNode(context, { type, Q: voice.narrow ?? 1 });
  slide(node.frequency, pitch, voice);
  return node;
}

function source(context: BaseAudioContext, voice: Voice): AudioNode {
  const { wave, pitch, at = 0, length, vibrato } = voice;
  if (wave === "noise") {
    const player = new AudioBufferSourceNode(context, { buffer: (noise ??= whiteNoise()), loop: true });
    player.start(at, (at * 7.3) % 1);
    player.stop(at + length);
    return player.connect(filter(context, "bandpass", pitch, voice));
  }
  const oscillator = new OscillatorNode(context, { type: wave });
  slide(oscillator.frequency, pitch, voice);
  oscillator.start(at);
  oscillator.stop(at + length);
  if (vibrato) {
    const wobble = new OscillatorNode(context, { frequency: vibrato.rate });
    wobble.connect(new GainNode(context, { gain: vibrato.cents })).connect(oscillator.detune);
    wobble.start(at);
    wobble.stop(at + length);
  }
  return oscillator;
}

function sing(context: BaseAudioContext, voice: Voice): AudioNode {
  const { at = 0, length, level = 1, attack = 0.003, held, muffle, body } = voice;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(level, at + attack);
  if (held) envelope.gain.setValueAtTime(level, at + Math.max(attack, 0.6 * length));
  else envelope.gain.exponentialRampToValueAtTime(20 * SILENT * level, at + 0.9 * length);
  envelope.gain.linearRampToValueAtTime(0, at + length);
  let node = source(context, voice);
  if (muffle) node = node.connect(filter(context, "lowpass", muffle, voice));
  if (body) node = node.connect(filter(context, "bandpass", body, voice));
  return node.connect(envelope);
}

/** A room's answer to a clap: noise that dies away. */
function room(context: BaseAudioContext, seconds: number): AudioNode {
  const hiss = (noise ??= whiteNoise()).getChannelData(0);
  const length = Math.round(seconds * RATE);
  const buffer = new AudioBuffer({ length, sampleRate: RATE });
  buffer.copyToChannel(
    Float32Array.from({ length }, (_, at) => (hiss[at % RATE] ?? 0) * SILENT ** (at / length)),
    0,
  );
  return new ConvolverNode(context, { buffer });
}

/** Low notes count for less, since the ear and a small speaker both make less of them. */
function evenOut(samples: Float32Array): void {
  const window = RATE / 5;
  const squares = new Float32Array(window);
  let [bass, sum, loudest, peak] = [0, 0, 0, 0];
  for (let at = 0; at < samples.length; at++) {
    const sample = samples[at] ?? 0;
    bass += (sample - bass) * 0.025;
    sum += (sample - bass) ** 2 - (squares[at % window] ?? 0);
    squares[at % window] = (sample - bass) ** 2;
    loudest = Math.max(loudest, sum);
    peak = Math.max(peak, Math.abs(sample));
  }
  const gain = Math.min(LOUDNESS / Math.sqrt(loudest / window), LOUDEST_PEAK / peak);
  for (let at = 0; at < samples.length; at++) samples[at] = (samples[at] ?? 0) * gain;
}

function synthesise(sound: Sound, echo: number, least: number): Promise<AudioBuffer> {
  const seconds = Math.max(least, ...sound.map(({ at = 0, length }) => at + length)) + echo;
  const context = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
  const dry = new GainNode(context);
  dry.connect(context.destination);
  dry
    .connect(room(context, echo))
    .connect(new GainNode(context, { gain: ECHO_LEVEL }))
    .connect(context.destination);
  for (const voice of sound) sing(context, voice).connect(dry);
  return context.startRendering();
}

/** The browser does the work, off the page's thread. */
export async function render(sound: Sound, echo: number): Promise<AudioBuffer> {
  const buffer = await synthesise(sound, echo, 0);
  evenOut(buffer.getChannelData(0));
  return buffer;
}

/** What sounds past the loop's end is laid over its start, so that it has no seam. */
export async function renderLoop(sound: Sound, echo: number): Promise<AudioBuffer> {
  const whole = (await synthesise(sound, echo, LOOP_SECONDS)).getChannelData(0);
  const loop = new AudioBuffer({ length: LOOP_SECONDS * RATE, sampleRate: RATE });
  const samples = loop.getChannelData(0);
  whole.forEach((sample, at) => (samples[at % loop.length] = (samples[at % loop.length] ?? 0) + sample));
  evenOut(samples);
  return loop;
}
