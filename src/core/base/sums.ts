export function sum(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0);
}

/** 0 for no values. */
export function mean(values: readonly number[]): number {
  return sum(values) / (values.length || 1);
}
