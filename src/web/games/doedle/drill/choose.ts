import type { CalendarDate } from "../../../../core/base/dates.ts";
import type { ValueOf } from "../../../data/collections.ts";
import { GREAT_SKILL } from "../review/wording.ts";

export type DrillDay = ValueOf<"drill">;
export type Slip = DrillDay["slips"][number];

export const POSITIONS_A_DAY = 5;
const REMEMBERED = 500;

const nameOf = ({ game, word, row }: Slip): string => `${game} ${word} ${row}`;

/** What the days before a new one come to. A position that was not tried has not been served. */
export function carriedOver(last: DrillDay | undefined, date: CalendarDate): DrillDay {
  const tried = last?.slips.filter(({ retried }) => retried !== undefined) ?? [];
  const mastered = tried.filter(({ retried = 0 }) => retried >= GREAT_SKILL);
  return {
    date,
    slips: [],
    served: [...(last?.served ?? []), ...tried.map(nameOf)].slice(-REMEMBERED),
    mastered: [...(last?.mastered ?? []), ...mastered.map(nameOf)].slice(-REMEMBERED),
  };
}

/** The worst first. One that comes back waits until the others have had their turn. */
export function inOrderOfNeed(slips: readonly Slip[], { served, mastered }: DrillDay): Slip[] {
  const servedAt = (slip: Slip): number => served.lastIndexOf(nameOf(slip));
  return slips
    .filter((slip) => !mastered.includes(nameOf(slip)))
    .sort((a, b) => servedAt(a) - servedAt(b) || a.skill - b.skill);
}
