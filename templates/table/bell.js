// The bell. A browser lets a page make sound only once it has been touched.

import { kept } from "./kept.js";

export const isMuted = kept("localStorage", "muted", false);
/** @type {AudioContext | undefined} */
let audio;

for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}

export function ring() {
  if (isMuted.get() || !audio) return;
  playThroughSilentSwitch();
  navigator.vibrate?.([200, 100, 200]);
  for (const [stroke, pitch] of [880, 1175, 880].entries()) {
    const start = audio.currentTime + stroke * 0.28;
    const tone = new OscillatorNode(audio, { frequency: pitch, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.4, start).exponentialRampToValueAtTime(0.001, start + 0.9);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.9);
  }
}

/** An iPhone that is set to silent plays only "playback", which also pauses its music, so that lasts only a moment. */
function playThroughSilentSwitch() {
  const session = navigator?.audioSession;
  if (!session) return;
  session.type = "playback";
  audio?.resume().catch(() => {});
  setTimeout(() => (session.type = "auto"), 2000);
}
