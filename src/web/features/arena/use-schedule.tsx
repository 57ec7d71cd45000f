import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { HOUR_MS, localDate } from "../../../core/base/dates.ts";
import { ARENA_MINUTES, type Schedule } from "../../../core/ladder/arena.ts";
import { arenaText } from "../../locales/ladder.ts";
import { Choice, Select } from "../../ui/fields.tsx";

const USUAL_MINUTES = 30;

/** As a field for a date and a time holds it, in the device's time zone. */
function asTyped(at: number): string {
  return `${localDate(at)}T${new Date(at).toTimeString().slice(0, 5)}`;
}

/** The fields for an arena's start and length, and what they hold. They begin with `before`, if it is given. */
export function useSchedule(before?: {
  startsAt?: number;
  minutes: number;
}): [Schedule, JSX.Element] {
  const text = arenaText();
  const [isLater, setLater] = useState(before?.startsAt !== undefined);
  const [typed, setTyped] = useState(asTyped(before?.startsAt ?? Date.now() + HOUR_MS));
  const [minutes, setMinutes] = useState(
    ARENA_MINUTES.find((each) => each === before?.minutes) ?? USUAL_MINUTES,
  );
  const fields = (
    <>
      <Choice
        label={text.starts}
        value={isLater}
        options={[
          [false, text.now],
          [true, text.later],
        ]}
        onChange={setLater}
      />
      {isLater && (
        <label class="field wrapping">
          {text.startTime}
          <input
            type="datetime-local"
            class="input"
            required
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      )}
      <Select
        label={text.length}
        value={minutes}
        options={ARENA_MINUTES.map((each) => [each, text.minutes(each)] as const)}
        onChange={setMinutes}
      />
    </>
  );
  // A time that cannot be read is sent as long past, which the server refuses with the reason.
  return [{ startsAt: isLater ? Date.parse(typed) || 0 : null, minutes }, fields];
}
