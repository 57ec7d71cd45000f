/** What a test decides for a server of the test build. A user's server has no such settings. */
export interface Conditions {
  /** Fixes the words, spins, codes and nicknames that it draws. */
  readonly seed: string;
  /** Times by their names, such as `countInMs`, for what starts from now on. Whatever is left out takes as long as it really does. */
  readonly pace?: Readonly<Record<string, number>>;
  /** The wall clock runs on from this time. */
  readonly now?: number;
}

/** The variable that holds them at the start. Later ones come as messages, and are answered. */
export const CONDITIONS = "DOEDLE_TEST_CONDITIONS";
