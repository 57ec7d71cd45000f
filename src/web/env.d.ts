/** A hash of the built word files, set by the build, that lets browsers cache them for good. */
declare const WORDS_VERSION: string;
