import { BATCH, MAX_PUSH_BYTES } from "../protocol/sync.ts";

const HOUR = 3600;
const MB = 1_000_000;

/** Each limit is stated in docs/hosting.md, or on the page that it links to. One address may be a whole school. */
export const PER_ADDRESS = {
  requests: { points: 6000, duration: 10 },
  newRooms: { points: 300, duration: HOUR },
  wrongCodes: { points: 500, duration: 600 },
  packs: { points: 200, duration: HOUR },
  requestsWithoutRoom: { points: 20_000, duration: 10 },
  newHomework: { points: 300, duration: HOUR },
  /** There are sixteen times as many codes as for rooms. */
  wrongHomework: { points: 1000, duration: 600 },
  newClasses: { points: 300, duration: HOUR },
  wrongClasses: { points: 1000, duration: 600 },
  /** Cards, of which there are 1.5 × 10^11, and teachers' invitations. */
  wrongCards: { points: 500, duration: 600 },
  newLeagues: { points: 100, duration: HOUR },
  wrongLeagues: { points: 1000, duration: 600 },
  newArenas: { points: 100, duration: HOUR },
  wrongArenas: { points: 1000, duration: 600 },
  /** Each player of a rated match counts once. An arena of 500 plays about 10,000 in an hour. */
  duels: { points: 30_000, duration: HOUR },
  newPeople: { points: 5000, duration: HOUR },
  /** Pairing and recovery codes, of which there are 2 × 10^12 and 4 × 10^24. */
  wrongSecrets: { points: 1000, duration: 600 },
  /** A creator key is chosen by a person, and so may be a mere word. */
  wrongKeys: { points: 60, duration: 600 },
  pushedBytes: { points: 1000 * MB, duration: HOUR },
  /** In bytes. Reading and checking them is work, so this much of them stops only other large ones. */
  refusedUploads: { points: 100 * MB, duration: 600 },
} as const;

/** In bytes. Past `forNewThings` of the limit lies a reserve for what is under way. */
export const STORAGE = {
  usualLimit: 4000 * MB,
  forNewThings: 0.9,
  /** With a creator key, the data of those who lack it stops here, and leaves the rest to those who have it. */
  withoutKey: 0.75,
  leastReserve: 100 * MB,
} as const;

/** The bytes after which nothing new is taken for a day. A limit above the usual one raises them in step. */
export const DAILY_SHARE = { address: 250 * MB, person: 100 * MB } as const;

/** Newcomers from one address to one room, homework, invite link or card. No address can fill any for good. */
export const JOINS = {
  room: { points: 1500, duration: 24 * HOUR },
  homework: { points: 400, duration: 24 * HOUR },
  league: { points: 300, duration: 24 * HOUR },
  card: { points: 100, duration: 24 * HOUR },
} as const;

/** Of each kind, for someone who has created before and whose address has used up its own. */
export const PER_CREATOR = { points: 30, duration: HOUR } as const;

/** Changes that one device makes to its person, such as new codes. Their data is not counted here. */
export const PER_PERSON = { points: 300, duration: HOUR } as const;

/** So that one pupil who guesses does not use up a school's tries. */
export const WRONG_KEYS_OF_A_PERSON = { points: 5, duration: 600 } as const;

/** What a process keeps in memory only to save reading it again. */
export const CACHE_BYTES = {
  roomPacks: 64 * MB,
  homework: 16 * MB,
  homeworkWords: 32 * MB,
  attempts: 48 * MB,
  reports: 112 * MB,
  classes: 16 * MB,
  dueDates: 8 * MB,
  leagues: 8 * MB,
  cards: 8 * MB,
  leaguePages: 64 * MB,
  arenas: 8 * MB,
  arenaFields: 32 * MB,
  people: 24 * MB,
  dataSizes: 8 * MB,
} as const;

/** JSON above this size is worked on one piece at a time. At its worst, a piece takes six times its size. */
export const LARGE_BYTES = 100_000;

/** For all uploads that are arriving or waiting. */
export const HELD_UPLOAD_BYTES = 100 * MB;

export const MAX_MESSAGE_BYTES = 4096;

/** `values` counts the objects, lists and fields of the JSON, which cost far more than its bytes. */
export const BODY_LIMITS = {
  small: { bytes: 4096, values: 100, refusal: "bad-request" },
  pack: { bytes: 5_000_000, values: 60_000, refusal: "pack-too-large" },
  homework: { bytes: 2_000_000, values: 12_000, refusal: "too-many-words" },
  names: { bytes: 500_000, values: 1100, refusal: "class-full" },
  data: { bytes: MAX_PUSH_BYTES, values: 10 * BATCH.items, refusal: "data-full" },
} as const;

/** Beyond the first, a connection's commands are refused. Beyond the second, it is dropped. */
export const COMMANDS_PER_SECOND = 40;
export const MESSAGES_PER_SECOND = 400;

export const MAX_SCREENS = 300;

/** News of the standings costs one write for each client, so it gathers the changes of this long. With the commit before it, points show within half a second. */
export const GATHER_MS = { points: 450, progressWhenBusy: 2000 } as const;
