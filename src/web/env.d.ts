/** A hash of the built word files, set by the build, that lets browsers cache them for good. */
declare const WORDS_VERSION: string;
/** The files of texts that lack some of the English ones, as "de/play.ts". */
declare const FILES_WITH_GAPS: readonly string[];
/** The package's version. */
declare const APP_VERSION: string;
