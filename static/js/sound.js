// The sounds that rotonde/ui/motion.py names, made from tones and noise, and the vibration that goes with some.

import { preferences } from "./text.js";

const VOLUME = 0.5;
/** In ms: the same sound is not heard again any sooner. */
const SPACING = 70;

/** A note is `[wave, pitch in Hz, start in s, length in s, loudness, last pitch]`. Noise is filtered at its pitch. */
const chime = (pitches, step, length) =>
  pitches.map((pitch, n) => ["triangle", pitch, n * step, length, 0.22]);
const whistle = (start, length) => [554, 659, 831].map((pitch) => ["sine", pitch, start, length, 0.09]);
const NOTES = {
  card: [["noise", 2400, 0, 0.07, 0.3, 5000]],
  place: [
    ["sine", 240, 0, 0.1, 0.55, 110],
    ["noise", 1300, 0, 0.03, 0.35],
  ],
  dice: [0, 0.06, 0.15, 0.21, 0.32].map((start, n) => ["noise", 1500 + (n % 3) * 600, start, 0.035, 0.7]),
  train: [0, 0.15, 0.28, 0.4].map((start, n) => ["noise", n % 2 ? 650 : 950, start, 0.11, 0.55, 400]),
  gain: chime([988, 1319], 0.07, 0.25),
  loss: [
    ["sawtooth", 150, 0, 0.35, 0.12, 70],
    ["noise", 350, 0, 0.25, 0.7, 120],
  ],
  refusal: [
    ["triangle", 175, 0, 0.09, 0.35],
    ["triangle", 147, 0.1, 0.12, 0.35],
  ],
  turn: chime([784, 1047], 0.11, 0.35),
  win: [...chime([523, 659, 784, 1047], 0.12, 0.4), ...whistle(0.55, 0.25), ...whistle(0.85, 0.7)],
  defeat: chime([392, 349, 311], 0.2, 0.45),
};
/** In ms, on and off by turns. */
const VIBRATIONS = { place: [8], loss: [35], refusal: [12, 50, 12], turn: [15], win: [25, 70, 25, 70, 60] };

let audio = null;
let noise = null;
let waiting = [];

/** `cues` are `[name, time in ms at the normal pace]`. Those of an earlier call that have not begun are dropped. */
export function playSounds(cues, pace) {
  for (const timer of waiting) clearTimeout(timer);
  const latest = {};
  waiting = cues.flatMap(([name, at]) => {
    if (at * pace - latest[name] < SPACING) return [];
    latest[name] = at * pace;
    // After the frame is painted, since the first sound takes a while to set up.
    return setTimeout(() => play(name), at * pace + 30);
  });
}

export function play(name) {
  // Browsers refuse both until the page has been touched.
  if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  if (preferences.values.vibration === "on" && VIBRATIONS[name]) navigator.vibrate?.(VIBRATIONS[name]);
  if (preferences.values.sound === "off") return;
  open();
  if (audio.state !== "closed") for (const note of NOTES[name]) sound(...note);
}

function open() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

// Safari starts audio, and starts it again after a call or a locked screen, only within a tap.
if (navigator.audioSession || /^Apple/.test(navigator.vendor))
  addEventListener("click", () => preferences.values.sound === "on" && open(), true);

function sound(wave, pitch, delay, length, loudness, lastPitch = pitch) {
  const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + length];
  const voice =
    wave === "noise"
      ? new BiquadFilterNode(audio, { type: "bandpass" })
      : new OscillatorNode(audio, { type: wave });
  const source = wave === "noise" ? new AudioBufferSourceNode(audio, { buffer: hiss() }) : voice;
  const envelope = new GainNode(audio, { gain: 0 });
  if (source !== voice) source.connect(voice);
  voice.connect(envelope).connect(audio.destination);
  voice.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(lastPitch, end);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness * VOLUME, start + 0.005)
    .exponentialRampToValueAtTime(0.001, end);
  source.start(start);
  source.stop(end);
}

function hiss() {
  if (!noise) {
    noise = new AudioBuffer({ length: audio.sampleRate / 2, sampleRate: audio.sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return noise;
}
