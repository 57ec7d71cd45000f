import type { Seat } from "../core/match/match.ts";
import type { Excerpt, Sight } from "../core/room/sight.ts";
import type { Standing } from "../core/room/view.ts";

/** The message "standings": only the fields that differ from what the viewer has. */
export interface SightChange {
  readonly changed?: readonly (Partial<Standing> & { seat: Seat })[];
  readonly dropped?: readonly Seat[];
  readonly excerpt?: Partial<Excerpt> | null;
}

/** What a standing that comes into sight is compared with. */
function usual(seat: Seat): Standing {
  return {
    seat,
    name: "",
    bot: "",
    device: seat,
    presence: "online",
    playing: true,
    team: -1,
    helped: false,
    side: seat,
    trail: "",
    points: 0,
    share: 0,
    counted: 0,
    board: "open",
    progress: 0,
    order: 0,
    totalPoints: 0,
    wins: 0,
  };
}

function isSame(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
}

/** Null if no field differs. */
function difference<Value extends object>(
  before: Partial<Value>,
  after: Value,
): Partial<Value> | null {
  let fields: Partial<Value> | null = null;
  for (const field in after) {
    if (isSame(before[field], after[field])) continue;
    fields ??= {};
    fields[field] = after[field];
  }
  return fields;
}

/** Null if the two are alike. */
export function changeBetween(before: Sight, after: Sight): SightChange | null {
  const changed: (Partial<Standing> & { seat: Seat })[] = [];
  const dropped: Seat[] = [];
  let at = 0;
  for (const standing of after.standings) {
    const { seat } = standing;
    let known = before.standings[at];
    for (; known && known.seat < seat; known = before.standings[++at]) dropped.push(known.seat);
    if (known?.seat === seat) at++;
    else known = undefined;
    const fields = known !== standing && difference(known ?? usual(seat), standing);
    if (fields || !known) changed.push({ seat, ...fields });
  }
  for (const { seat } of before.standings.slice(at)) dropped.push(seat);

  const change: { -readonly [Field in keyof SightChange]: SightChange[Field] } = {};
  if (changed.length > 0) change.changed = changed;
  if (dropped.length > 0) change.dropped = dropped;
  const excerpt = after.excerpt && difference(before.excerpt ?? {}, after.excerpt);
  if (excerpt || (before.excerpt && !after.excerpt)) change.excerpt = excerpt;
  return Object.keys(change).length > 0 ? change : null;
}

/** A standing that did not change stays the same object, so that its row is not drawn again. */
export function withChange(
  sight: Sight,
  { changed = [], dropped = [], excerpt }: SightChange,
): Sight {
  const standings = sight.standings.filter(({ seat }) => !dropped.includes(seat));
  // Both lists are in the order of their seats.
  let at = 0;
  for (const fields of changed) {
    while (at < standings.length && (standings[at] as Standing).seat < fields.seat) at++;
    const known = standings[at];
    if (known?.seat === fields.seat) standings[at] = { ...known, ...fields };
    else standings.splice(at, 0, { ...usual(fields.seat), ...fields });
  }
  return {
    standings,
    excerpt: excerpt
      ? ({ ...sight.excerpt, ...excerpt } as Excerpt)
      : excerpt === null
        ? null
        : sight.excerpt,
  };
}
