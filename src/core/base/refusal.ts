/** A code that the web app translates. Some refusals carry figures for the message. */
export interface Refusal<Code extends string = string> {
  readonly refused: Code;
}

export function refuse<const Code extends string>(code: Code): Refusal<Code> {
  return { refused: code };
}

export function isRefusal<Result extends object>(
  result: Result,
): result is Extract<Result, Refusal> {
  return "refused" in result;
}
