/** What a tile or a key can show. Links store a mark by its place in this list. */
export const MARKS = ["correct", "present", "absent"] as const;
export type Mark = (typeof MARKS)[number];

export interface Row {
  readonly guess: string;
  readonly marks: readonly Mark[];
}
