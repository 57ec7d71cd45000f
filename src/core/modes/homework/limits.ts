export const MAX_PUPILS = 1000;
/** Removed pupils count too. */
export const MAX_PLACES = 2 * MAX_PUPILS;
export const MAX_HOMEWORK_WORDS = 500;
/** What a pupil gets whom the teacher has given more time. */
export const MORE_TIME = { days: 2, countdown: 1.5 } as const;
