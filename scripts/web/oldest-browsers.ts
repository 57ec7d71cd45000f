/** The README and the notice in index.html name them too. */
export const OLDEST_BROWSERS = { safari: "16.4", chrome: "111", firefox: "121" };
