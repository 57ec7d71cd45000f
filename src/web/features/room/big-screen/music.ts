import { useEffect } from "preact/hooks";
import { audioClock, isAudible, playNote } from "../../../ui/cues.ts";

interface Tune {
  readonly stepSeconds: number;
  /** Semitones from A4, one for each step, with a dot for a rest. A shorter line starts over. */
  readonly melody: string;
  readonly bass: string;
  readonly loops: boolean;
}

const TUNES = {
  lobby: {
    stepSeconds: 0.24,
    melody: `3 . 7 10 . 7 12 10   8 . 12 15 . 12 10 8   5 . 8 12 . 8 5 8   10 . 14 17 14 . 10 .
             15 . 14 15 10 . 7 .   12 . 10 12 8 . 5 .   5 7 8 . 10 . 2 .   3 . . . . . . .`,
    bass: `-21 . -14 . -21 . -14 .   -16 . -9 . -16 . -9 .   -19 . -12 . -19 . -12 .   -14 . -7 . -14 . -10 .`,
    loops: true,
  },
  hurry: {
    stepSeconds: 0.125,
    melody: "12 . . . 13 . . .",
    bass: "-24 . -24 . -24 . -23 .",
    loops: true,
  },
  // A roll, and a chord for each step of the podium as it rises.
  finale: {
    stepSeconds: 0.125,
    melody:
      ". . . . 3 7 . .   . . . . . . . .   5 8 12 . . . . .   . . . . . . . .   10 10 10 15 . 19 22 . 27",
    bass: "-26 -26 -26 -26 -21 . . .   -26 -26 -26 -26 -26 -26 -26 -26   -19 . . . -26 -26 -26 -26   -25 -25 -24 -24 -23 -23 -22 -22   -21 . . -14 . . -9 . -21",
    loops: false,
  },
} satisfies Record<string, Tune>;

const AHEAD_SECONDS = 0.3;

/** Plays a tune for as long as it is named. Muting is heard within a moment. */
export function useMusic(name: keyof typeof TUNES | null): void {
  useEffect(() => {
    if (!name) return;
    const tune: Tune = TUNES[name];
    const [melody = [], bass = []] = [tune.melody, tune.bass].map((line) =>
      line.split(/\s+/).map(Number),
    );
    let step = 0;
    let dueAt = 0;
    const timer = setInterval(() => {
      // What is played once belongs to its moment, and does not wait for the sound to come on.
      if (!isAudible()) return void (tune.loops || clearInterval(timer));
      const now = audioClock();
      dueAt = Math.max(dueAt, now);
      for (; dueAt < now + AHEAD_SECONDS && (tune.loops || step < melody.length); step++) {
        const [high, low] = [melody[step % melody.length], bass[step % bass.length]];
        if (Number.isFinite(high)) playNote(Number(high), dueAt, 0.4, 0.06);
        if (Number.isFinite(low)) playNote(Number(low), dueAt, 0.25, 0.12);
        dueAt += tune.stepSeconds;
      }
    }, 100);
    return () => clearInterval(timer);
  }, [name]);
}
