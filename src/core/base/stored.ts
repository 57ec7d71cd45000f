/** What some release has stored, before it is brought into today's form. */
// biome-ignore lint/suspicious/noExplicitAny: its shape is what is to be found out
export type Stored = Record<string, any>;
