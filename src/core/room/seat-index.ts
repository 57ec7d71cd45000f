import type { Seat } from "../match/match.ts";

/**
 * Finds the seats that a text was ever filed under, without a pass over the room. It is plain data,
 * so it goes into snapshots. A look-up may give other seats too, so the caller checks each.
 */
export type SeatIndex = readonly (readonly Seat[])[];

const BUCKETS = 256;

export const EMPTY_INDEX: SeatIndex = Array(BUCKETS).fill([]);

function bucketOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (hash * 31 + text.charCodeAt(at)) % 65_521;
  return hash % BUCKETS;
}

export function seatsUnder(index: SeatIndex, text: string): readonly Seat[] {
  return index[bucketOf(text)] ?? [];
}

export function fileUnder(index: SeatIndex, text: string, seat: Seat): SeatIndex {
  const seats = seatsUnder(index, text);
  return seats.includes(seat) ? index : index.with(bucketOf(text), [...seats, seat]);
}
