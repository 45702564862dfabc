/** JSON with its keys in order, so that equal data gives equal text. */
export function canonical(data: unknown): string {
  return JSON.stringify(data, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value
  );
}

/** Settles a tie between two values in the same way on every device. `true` beats `false`. */
export function laterOf<T>(a: T, b: T): T {
  return canonical(a) >= canonical(b) ? a : b;
}
