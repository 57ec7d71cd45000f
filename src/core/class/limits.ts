export const MAX_CLASSES = 100;
export const MAX_ASSIGNMENTS = 500;
export const MAX_TEACHERS = 20;
/** In code points. */
export const MAX_LISTED_NAME_LENGTH = 100;
/** A pupil stays on this many devices, the latest ones. */
export const MAX_PUPIL_DEVICES = 40;
/** A class is deleted this long after its last use. */
export const CLASS_DAYS = 400;
export const INVITE_DAYS = 7;
export const DOOR_MINUTES = 10;
/** A lesson that nobody has ended ends by itself. */
export const LESSON_HOURS = 12;
/** Homework stays on a pupil's home page for this long after its date. */
export const OVERDUE_DAYS = 14;
