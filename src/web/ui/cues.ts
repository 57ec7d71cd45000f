import { settings } from "../data/settings.ts";

/** Notes in semitones from A4, seconds between them, and milliseconds of vibration. */
const CUES = {
  mark: [[3, 7], 0.07, 0],
  tick: [[15], 0, 0],
  spin: [[19, 17, 19, 15, 17, 12, 15, 10], 0.11, 0],
  good: [[3, 7, 10, 15], 0.08, 30],
  bad: [[-9, -14], 0.13, 80],
  win: [[3, 7, 10, 15, 10, 15, 19, 22], 0.11, 160],
  lead: [[7, 10, 15, 19], 0.09, 0],
  alarm: [[-2, -3, -2, -3, -14], 0.16, 200],
} as const;

export type Cue = keyof typeof CUES;

let audio: AudioContext | undefined;

/** Browsers refuse sound and vibration, with a warning, until the page has been touched. */
export function isAudible(): boolean {
  return (
    settings.peek().sound && navigator.userActivation?.hasBeenActive !== false && !document.hidden
  );
}

export function cue(name: Cue): void {
  if (!isAudible()) return;
  // Starting the audio device is slow, and must not hold up the frame that shows the move.
  requestAnimationFrame(() => setTimeout(() => play(name)));
}

function play(name: Cue): void {
  const [notes, gap, vibrationMs] = CUES[name];
  if (vibrationMs) navigator.vibrate?.(vibrationMs);
  for (const [index, note] of notes.entries()) playNote(note, audioClock() + index * gap);
}

export function audioClock(): number {
  audio ??= new AudioContext();
  void audio.resume();
  return audio.currentTime;
}

/** `start` is a time on the audio clock. */
export function playNote(
  note: number,
  start: number,
  seconds = 0.22,
  gain = 0.1,
  type: OscillatorType = "triangle",
): void {
  if (!audio) return;
  const tone = new OscillatorNode(audio, { type, frequency: 440 * 2 ** (note / 12) });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
