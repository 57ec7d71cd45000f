/** Each limit is stated in docs/hosting.md. One address may be a whole school. */
export const PER_ADDRESS = {
  requests: { points: 3000, duration: 10 },
  newRooms: { points: 300, duration: 3600 },
  wrongCodes: { points: 500, duration: 600 },
  packs: { points: 200, duration: 3600 },
} as const;

export const MAX_MESSAGE_BYTES = 4096;
export const MAX_BODY_BYTES = 4096;
export const MAX_PACK_BYTES = 5_000_000;

/** Beyond the first, a connection's commands are refused. Beyond the second, it is dropped. */
export const COMMANDS_PER_SECOND = 40;
export const MESSAGES_PER_SECOND = 400;

export const MAX_SCREENS = 300;
