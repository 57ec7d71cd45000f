/** Each limit is stated in docs/hosting.md, or on the page that it links to. One address may be a whole school. */
export const PER_ADDRESS = {
  requests: { points: 6000, duration: 10 },
  newRooms: { points: 300, duration: 3600 },
  wrongCodes: { points: 500, duration: 600 },
  packs: { points: 200, duration: 3600 },
  requestsWithoutRoom: { points: 20_000, duration: 10 },
  newHomework: { points: 300, duration: 3600 },
  /** Codes and keys. There are twenty times as many codes as for rooms. */
  wrongHomework: { points: 1000, duration: 600 },
  newLeagues: { points: 100, duration: 3600 },
  wrongLeagues: { points: 1000, duration: 600 },
} as const;

export const MAX_MESSAGE_BYTES = 4096;

/** `values` counts the objects, lists and fields of the JSON, which cost far more than its bytes. */
export const BODY_LIMITS = {
  small: { bytes: 4096, values: 100, refusal: "bad-request" },
  pack: { bytes: 5_000_000, values: 30_000, refusal: "pack-too-large" },
  homework: { bytes: 2_000_000, values: 6000, refusal: "too-many-words" },
} as const;

/** Beyond the first, a connection's commands are refused. Beyond the second, it is dropped. */
export const COMMANDS_PER_SECOND = 40;
export const MESSAGES_PER_SECOND = 400;

export const MAX_SCREENS = 300;

/** News of the standings costs one write for each client, so it gathers the changes of this long. */
export const GATHER_MS = 500;
