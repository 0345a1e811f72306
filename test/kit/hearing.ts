// Measures a sound as the table renders it. It is bundled, and runs in a page.
import { COMMON } from "../../client/table/sound/common.ts";
import { render, renderLoop } from "../../client/table/sound/render.ts";

const BANDS = Array.from({ length: 14 }, (_, band) => 110 * 2 ** (band / 2.2));
const SLICE_SECONDS = 0.05;
const SLICES = 30;

/** The samples after each of some chains of filters. */
async function through(buffer, chains) {
  const context = new OfflineAudioContext(chains.length, buffer.length, buffer.sampleRate);
  const source = new AudioBufferSourceNode(context, { buffer });
  const merger = new ChannelMergerNode(context, { numberOfInputs: chains.length });
  chains.forEach((chain, channel) =>
    chain
      .reduce((node, options) => node.connect(new BiquadFilterNode(context, options)), source)
      .connect(merger, 0, channel),
  );
  merger.connect(context.destination);
  source.start();
  const filtered = await context.startRendering();
  return chains.map((_, channel) => filtered.getChannelData(channel));
}

function powers(samples, rate, slices) {
  const size = SLICE_SECONDS * rate;
  return Array.from({ length: slices }, (_, slice) =>
    samples.subarray(slice * size, (slice + 1) * size).reduce((sum, sample) => sum + sample ** 2 / size, 0),
  );
}

async function measure(buffer) {
  const { sampleRate: rate, duration } = buffer;
  // The K-weighting of broadcast loudness, and its momentary window of 0.4 s.
  const weighting = [
    { type: "highshelf", frequency: 1500, gain: 4 },
    { type: "highpass", frequency: 60 },
  ];
  const bands = BANDS.map((frequency) => [{ type: "bandpass", frequency, Q: 4 }]);
  const [weighted, ...filtered] = await through(buffer, [weighting, ...bands]);
  const slices = powers(weighted, rate, Math.ceil(duration / SLICE_SECONDS));
  const loudest = Math.max(...slices.map((_, from) => slices.slice(from, from + 8).reduce((a, b) => a + b) / 8));
  return {
    peak: buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
    decibels: 10 * Math.log10(loudest),
    spectrogram: filtered.flatMap((band) => powers(band, rate, SLICES).map(Math.sqrt)),
  };
}

export async function hear({ sounds, ambience, echo }) {
  const heard = {};
  for (const [name, sound] of Object.entries({ ...COMMON, ...sounds }))
    heard[name] = await measure(await render(sound, echo));
  return { sounds: heard, ambience: await measure(await renderLoop(ambience, echo)) };
}
