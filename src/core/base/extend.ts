/**
 * `{ ...value, ...more }` for the path of a move. When a spread is followed by a field that it lacks,
 * V8 makes a new hidden class each time, which slows down all code that later touches the object.
 */
export function extend<Value, More>(value: Value, more: More): Value & More {
  return Object.assign({}, value, more);
}
