export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 1000;
/** Players and watchers at one time. Those who find the players' seats full get to watch. */
export const MAX_MEMBERS = 1020;
/** Seats that a room gives out in its life, including those of people who have left. */
export const MAX_SEATS = 3000;
/** A room with more members is a hall, where a player is sent only a part of the standings. */
export const MAX_SEEN_WHOLE = 50;
/** Everyone is sent the whole table of a game night. */
export const MAX_NIGHT_PLAYERS = 100;
export const MAX_BOTS = 12;
export const MAX_TEAMS = 8;
/** How many earlier matches the lobby names with their winner. The rest it lists by number. */
export const MATCHES_LISTED = 20;
/** Those who play on one member's device, besides that member. */
export const MAX_COMPANIONS = 7;

/** How long a dropped connection still counts as present, and keeps the host's role. */
export const GRACE_MS = 20_000;
/** How many of its latest words a room remembers, so as not to repeat them. */
export const WORDS_REMEMBERED = 5000;
