import type { RoundView } from "../../session/view.js";
import { starsOf } from "./stars.js";

/** A few soft notes, like those of a music box. Pitches are in semitones above the C over middle C. */

const C5_HERTZ = 523.25;
const VOLUME = 0.09;
const NOTE_SECONDS = 0.4;
const BEAT_SECONDS = 0.11;
/** Any run of these notes is in tune. */
const PENTATONIC = [0, 2, 4, 7, 9, 12];
const MISS = [-12];
const LOSS = [-5, -8, -12];
/** It is played up to a note that depends on the stars. */
const FANFARE = [0, 4, 7, 12, 16];

const audio = new AudioContext();

// Safari starts the sound, or starts it again after an interruption, only during a gesture.
for (const gesture of ["click", "keydown"])
  addEventListener(gesture, () => audio.state === "running" || audio.resume());

function playNote(pitch: number, beat: number): void {
  const start = audio.currentTime + beat * BEAT_SECONDS;
  const note = new OscillatorNode(audio, { type: "triangle", frequency: C5_HERTZ * 2 ** (pitch / 12) });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME, start + 0.01)
    .exponentialRampToValueAtTime(VOLUME / 1000, start + NOTE_SECONDS);
  note.connect(envelope).connect(audio.destination);
  note.start(start);
  note.stop(start + NOTE_SECONDS);
}

function tuneOf(view: RoundView, isHit: boolean): number[] {
  if (view.status === "won") return FANFARE.slice(0, 2 + starsOf(view));
  if (view.status === "lost") return LOSS;
  // The note climbs as the word fills.
  return isHit ? [PENTATONIC[Math.floor((view.found / view.total) * PENTATONIC.length)] ?? 0] : MISS;
}

/** The sound of the move that has led to this view. */
export function playMove(view: RoundView, isHit: boolean): void {
  tuneOf(view, isHit).forEach(playNote);
}
