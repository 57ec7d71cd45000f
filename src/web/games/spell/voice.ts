import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { codeOf, type Language } from "../../../core/languages/language.ts";

/** A browser lists its voices some time after it is first asked, and says nothing if it has none. */
const VOICES_WAIT_MS = 1500;
/** A little slower than talk, as a teacher dictates. */
const RATE = 0.85;
/** Apple's joke voices, and eSpeak's variants of its plain ones. */
const ODD_VOICE =
  /\+|^(?:Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grand[mp]a|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const SAME_LANGUAGE: Readonly<Record<string, string>> = {
  nb: "no",
  cmn: "zh",
  iw: "he",
  in: "id",
  tl: "fil",
};

/** Null while they are being looked for. */
const voices = signal<readonly SpeechSynthesisVoice[] | null>(null);
/** Those that were listed and then would not speak. */
const broken = signal<readonly string[]>([]);
let isLooking = false;

function lookForVoices(): void {
  if (isLooking) return;
  isLooking = true;
  // Any other voice would send the text to a third party.
  const list = (): SpeechSynthesisVoice[] =>
    globalThis.speechSynthesis?.getVoices().filter(({ localService }) => localService) ?? [];
  const take = (): void => {
    const found = list();
    if (found.length > 0) voices.value = found;
  };
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", take);
  take();
  setTimeout(() => {
    voices.value = list();
  }, VOICES_WAIT_MS);
}

/** Of the voices for a language: a plain one, of the reader's region or else the language's usual one. */
export function chooseVoice(
  all: readonly SpeechSynthesisVoice[],
  language: Language,
  spoken: readonly string[],
): SpeechSynthesisVoice | undefined {
  const code = codeOf(language);
  const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.replace("_", "-").toLowerCase();
  const regions = [...spoken, `${code}-${new Intl.Locale(code).maximize().region}`].map((tag) =>
    tag.toLowerCase(),
  );
  const rank = (voice: SpeechSynthesisVoice): number => {
    const region = regions.indexOf(tagOf(voice));
    return (
      1000 * Number(ODD_VOICE.test(voice.name)) +
      2 * (region < 0 ? regions.length : region) +
      Number(!voice.default)
    );
  };
  return all
    .filter((voice) => {
      const [own = ""] = tagOf(voice).split("-");
      return own === code || SAME_LANGUAGE[own] === code;
    })
    .sort((one, other) => rank(one) - rank(other))[0];
}

export interface Voice {
  /** It is not yet known whether there is one. */
  readonly isAwaited: boolean;
  /** Null if the device has no voice of its own for the language. Each part is followed by a pause. */
  readonly say: ((parts: readonly string[]) => void) | null;
}

function speak(voice: SpeechSynthesisVoice, parts: readonly string[]): void {
  speechSynthesis.cancel();
  for (const part of parts) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(part), {
      voice,
      lang: voice.lang,
      rate: RATE,
    });
    utterance.onerror = ({ error }) => {
      // These three are no fault of the voice. After "not-allowed", a tap will do.
      if (!["canceled", "interrupted", "not-allowed"].includes(error))
        broken.value = [...broken.peek(), voice.lang];
    };
    speechSynthesis.speak(utterance);
  }
}

function hush(): void {
  globalThis.speechSynthesis?.cancel();
}

export function useVoice(language: Language): Voice {
  lookForVoices();
  useEffect(() => hush, []);
  const voice = useMemo(
    () => chooseVoice(voices.value ?? [], language, navigator.languages),
    [voices.value, language],
  );
  const works = voice && !broken.value.includes(voice.lang);
  return { isAwaited: voices.value === null, say: works ? (parts) => speak(voice, parts) : null };
}

/** Says a prompt as it comes up, on a page that has been touched. `key` names the prompt. */
export function useSpoken(
  { say }: Voice,
  parts: readonly string[] | undefined,
  key: unknown,
): void {
  useEffect(() => {
    if (!say || !parts || navigator.userActivation?.hasBeenActive === false) return;
    say(parts);
    return hush;
  }, [key, say !== null, parts !== undefined]);
}
