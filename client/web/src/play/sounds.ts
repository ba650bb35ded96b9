import { preferences } from "../preferences";
import type { View } from "../protocol";
import type { TableEvent } from "./events";

let audio: AudioContext | undefined;

/** Browsers let sound begin only within a tap or a key press. */
export function wakeSounds(): void {
  if (!preferences.sounds.peek() || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

function shape(context: AudioContext, source: AudioNode, at: number, rise: number, seconds: number, loudness: number) {
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + rise);
  gain.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  source.connect(gain).connect(context.destination);
}

/** Card on cloth: a breath of filtered noise. */
function rustle(context: AudioContext, delay: number, seconds: number, frequency: number, loudness: number) {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  const noise = new AudioBufferSourceNode(context, { buffer });
  const at = context.currentTime + delay;
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 0.8 });
  shape(context, noise.connect(filter), at, seconds / 8, seconds, loudness);
  noise.start(at);
}

function chime(context: AudioContext, loudness: number, ...pitches: number[]) {
  pitches.forEach((frequency, i) => {
    const tone = new OscillatorNode(context, { frequency });
    const at = context.currentTime + 0.12 * (i + 1);
    shape(context, tone, at, 0.015, 0.7, loudness);
    tone.start(at);
    tone.stop(at + 0.7);
  });
}

export function soundHighlight(good: boolean): void {
  if (!preferences.sounds.peek() || audio?.state !== "running" || document.hidden) return;
  chime(audio, 0.025, ...(good ? [523, 659, 784] : [392, 330]));
}

export function sound(event: TableEvent, view: View): void {
  if (!preferences.sounds.peek() || audio?.state !== "running") return;
  if (event.kind === "turn" && view.legal) chime(audio, 0.035, 587, 784);
  if (document.hidden) return;
  if (event.kind === "played") rustle(audio, 0.06, 0.11, 1500, 0.2);
  if (event.kind === "undone") chime(audio, 0.02, 494, 392);
  if (event.kind === "claimed") for (const i of event.claim.tricks.keys()) rustle(audio, i * 0.7, 0.2, 1500, 0.2);
  if (event.kind === "bid") chime(audio, 0.02, 392);
  if (event.kind === "dealt") for (let i = 0; i < 7; i++) rustle(audio, i * 0.065, 0.08, 2200, 0.09);
  if (event.kind === "finished") {
    chime(audio, 0.045, ...(view.you && view.winner?.includes(view.you) ? [523, 659, 784, 1047] : [523, 392]));
  }
}
