import type { Seat } from "../core/match/match.ts";
import type { Excerpt, Sight } from "../core/room/sight.ts";
import type { Standing } from "../core/room/view.ts";

/** For each field, a seat and its new value, the next seat and its value, and so on. */
type Columns = Partial<Record<keyof Standing, unknown[]>>;

/** The message "standings": only the fields that differ from what the viewer has. */
export interface SightChange {
  readonly changed?: Columns;
  readonly dropped?: readonly Seat[];
  readonly excerpt?: Partial<Excerpt> | null;
}

/** What a standing that comes into sight is compared with. Its `seat` always differs, so it is always sent. */
function usual(seat: Seat): Standing {
  return {
    seat: -1,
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

function noteChanges(columns: Columns, before: Standing, after: Standing): void {
  let field: keyof Standing;
  for (field in after) {
    if (before[field] === after[field]) continue;
    columns[field] ??= [];
    columns[field]?.push(after.seat, after[field]);
  }
}

/** Null if the two are alike. */
export function changeBetween(before: Sight, after: Sight): SightChange | null {
  const changed: Columns = {};
  const dropped: Seat[] = [];
  let at = 0;
  for (const standing of after.standings) {
    const { seat } = standing;
    let known = before.standings[at];
    for (; known && known.seat < seat; known = before.standings[++at]) dropped.push(known.seat);
    if (known?.seat === seat) at++;
    else known = undefined;
    if (known !== standing) noteChanges(changed, known ?? usual(seat), standing);
  }
  for (const { seat } of before.standings.slice(at)) dropped.push(seat);

  const change: { -readonly [Field in keyof SightChange]: SightChange[Field] } = {};
  if (Object.keys(changed).length > 0) change.changed = changed;
  if (dropped.length > 0) change.dropped = dropped;
  const excerpt = after.excerpt && difference(before.excerpt ?? {}, after.excerpt);
  if (excerpt || (before.excerpt && !after.excerpt)) change.excerpt = excerpt;
  return Object.keys(change).length > 0 ? change : null;
}

/** A standing that did not change stays the same object, so that its row is not drawn again. */
export function withChange(
  sight: Sight,
  { changed = {}, dropped = [], excerpt }: SightChange,
): Sight {
  const standings = sight.standings.filter(({ seat }) => !dropped.includes(seat));
  for (const [field, column] of Object.entries(changed)) {
    // Both lists are in the order of their seats.
    for (let at = 0, index = 0; index < column.length; index += 2) {
      const seat = column[index] as Seat;
      while (at < standings.length && (standings[at] as Standing).seat < seat) at++;
      if (standings[at]?.seat !== seat) standings.splice(at, 0, { ...usual(seat), seat });
      standings[at] = { ...(standings[at] as Standing), [field]: column[index + 1] };
    }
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
